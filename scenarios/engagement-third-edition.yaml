kind: engagement
name: Do the cultists live long enough to summon their Daemons?
description: Two bands of cultists walk into the bolters, and either can be a pack's host. A pack may charge as it appears, but it needs a living host to appear at all.
edition: 3
trials: 15,000
attacker:
  - unit: Guard Infantry Squad
    name: Left cult
    at: [28, 12]
    orders: assault
  - unit: Guard Infantry Squad
    name: Right cult
    at: [44, 12]
    orders: assault
  - unit: Bloodletter Pack
    models: 7
    arrive: { host: [Left cult, Right cult], toward: [28, 34] }
  - unit: Daemonette Pack
    models: 10
    arrive: { host: [Left cult, Right cult], toward: [44, 34] }
defender:
  - unit: Tactical Squad
    name: Left Marines
    models: 10
    at: [20, 38]
    to: [33, 38]
  - unit: Tactical Squad
    name: Right Marines
    models: 10
    at: [39, 38]
    to: [52, 38]
