study: sweep
name: How many Horrors stop how many Boyz?
description: Ork Boyz charge Pink Horrors, which split as they die.
goal: defenderWins
trials: 20,000
scenario:
  kind: combat
  attacker: Ork Boyz
  defender: Pink Horrors
vary:
  attacker.models: 10..30:2
  defender.models: 10..20:2
