study: sensitivity
name: What do Daemonettes need most?
description: Ten Daemonettes charge ten Assault Marines. What is each characteristic, rule and reading worth?
scenario:
  kind: combat
  attacker: { unit: Daemonettes, models: 10 }
  defender: { unit: Assault Marines, models: 10 }
