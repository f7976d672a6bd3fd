kind: psychic
name: How many dice for Flickering Fire?
description: Horrors and their Herald cast it at cost 2 on a Tactical Squad, whose side has four dice to deny it.
cost: 2
units:
  - unit: Pink Horrors
    models: 16
    joined: [{ unit: Herald of Tzeentch }]
  - { unit: Pink Horrors, models: 11 }
denyDice: 4
target: { unit: Tactical Squad }
