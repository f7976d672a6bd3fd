kind: combat
name: Are ten Bloodletters enough for a Tactical Squad?
description: They get the charge, but the sergeant has a power fist. How often do they win, and how many are left?
attacker:
  - unit: Bloodletters
    models: 10
    upgrades: [Bloodreaper, Icon of Chaos]
defender:
  - unit: Tactical Squad
    models: 10
    upgrades: [Veteran Sergeant, { name: Power Fist, on: Sergeant }]
