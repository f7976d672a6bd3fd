study: optimize
name: The best 500 points of Khorne against the club
description: The club plays mostly Space Marines, with some Orks. The Bloodletters are already painted.
points: 500
units: [Herald of Khorne, Bloodletters, Flesh Hounds, Skull Cannon]
lock: [10 Bloodletters]
top: 4
trials: 1,000
field:
  - { unit: Tactical Squad, weight: 3 }
  - { unit: Ork Boyz, weight: 2 }
