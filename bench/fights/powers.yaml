# The plain fight under two powers, each of which is rolled for.
kind: combat
attacker:
  - unit: Bloodletters
    models: 12
    joined: [Herald of Khorne]
    under: [Grimoire of True Names, { name: Prescience, chance: 0.8 }]
defender:
  - { unit: Terminator Squad, models: 7 }
