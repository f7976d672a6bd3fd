kind: shooting
name: Can lasguns send a pack back to the warp?
description: In 3rd edition, shooting can force an Instability test. What do thirty Conscripts do to eight Daemonettes?
edition: 3
range: 12
attacker:
  - unit: Conscripts
    models: 30
defender:
  - unit: Daemonettes
    models: 8
