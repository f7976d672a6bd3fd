study: compare
name: How much did Split change Pink Horrors?
description: >-
  In 2013 a slain Pink Horror left a counter that struck back once. From 2016 it became two Blue Horrors, at the same
  9 points. Ten Assault Marines charge sixteen of each.
goal: defenderWins
trials: 600,000
scenario: ../horrors-hold.yaml
variants:
  - name: Counters (2013)
    set: { defender.without: [Split], defender.rules: [Blue Horrors] }
  - name: Split (2016)
