kind: combat
name: Can a Bloodthirster bring down an Imperial Knight?
description: The great axe is Strength D, but swings last, after the Knight's own Strength D chainsword. The rewards are rolled.
attacker:
  - unit: Bloodthirster of Insensate Rage
    upgrades: [{ name: Greater Reward, count: 2 }]
defender:
  - unit: Knight Paladin
