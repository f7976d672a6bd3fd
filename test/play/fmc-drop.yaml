kind: engagement
turns: 4
attacker: [{unit: Bloodthirster of Insensate Rage, arrive: {aim: [36, 20]}}]
defender: [{unit: Genestealers, models: 5, at: [36, 38]}]
