kind: engagement
turns: 1
attacker: [{unit: Lord of Change, upgrades: [ML3], at: [36, 10], conjure: Pink Horrors}, {unit: Herald of Nurgle, upgrades: [ML2], at: [5,5], orders: hold}]
defender: [{unit: Genestealers, models: 20, at: [36, 30]}]
