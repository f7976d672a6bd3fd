# warpodds map scenarios/maps/where-to-drop.yaml
kind: deep-strike
name: Where should the Daemonettes come down?
description: Two squads hold the far side, between a bastion and a wood. Plaguebearers with an Icon have reached the middle.
aim: [36, 28]
unit:
  unit: Daemonettes
  models: 10
enemies:
  - { at: [14, 38], to: [30, 38], models: 10, base: 32mm }
  - { at: [44, 40], to: [58, 34], models: 10, base: 32mm }
friends:
  - { at: [46, 20], base: 32mm, rules: [Icon of Chaos, Daemon of Nurgle] }
terrain:
  - { type: impassable, rect: [33, 34, 7, 7] }
  - { type: impassable, circle: [14, 22, 3] }
  - { type: difficult, circle: [60, 24, 5] }
