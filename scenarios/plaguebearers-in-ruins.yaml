kind: shooting
name: Can Fire Warriors shoot Plaguebearers off an objective?
description: Ten Plaguebearers sit Shrouded in a ruin under five turns of pulse rifle fire. How many are there at the end?
range: 15
cover: 4+
volleys: 5
attacker:
  - unit: Fire Warriors
    models: 12
defender:
  - unit: Plaguebearers
    models: 10
