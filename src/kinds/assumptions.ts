import { READINGS, type Readings } from "../rules/readings.js";
import { IN_FORCE } from "../rules/special/catalogue.js";
import { rollName } from "../rules/special/rule.js";
import { TARGET_MEANINGS, type TargetPolicy } from "../rules/state/targets.js";
import { counted, listed } from "../rules/words.js";

const percent = (chance: number): string => `${Number((chance * 100).toPrecision(6))}%`;

/** The words of each assumption that is filled in from a scenario, or that a study needs to recognise. */
const WORDING = {
  /** A sentence that nothing needs to tell apart from others, such as a unit's note. */
  stated: (sentence: string) => sentence,
  reading: (name: keyof Readings, value: unknown) =>
    `${READINGS[name].choices.filter((choice) => choice.value === value)[0].meaning}.`,
  idle: (...names: string[]) => `No effect in this kind of scenario: ${listed(names)}.`,
  frontage: (...units: [models: number, name: string][]) =>
    units.length > 0
      ? `At most ${listed(units.map((unit) => unit.join(" of ")))} fight, counted from the last group; in any other unit every model does.`
      : "Every model fights, as if all were engaged. Set frontage to limit that.",
  strikes: (target: TargetPolicy) =>
    `A side strikes ${TARGET_MEANINGS[target]} in the fight, and wounds beyond its last model are wasted.`,
  firesAt: (target: TargetPolicy, inTurn: boolean) => {
    const whom = TARGET_MEANINGS[target].replace("enemy", "defending");
    return inTurn
      ? `Each unit in turn fires at ${whom}, and a unit that is wiped out splits at once. Nobody fires back.`
      : `The whole volley goes into ${whom}, and nobody fires back.`;
  },
  inRange: (inches: number) =>
    `Every model with a weapon that reaches ${inches}" can see the target, and has not moved.`,
  outOfRange: (...names: string[]) => `With no weapon in range, these do not fire: ${listed(names)}.`,
  facing: (facing: string) => `The enemy stands on a vehicle's ${facing}. Set facing to change that.`,
  explosion: (models: number) =>
    `A vehicle that Explodes hits ${counted(models, "model")} of each other unit in the fight. Set covered to change that.`,
  stomp: (models: number) => `A Stomp covers ${counted(models, "model")}. Set covered to change that.`,
  swooping: (...names: string[]) =>
    `${listed(names)}: Swooping, and Swooping again for the next volley if Grounded. Set swooping to false to Glide.`,
  jinking: (...names: string[]) => `${listed(names)}: Jinks against every volley. Set jink to false to see it without.`,
  inForce: (unit: string, power: string, chance?: number) =>
    `${unit}: ${power} is in force${chance === undefined ? "" : ` ${percent(chance)} of the time, rolled anew in each of its caster's turns`}. ${IN_FORCE[power].summary}`,
  force: (unit: string, percent: number) =>
    `${unit}: Force is cast in ${percent}% of its turns, as its dice give against this enemy's Deny the Witch, with no Perils counted. Set force to true or false to fix it.`,
  rolledRewards(model: string, ...tiers: string[]) {
    const rolls = [...new Set(tiers)].map((tier) =>
      counted(tiers.filter((one) => one === tier).length, rollName(tier)),
    );
    return `${model} rolls ${listed(rolls)} in each trial, and swaps no reward for a weapon.`;
  },
  removal: (chance: number) =>
    `Each volley begins with a ${percent(chance)} chance that its target is removed outright, and splits at once.`,
  blast: (name: string, models: number) =>
    `${/^A/.test(name) ? "An" : "A"} ${name} covers ${models} models, if it scatters no further than its radius, and none otherwise. Set covered to change that.`,
  template: (models: number) => `A Template covers ${models} models. Set covered to change that.`,
  roundedPoints: (step: number) => `Points traded are rounded to steps of ${Number(step.toPrecision(2))}.`,
};

type Id = keyof typeof WORDING;

/** Something that a result rests on. It is plain data until `worded` makes it a sentence. */
export interface Assumption {
  id: Id;
  args: unknown[];
}

export function assume<Which extends Id>(id: Which, ...args: Parameters<(typeof WORDING)[Which]>): Assumption {
  return { id, args };
}

/** The arguments of these are names, so those of several scenarios join in one sentence. */
const JOINED: readonly Id[] = ["idle"];

/** Each sentence once, in the order first met, and the joined ones last. */
export function worded(assumptions: readonly Assumption[]): string[] {
  const joined = JOINED.flatMap((id) => {
    const args = [...new Set(assumptions.flatMap((each) => (each.id === id ? each.args : [])))];
    return args.length > 0 ? [{ id, args }] : [];
  });
  const all = [...assumptions.filter(({ id }) => !JOINED.includes(id)), ...joined];
  return [...new Set(all.map(({ id, args }) => (WORDING[id] as (...args: unknown[]) => string)(...args)))];
}
