# The horde at ten times the size.
kind: combat
attacker:
  - name: Bloodletters
    models: 200
    profile: { ws: 5, bs: 5, s: 4, t: 3, w: 1, i: 4, a: 1, ld: 7, sv: 6+ }
    melee: { name: Hellblade, ap: 3 }
    rules: [Daemon of Khorne, Daemonic Instability]
defender:
  - name: Ork Boyz
    models: 300
    profile: { ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 2, ld: 7, sv: 6+ }
    melee:
      - { name: Chainsword }
      - { name: Pistol }
    rules: [Furious Charge, Fearless]
