kind: engagement
name: Do Plaguebearers get across the table under the Warp Storm?
description: They cannot Run, but they are Shrouded and the woods lie on their way. Plague Drones go ahead. Do they reach the Fire Warriors in time to pay for themselves?
trials: 15,000
warpStorm: true
turns: 6
attacker:
  - unit: Plaguebearers
    models: 15
    upgrades: [Instrument of Chaos]
    at: [32, 10]
  - unit: Plague Drones
    models: 3
    at: [50, 9]
defender:
  - unit: Fire Warriors
    name: Left team
    models: 12
    at: [20, 39]
    to: [33, 39]
  - unit: Fire Warriors
    name: Right team
    models: 12
    at: [39, 39]
    to: [52, 39]
terrain:
  - { type: difficult, rect: [24, 17, 14, 9] }
