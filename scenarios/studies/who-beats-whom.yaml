study: matrix
name: Who beats whom at equal points?
description: The Daemons' troops and beasts against the fourteen built-in opponents, charging and charged.
units:
  - Bloodletters
  - Bloodcrushers
  - Flesh Hounds
  - Pink Horrors
  - Screamers
  - Plaguebearers
  - Plague Drones
  - Nurglings
  - Beasts of Nurgle
  - Daemonettes
  - Seekers
  - Fiends
  - Furies
field: opponents
