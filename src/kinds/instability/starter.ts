export const STARTER = `# One Daemonic Instability test. Remove the # before a field to use it.
kind: instability
name: Bloodletters lose by three

unit:
  unit: Bloodletters           # "warpodds units" lists the built-in units
  models: 10                   # when the phase began
  # rules: [Feel No Pain]

lostBy: 3                      # the margin of defeat
woundsThisPhase: 4             # what Reality Blinks would give back
# outnumbered: 2               # in edition 3, in place of lostBy: outnumbered 2 to 1
# modifier: 0                  # any other change to Leadership
# readings: {leadershipFloor: 0}   # or 2, or none
# edition: 7                   # or 6 or 3
# trials: 1,000,000
`;
