export const STARTER = `# A Daemon pack summoned under the 3rd-edition rules. Remove the # before a field to use it.
# Positions are [x, y] in inches from a corner, with x along the table's width.
kind: summoning
name: Bloodletters answer the icon

unit:
  unit: Bloodletter Pack       # "warpodds units" lists the built-in units
  models: 8

host: {at: [36, 20]}           # the model that summons them
toward: [36, 34]               # the marker goes on this side of the host

enemies:                       # ten models in a line
  - {at: [26, 34], to: [46, 34], models: 10}

# hostSurvival: 0.8            # the host's chance of living through each turn
# terrain: [{type: impassable, rect: [42, 20, 6, 8]}]
# table: {width: 72, depth: 48}
# turns: 6
# trials: 1,000,000
`;
