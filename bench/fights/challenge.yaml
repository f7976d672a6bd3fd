# The plain fight, with a challenge.
kind: combat
challenge: accepted
attacker:
  - unit: Bloodletters
    models: 12
    joined: [Herald of Khorne]
defender:
  - { unit: Terminator Squad, models: 7 }
