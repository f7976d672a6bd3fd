kind: summoning
name: Will the pack arrive in time to charge?
description: The host stands 14" from the Guard's line, and has a one in five chance of dying each turn. How often can the Bloodletters assault as they appear?
edition: 3
unit:
  unit: Bloodletters
  models: 8
host: { at: [36, 22], base: 25mm }
toward: [36, 36]
hostSurvival: 0.8
enemies:
  - { at: [28, 36], to: [44, 36], models: 10, base: 25mm }
