kind: engagement
name: How fast does a summoning army grow under fire?
description: Three Heralds roll on Malefic behind two units of Pink Horrors, and conjure more Horrors, who add dice in their turn. Three Tactical Squads walk up to charge them. How many units are conjured, and is that enough?
trials: 1,000
attacker:
  - unit: Pink Horrors
    name: Left Horrors
    models: 11
    joined: { unit: Herald of Tzeentch, upgrades: Mastery Level 3 }
    at: [20, 8]
    orders: hold
  - unit: Pink Horrors
    name: Right Horrors
    models: 11
    joined: { unit: Herald of Tzeentch, upgrades: Mastery Level 3 }
    at: [52, 8]
    orders: hold
  - unit: Herald of Tzeentch
    upgrades: [Mastery Level 3, Portalglyph]
    at: [36, 4]
    orders: hold
defender:
  - { unit: Tactical Squad, name: Left Marines, models: 10, at: [12, 42], to: [24, 42], orders: assault }
  - { unit: Tactical Squad, name: Centre Marines, models: 10, at: [30, 42], to: [42, 42], orders: assault }
  - { unit: Tactical Squad, name: Right Marines, models: 10, at: [48, 42], to: [60, 42], orders: assault }
