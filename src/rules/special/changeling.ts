import { meanOf } from "../attack/amount.js";
import type { Profile } from "../unit.js";
import { condition } from "./conditions.js";
import type { Rule, SpecialRule } from "./rule.js";

const prowess = ({ ws, s, t, i, a }: Profile): number => ws + s + t + i + meanOf(a);

const guises = new Map<string, Rule>();

/** The condition of having copied a model. There is one for each stat line. */
function guiseOf(foe: Profile): Rule {
  const name = `WS${foe.ws} S${foe.s} T${foe.t} I${foe.i} A${foe.a}`;
  const { ws, s, t, i, a } = foe;
  const guise =
    guises.get(name) ??
    condition(name, { atLeast: { ws, s, t, i, a }, to: ({ has }) => has(FormlessHorror), until: "phaseEnds" });
  guises.set(name, guise);
  return guise;
}

export const FormlessHorror: SpecialRule = {
  name: "Formless Horror",
  summary: "Each round of combat, the model may copy any of one enemy model's WS, S, T, I and A.",
  policy: "Formless Horror copies whatever is better from the enemy model with the highest sum of WS, S, T, I and A.",
  actsIn: ["fighting"],
  reorders: true,
  roundStarts({ bearers, foeProfiles, dice }) {
    const guise = guiseOf(foeProfiles.reduce((best, next) => (prowess(next) > prowess(best) ? next : best)));
    for (const unit of bearers) {
      dice.log?.say(1, `${unit.name}: Formless Horror copies whatever is better of ${guise.text}.`);
      unit.gain(guise);
    }
  },
};
