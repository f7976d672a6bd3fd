kind: combat
name: Can a Daemon Prince take on thunder hammers?
description: An armoured Prince of Khorne strikes first, but into storm shields. Does he outlast five Assault Terminators?
attacker:
  - unit: Daemon Prince of Khorne
    upgrades: [Warp-forged Armour]
defender:
  - unit: Assault Terminators
    models: 5
