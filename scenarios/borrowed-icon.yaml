kind: deep-strike
name: Is another god's Icon good enough?
description: Daemonettes drop near the table edge, guided by a Plaguebearer's Icon. How safe is scattering only D6"?
edition: 6
aim: [8, 30]
unit:
  unit: Daemonettes
  models: 15
friends:
  - { at: [12, 26], base: 25mm, rules: [Icon of Chaos, Daemon of Nurgle] }
enemies:
  - { at: [4, 38], to: [20, 38], models: 10, base: 25mm }
