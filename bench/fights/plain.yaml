# A Herald and his Bloodletters against Terminators. The other fights here each add one thing to it.
kind: combat
attacker:
  - unit: Bloodletters
    models: 12
    joined: [Herald of Khorne]
defender:
  - { unit: Terminator Squad, models: 7 }
