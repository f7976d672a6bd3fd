# The gunline with 300 enemy bases, on both sides of the aim.
kind: deep-strike
aim: [34, 26]
terrain:
  - type: impassable
    rect: [40, 20, 6, 8]
  - type: impassable
    circle: [28, 30, 2]
enemies:
  - { at: [14, 36], to: [58, 36], models: 30, base: 32mm }
  - { at: [14, 37.5], to: [58, 37.5], models: 30, base: 32mm }
  - { at: [14, 39], to: [58, 39], models: 30, base: 32mm }
  - { at: [14, 40.5], to: [58, 40.5], models: 30, base: 32mm }
  - { at: [14, 42], to: [58, 42], models: 30, base: 32mm }
  - { at: [14, 16], to: [58, 16], models: 30, base: 32mm }
  - { at: [14, 14.5], to: [58, 14.5], models: 30, base: 32mm }
  - { at: [14, 13], to: [58, 13], models: 30, base: 32mm }
  - { at: [14, 11.5], to: [58, 11.5], models: 30, base: 32mm }
  - { at: [14, 10], to: [58, 10], models: 30, base: 32mm }
unit:
  name: Bloodletters
  models: 20
  profile: { ws: 5, bs: 5, s: 4, t: 3, w: 1, i: 4, a: 1, ld: 7, sv: 6+ }
  melee: { name: Hellblade, ap: 3 }
  base: 32mm
  rules: [Daemon of Khorne, Daemonic Instability]
