export const STARTER = `# One charge roll. Remove the # before a field to use it.
kind: charge
name: Daemonettes charge from nine inches

unit:
  unit: Daemonettes            # "warpodds units" lists the built-in units
  models: 10

distance: 9                    # inches between the nearest models

# terrain: true                # the charge crosses difficult terrain
# edition: 6                   # 7, 6 or 3; each has its own rule for terrain
# trials: 1,000,000
`;
