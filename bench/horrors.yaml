# The heavy case for benchmarks: a full Split cascade, too large to solve exactly in a moment.
kind: combat
attacker:
  - name: Ork Boyz
    models: 30
    profile: { ws: 4, bs: 2, s: 3, t: 4, w: 1, i: 2, a: 3, ld: 7, sv: 6+ }
    rules: [Fearless]
    frontage: 12
defender:
  - name: Pink Horrors
    models: 20
    profile: { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 }
    rules: [Daemon of Tzeentch, Daemonic Instability, Magic Made Manifest, Split]
