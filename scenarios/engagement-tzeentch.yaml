kind: engagement
name: Can Pink Horrors win a firefight with a drop pod behind them?
description: One unit casts Flickering Fire while a Herald conjures more Horrors. Every Pink Horror that the bolters kill splits. Does the warp charge last, and who is ahead on points after five turns?
trials: 8,000
attacker:
  - unit: Pink Horrors
    models: 16
    at: [30, 14]
  - unit: Herald of Tzeentch
    at: [42, 10]
    conjure: Pink Horrors
defender:
  - unit: Tactical Squad
    name: Marines on foot
    models: 10
    at: [28, 38]
    to: [42, 38]
  - unit: Tactical Squad
    name: Marines in the pod
    models: 10
    upgrades: [Flamer]
    arrive: { aim: [17, 12], transport: drop pod }
    target: Pink Horrors
terrain:
  - { type: difficult, circle: [42, 10, 4] }
