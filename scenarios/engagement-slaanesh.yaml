kind: engagement
name: Should Daemonettes run at the Guard, or Deep Strike?
description: One unit runs with the Seekers while its twin waits in reserve. Which of the two charges first, and how many of each are left to do it?
trials: 20,000
attacker:
  - unit: Daemonettes
    name: Daemonettes on foot
    models: 15
    at: [24, 10]
  - unit: Daemonettes
    name: Daemonette reserve
    models: 15
    arrive: { aim: [50, 28] }
  - unit: Seekers
    models: 8
    at: [38, 8]
    target: Conscripts
defender:
  - unit: Conscripts
    models: 20
    at: [36, 40]
  - unit: Guard Infantry Squad
    name: Left squad
    at: [16, 39]
    to: [27, 39]
  - unit: Guard Infantry Squad
    name: Right squad
    at: [45, 39]
    to: [56, 39]
