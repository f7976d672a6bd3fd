study: sweep
name: How many Bloodletters does it take?
description: Bloodletters charge five Terminators with thunder hammers and storm shields.
trials: 200,000
scenario:
  kind: combat
  attacker: Bloodletters
  defender: Terminator Assault Squad
vary:
  attacker.models: 10..20
