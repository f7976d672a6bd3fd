study: sweep
name: Does the reading of Split matter?
description: >-
  Ten Assault Marines charge Pink Horrors. When an Instability test removes the whole unit, the books leave it open
  which of its models split.
goal: defenderWins
trials: 100,000
scenario:
  kind: combat
  attacker: { unit: Assault Marines, models: 10 }
  defender: Pink Horrors
vary:
  defender.models: 10..20:2
  readings.splitWhenTestRemovesUnit: all
