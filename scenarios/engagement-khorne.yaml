kind: engagement
name: Do two waves of Bloodletters break a Marine line?
description: The first unit's Instrument can call the second out of reserve, and its Icon guides that one in with no scatter. Flesh Hounds run up the flank meanwhile. Do enough of them live through the bolters to charge?
trials: 20,000
attacker:
  - unit: Bloodletters
    name: First wave
    models: 12
    upgrades: [Icon of Chaos, Instrument of Chaos]
    arrive: { aim: [32, 27] }
  - unit: Bloodletters
    name: Second wave
    models: 10
    arrive: { aim: [40, 27] }
  - unit: Flesh Hounds
    models: 8
    at: [56, 9]
defender:
  - unit: Tactical Squad
    name: Marines in ruins
    models: 10
    upgrades: [Plasma Gun]
    at: [25, 40]
  - unit: Tactical Squad
    name: Marines in line
    models: 10
    upgrades: [Flamer]
    at: [38, 40]
    to: [52, 40]
terrain:
  - { type: difficult, rect: [20, 35, 10, 10] }
  - { type: impassable, circle: [12, 20, 4] }
