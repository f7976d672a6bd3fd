kind: shooting
name: How much of a Screamer-star survives two turns of grav and bolters?
description: The Grimoire gives +2 to the invulnerable save on a 3+, and Cursed Earth, which goes off four times in five, gives +1 more. With both, the Screamers have a 2+ save that re-rolls 1s. When the Grimoire fails they have a 5+ or a 6+, and Jink is their best save.
attacker:
  - unit: Grav Centurions
  - { unit: Tactical Squad, models: 10, upgrades: [Plasma Gun] }
defender:
  - unit: Screamers
    name: Screamer-star
    models: 8
    joined:
      - { unit: Herald of Tzeentch, upgrades: [Disc of Tzeentch, Mastery Level 3] }
      - { unit: Herald of Tzeentch, name: Herald with the Grimoire, upgrades: [Disc of Tzeentch, Mastery Level 3, Grimoire] }
    under: [Grimoire, { name: Cursed Earth, chance: 80% }]
range: 12
volleys: 2
trials: 200,000
