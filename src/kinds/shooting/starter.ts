export const STARTER = `# Volleys at a unit that does not shoot back. Remove the # before a field to use it.
kind: shooting
name: Bolters into Pink Horrors

attacker:
  - unit: Tactical Squad       # "warpodds units" lists the built-in units
    models: 10
    # ranged: {name: Storm Bolter, range: 24, s: 4, ap: 5, type: Assault 2}

defender:                      # the first living unit is the target
  - unit: Pink Horrors
    models: 16

range: 12                      # inches
# cover: 4+
# volleys: 1                   # Shooting phases
# edition: 7                   # or 6 or 3
# trials: 1,000,000
`;
