study: matrix
name: Who beats whom at equal points?
description: Eight Daemon units meet six common opponents on the table, going first and going second.
trials: 40
units:
  - Bloodletters
  - Flesh Hounds
  - Pink Horrors
  - Screamers
  - Plaguebearers
  - Plague Drones
  - Daemonettes
  - Seekers
field: [Tactical Squad, Ork Boyz, Necron Warriors, Fire Warriors, Scatter Laser Windriders, Dreadnought]
