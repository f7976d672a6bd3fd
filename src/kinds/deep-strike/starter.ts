export const STARTER = `# An arrival by Deep Strike. Remove the # before a field to use it.
# Positions are [x, y] in inches from a corner, with x along the table's width.
kind: deep-strike
name: Bloodletters drop in front of a gunline

unit:
  unit: Bloodletters           # "warpodds units" lists the built-in units
  models: 10

aim: [36, 26]                  # where the first model is placed

enemies:                       # ten models in a line
  - {at: [26, 36], to: [46, 36], models: 10, base: 32mm}

terrain:
  - {type: impassable, rect: [44, 20, 6, 8]}   # x, y, width, depth
  - {type: difficult, circle: [26, 24, 3]}     # x, y, radius

# friends: [{at: [36, 21], rules: [Icon of Chaos, Daemon of Khorne]}]
# table: {width: 72, depth: 48}
# turns: 5
# trials: 1,000,000
`;
