study: sensitivity
name: What do Daemonettes need most?
description: Ten Daemonettes charge ten Grey Knights. What is each characteristic, rule and reading worth?
scenario:
  kind: combat
  attacker: { unit: Daemonettes, models: 10 }
  defender: { unit: Grey Knights Strike Squad, models: 10 }
