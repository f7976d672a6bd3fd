# The same attackers against a Walker that they can harm.
kind: combat
attacker:
  - unit: Bloodletters
    models: 12
    joined: [{ unit: Herald of Khorne, profile: { s: 7 } }]
defender:
  - Dreadnought
