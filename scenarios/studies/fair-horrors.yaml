study: fair-points
name: What should a splitting Pink Horror cost?
description: >-
  Pink Horrors cost 9 points with their Blue Horrors counters in 2013, and still 9 when Split replaced those in 2016.
  Both are priced here under 7th-edition rules, so that only that rule differs.
trials: 60
field: [Tactical Squad, Assault Squad, Ork Boyz, Necron Warriors]
units:
  - { unit: Pink Horrors, name: Horrors with counters, without: [Split], rules: [Blue Horrors] }
  - { unit: Pink Horrors, name: Horrors with Split }
