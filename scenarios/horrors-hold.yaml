kind: combat
name: Can the Horrors hold?
description: Ten Assault Marines, on foot, charge sixteen Pink Horrors. Who is left once the Horrors have finished splitting?
attacker:
  - unit: Assault Marines
    models: 10
defender:
  - unit: Pink Horrors
    models: 16
