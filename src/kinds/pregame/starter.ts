export const STARTER = `# What an army rolls before the game, in the 7th edition. Remove the # before a field to use it.
kind: pregame
name: How often do two Heralds get Forewarning and Cursed Earth?

units:
  - unit: Herald of Tzeentch
    upgrades: [Mastery Level 3]
    disciplines: [Divination, Malefic, Malefic]   # a table for each roll
  - unit: Herald of Tzeentch                      # with no disciplines, it rolls for whatever is still missing
    upgrades: [Mastery Level 3]

want: [Forewarning, Cursed Earth]                 # powers, rewards, artefacts and Warlord Traits

# trials: 1,000,000
`;
