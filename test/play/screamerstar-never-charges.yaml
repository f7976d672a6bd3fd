kind: engagement
attacker: {unit: Screamers, models: 8, at: [36, 12], joined: [{unit: Herald of Tzeentch, upgrades: [Disc of Tzeentch]}]}
defender: {unit: Tactical Squad, models: 10, at: [36, 36]}
