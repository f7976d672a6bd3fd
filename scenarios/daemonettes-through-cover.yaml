kind: combat
name: Should Daemonettes charge Terminators in a ruin?
description: With no grenades they strike last, at the same time as the power fists. Is Rending still enough?
chargeThroughCover: true
attacker:
  - unit: Daemonettes
    models: 20
    upgrades: [Alluress]
defender:
  - unit: Terminators
    models: 5
