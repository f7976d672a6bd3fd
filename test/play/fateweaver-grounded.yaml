kind: shooting
range: 24
attacker:
  - name: Scatter bikes
    models: 10
    type: Jetbike
    profile: 4 4 3 4 1 5 1 8 3+
    ranged: {name: Scatter laser, range: 36, s: 6, ap: 6, type: Heavy 4}
defender: Fateweaver
