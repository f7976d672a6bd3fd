kind: combat
name: How long do Plaguebearers hold up a mob?
description: Twenty Ork Boyz and their Nob's power klaw charge fifteen Plaguebearers. Are they still stuck after three game turns?
rounds: 6
attacker:
  - unit: Ork Boyz
    models: 20
    upgrades: [Boss Nob, Power Klaw]
defender:
  - unit: Plaguebearers
    models: 15
