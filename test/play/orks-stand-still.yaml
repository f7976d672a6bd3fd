kind: engagement
attacker: {unit: Pink Horrors, models: 16, at: [36, 12]}
defender: {unit: Ork Boyz, models: 24, at: [36, 36]}
