kind: shooting
name: Do bolters cut the Horrors' warp charge?
description: A Tactical Squad rapid-fires twice into sixteen Pink Horrors. Once they have split, is there less warp charge or more?
range: 12
volleys: 2
attacker:
  - unit: Tactical Squad
    models: 10
defender:
  - unit: Pink Horrors
    models: 16
