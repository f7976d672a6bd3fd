/** Where the books leave room, a scenario chooses. */
export interface Readings {
  leadershipFloor: 0 | 2 | "none";
  feelNoPainAgainstInstability: boolean;
  splitWhenTestRemovesUnit: "slainEarlier" | "none" | "allButBanished";
  countersFromStepOne: boolean;
}

export interface Reading<Value> {
  question: string;
  /** The first is the default. */
  choices: readonly { value: Value; meaning: string }[];
}

export const READINGS: { [Name in keyof Readings]: Reading<Readings[Name]> } = {
  leadershipFloor: {
    question: "How low can Leadership go in an Instability test?",
    choices: [
      { value: 0, meaning: "Leadership stops at 0 in an Instability test" },
      { value: 2, meaning: "Leadership stops at 2 in an Instability test" },
      { value: "none", meaning: "Leadership can go below 0 in an Instability test" },
    ],
  },
  feelNoPainAgainstInstability: {
    question: "Does Feel No Pain work against Instability wounds (editions 6 and 7)?",
    choices: [
      { value: true, meaning: "Feel No Pain can cancel Instability wounds" },
      { value: false, meaning: "Feel No Pain cannot cancel Instability wounds" },
    ],
  },
  splitWhenTestRemovesUnit: {
    question: "Which Horrors split when an Instability test removes their whole unit?",
    choices: [
      {
        value: "slainEarlier",
        meaning: "When an Instability test removes a Horror unit, only the models slain before the test split",
      },
      { value: "none", meaning: "When an Instability test removes a Horror unit, nothing lost in that phase splits" },
      {
        value: "allButBanished",
        meaning: "When an Instability test removes a Horror unit, every model splits except those Banished",
      },
    ],
  },
  countersFromStepOne: {
    question: "Do Horrors slain at Initiative 1 make Blue Horrors counters?",
    choices: [
      { value: true, meaning: "Horrors slain at Initiative 1 still make a counter" },
      { value: false, meaning: "Horrors slain at Initiative 1 make no counter" },
    ],
  },
};

export const DEFAULT_READINGS = Object.fromEntries(
  Object.entries(READINGS).map(([name, { choices }]) => [name, choices[0].value]),
) as unknown as Readings;
