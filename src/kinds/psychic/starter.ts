export const STARTER = `# One psychic power, in the 7th edition. Remove the # before a field to use it.
kind: psychic
name: How many dice for a power of cost 2?

cost: 2                        # the power's warp charge cost

units:                         # whose warp charge makes the pool; with "dice", they may be left out
  - {unit: Pink Horrors, models: 16}
  - {unit: Herald of Tzeentch}

# dice: 5                      # dice spent on the test; with none given, the best number
# denyDice: 4                  # dice that the opponent spends on Deny the Witch
# denyOn: 5+                   # what those need; or name the unit under attack as "target"
# trials: 1,000,000
`;
