kind: deep-strike
name: Is eight inches too close to the gunline?
description: Twenty Bloodletters aim between a building and a wood, 8" from a line of Marines. How often does it go wrong?
aim: [36, 28]
unit:
  unit: Bloodletters
  models: 20
enemies:
  - { at: [26, 36], to: [46, 36], models: 10, base: 32mm }
terrain:
  - { type: impassable, rect: [44, 20, 6, 8] }
  - { type: difficult, circle: [27, 25, 4] }
