study: optimize
name: The best 500 points of Khorne and Slaanesh against the club
description: The club plays mostly Space Marines, with some Orks and Tyranids. The Bloodletters are already painted.
points: 500
units: [Khorne, Slaanesh]
lock: [10 Bloodletters]
copies: 2
field:
  - { unit: Tactical Squad, weight: 3 }
  - { unit: Terminator Squad, weight: 1 }
  - { unit: Ork Boyz, weight: 2 }
  - { unit: Genestealers, weight: 1 }
