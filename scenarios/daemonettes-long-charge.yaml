kind: charge
name: Is nine inches through a ruin too far?
description: Daemonettes have Fleet, so they may re-roll either die or both. The ruin takes 2" off the roll.
unit:
  unit: Daemonettes
  models: 10
distance: 9
terrain: true
