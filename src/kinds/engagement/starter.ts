export const STARTER = `# A few turns of a game. Remove the # before a field to use it.
# Positions are [x, y] in inches from a corner, with x along the table's width.
kind: engagement
name: Bloodletters drop on a gunline

attacker:
  - unit: Bloodletters         # "warpodds units" lists the built-in units
    models: 15
    arrive: {aim: [36, 28]}    # by Deep Strike
  - unit: Flesh Hounds
    models: 8
    at: [24, 10]               # on the table from the start
    # target: Tactical Squad   # or best, nearest, weakest, strongest, dearest

defender:
  - unit: Tactical Squad
    models: 10
    at: [30, 40]
    to: [42, 40]               # a line; without it, the models stand in rings
    # orders: hold             # or shoot, or assault

# turns: 5
# first: defender
# terrain: [{type: difficult, rect: [28, 38, 16, 5]}]
# warpStorm: true
# mission: objectives          # or killPoints. A unit with no at or arrive is deployed for you
`;
