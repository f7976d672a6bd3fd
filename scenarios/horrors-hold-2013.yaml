kind: combat
name: Could the Horrors hold before they split?
description: The same charge in 6th edition, when a slain Pink Horror left only a counter. How do sixteen of them fare?
edition: 6
attacker:
  - unit: Assault Marines
    models: 10
defender:
  - unit: Pink Horrors
    models: 16
