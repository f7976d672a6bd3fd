kind: engagement
turns: 3
attacker: [{unit: Pink Horrors, models: 20, at: [36, 12], conjure: Bloodthirster of Insensate Rage}]
defender: [{unit: Genestealers, models: 10, at: [36, 44]}]
