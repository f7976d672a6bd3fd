kind: shooting
range: 24
attacker: {name: Bikes, models: 10, profile: 4 4 3 4 1 5 1 8 3+, ranged: {name: Scatter laser, range: 36, s: 6, ap: 6, type: Heavy 4}}
defender: {unit: Screamers, models: 9, joined: [{unit: Herald of Tzeentch, upgrades: [Disc of Tzeentch]}]}
