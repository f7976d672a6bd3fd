kind: engagement
attacker: [{unit: Bloodletters, models: 14, arrive: {aim: [36, 22]}}]
defender: [{unit: Genestealers, models: 10, at: [36, 34]}]
