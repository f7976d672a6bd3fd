kind: engagement
name: Four casters, nothing to stop them
turns: 7
attacker:
  - {unit: Lord of Change, name: A, upgrades: [Mastery Level 3], at: [8, 4], orders: hold, conjure: Plaguebearers}
  - {unit: Lord of Change, name: B, upgrades: [Mastery Level 3], at: [26, 4], orders: hold, conjure: Plaguebearers}
  - {unit: Lord of Change, name: C, upgrades: [Mastery Level 3], at: [44, 4], orders: hold, conjure: Plaguebearers}
  - {unit: Lord of Change, name: D, upgrades: [Mastery Level 3], at: [62, 4], orders: hold, conjure: Plaguebearers}
defender:
  - {name: Post, models: 1, profile: 1 1 1 10 10 1 1 10 2+/2++, rules: [Fearless], at: [70, 46], orders: hold}
