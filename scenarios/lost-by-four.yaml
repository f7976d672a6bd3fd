kind: instability
name: What does losing by four cost?
description: Twelve Daemonettes have just lost five of their number, and the combat by four. How many survive the Instability test?
lostBy: 4
woundsThisPhase: 5
unit:
  unit: Daemonettes
  models: 12
