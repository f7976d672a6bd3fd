export const STARTER = `# A close combat, fought to its end. Remove the # before a field to use it.
kind: combat
name: Can the Horrors hold?

attacker:                      # charges in round 1
  - unit: Assault Squad        # "warpodds units" lists the built-in units
    models: 10
    # upgrades: [Power Fist]   # "warpodds units Assault Squad" lists them

defender:
  - unit: Pink Horrors
    models: 16
    upgrades: [Icon of Chaos]
    # joined: [Herald of Tzeentch]
    # profile: {t: 4}          # change a characteristic
    # rules: [Feel No Pain]    # add rules; "warpodds rules" lists them
    # without: [Split]         # or take them away

# rounds: 12                   # stop after this many Fight sub-phases
# charge: true                 # false if they are already locked in combat
# chargeThroughCover: false
# spawned: fight               # or stay-out, to keep new Horror units out of the fight
# edition: 7                   # or 6 or 3
# trials: 1,000,000
`;
