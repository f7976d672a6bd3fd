kind: engagement
name: Can a mixed Daemon army hold more ground than Marines and a Knight?
description: Two lists of about 1,500 points, with no places or orders given. The Heralds join their units, the squads board their transports, and both armies are deployed for five objectives. Which units earn their cost, and which hold the ground?
mission: objectives
trials: 1,000
attacker:
  - Fateweaver
  - { unit: Herald of Tzeentch, upgrades: [Disc of Tzeentch, Mastery Level 3] }
  - { unit: Herald of Khorne, upgrades: [Juggernaut of Khorne] }
  - 11 Pink Horrors
  - 10 Plaguebearers
  - 12 Daemonettes
  - 8 Screamers
  - 15 Flesh Hounds
  - 10 Seekers
  - Soul Grinder of Nurgle
defender:
  - Captain
  - { unit: Tactical Squad, models: 10, upgrades: [Plasma Gun] }
  - { unit: Tactical Squad, models: 10, upgrades: [Plasma Gun] }
  - { unit: Tactical Squad, models: 10, upgrades: [Flamer] }
  - Rhino
  - Rhino
  - Drop Pod
  - Grav Centurions
  - Dreadnought
  - Knight Paladin
  - Stormtalon Gunship
