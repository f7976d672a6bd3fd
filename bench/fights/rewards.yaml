# The plain fight, with two rewards rolled in each trial.
kind: combat
attacker:
  - unit: Bloodletters
    models: 12
    joined: [{ unit: Herald of Khorne, rewards: [Greater, Lesser] }]
defender:
  - { unit: Terminator Squad, models: 7 }
