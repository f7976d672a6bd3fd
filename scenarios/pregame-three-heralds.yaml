kind: pregame
name: How often do my three Heralds get both Forewarning and Cursed Earth?
description: A Screamer-star wants both powers, on any of its Heralds. Each Herald has three rolls, and picks each table after seeing the rolls before it. To fix the tables in advance, give each Herald its disciplines.
units:
  - { unit: Herald of Tzeentch, name: First Herald, upgrades: Mastery Level 3 }
  - { unit: Herald of Tzeentch, name: Second Herald, upgrades: Mastery Level 3 }
  - { unit: Herald of Tzeentch, name: Third Herald, upgrades: Mastery Level 3 }
want: [Forewarning, Cursed Earth]
