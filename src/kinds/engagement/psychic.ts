/** What an engagement reports and assumes about its Psychic phases. */
import type { Tally } from "../../engine/tally.js";
import type { Game } from "../../rules/engagement/game.js";
import type { Caster } from "../../rules/engagement/psychic/caster.js";
import { ROOM_IN_FRONT } from "../../rules/engagement/reserves.js";
import { MOST_DICE } from "../../rules/psychic/dice-plan.js";
import { knownBy } from "../../rules/psychic/psykers.js";
import { Force } from "../../rules/special/weapons.js";
import { listed } from "../../rules/words.js";
import { meanOf } from "../../stats/histogram.js";
import { distinct } from "../../units/rule-names.js";
import type { Compiled } from "../compiled.js";
import type { PowerUse } from "../details.js";
import { describeRolls } from "../shared/psykers.js";
import type { Sentence } from "../small-print.js";

export function psychicMetrics({ psychic }: Game): Compiled["metrics"] {
  const entries = psychic.forces.flatMap(({ army, conjured, perils }) => [
    [`${army.side.name}UnitsConjured`, conjured] as const,
    [`${army.side.name}Perils`, perils] as const,
  ]);
  return Object.fromEntries(entries.filter(([, counter]) => counter.most > 0).map(([name, of]) => [name, { of }]));
}

/** The powers that were ever tried, each side's most cast first. */
export function powersUsed({ psychic }: Game, tally: Tally): PowerUse[] {
  return psychic.forces.flatMap(({ army, counts }) =>
    [...counts]
      .map(([{ name }, { tried, cast }]) => ({
        side: army.side.name,
        name,
        tried: meanOf(tally.histogram(tried)),
        cast: meanOf(tally.histogram(cast)),
      }))
      .filter(({ tried }) => tried > 0)
      .sort((a, b) => b.cast - a.cast),
  );
}

function describe({ psyker, readsScrolls }: Caster): string {
  if (readsScrolls)
    return `${psyker.name} rolls on ${psyker.rolls[0].name} in each turn, and casts the result if it is of use.`;
  const known = knownBy(psyker).map(({ name }) => name);
  const rolls =
    psyker.heads.length > 0
      ? psyker.heads.map((tables) => `${describeRolls(tables)} for one head`).join(", and ")
      : describeRolls(psyker.rolls);
  const parts = [...(known.length > 0 ? [`knows ${listed(known)}`] : []), ...(rolls ? [`rolls ${rolls}`] : [])];
  const untold = !psyker.allowed && !psyker.model.listed.powers && !rolls;
  const hint = untold ? ` It rolls for no powers, as its tables are not known; set disciplines or powers.` : "";
  return `${psyker.name} ${parts.join(", and ") || "casts nothing"}.${hint}`;
}

/** A topic and its sentences. */
export function psychicPolicies({ psychic, battle, slots }: Game): [string, ...Sentence[]][] {
  const casters = psychic.forces.flatMap((force) => force.casters);
  const { attacker, defender } = slots.made;
  const named = (key: Exclude<keyof typeof attacker, "conjured">): string[] =>
    distinct([attacker, defender].flatMap((made) => made[key].map(({ name }) => name)));
  const others: [string, ...Sentence[]][] = [
    [
      "Grimoire",
      psychic.forces.some(({ grimoires }) => grimoires.length > 0) &&
        "It goes on the friend that gains most by it on average, or on an enemy Daemon that loses more.",
    ],
    [
      "Portalglyph",
      named("portalglyph").length > 0 &&
        `It is placed at once, 6" behind its bearer, and brings ${listed(named("portalTroops"))}.`,
    ],
    [
      "Warp Storm",
      named("stormTroops").length > 0 &&
        `It brings ${listed([...named("stormTroops"), ...named("stormHeralds")])}, free. Its blasts cover the models that covered says, and hit no other unit.`,
    ],
  ];
  if (!battle.edition.psychicPhase) {
    const force = battle.features(Force) && "Force weapons are always active.";
    return [
      [
        "Psykers",
        force,
        battle.units.some(({ states }) => states.full.stats.hasPsyker) && "Only edition 7 casts powers.",
      ],
      ...others,
    ];
  }
  const own = casters.filter(({ piece }) => piece.listed);
  const powers = distinct(own.flatMap(({ spells }) => [...spells.keys()]));
  const uses = powers.flatMap((power) => power.uses);
  const idle = powers.filter((power) => power.uses.length === 0).map(({ name }) => name);
  const conjured = distinct(
    [attacker, defender].flatMap((made) =>
      [...made.conjured.values()].map(([{ name }]) => name.replace("Conjured ", "")),
    ),
  );
  return [
    [
      "Powers",
      ...distinct(own.map(describe)),
      own.some(({ psyker }) => psyker.rolls.length + psyker.heads.length > 0) &&
        "Rolls are made anew for each game, and the first poor one is swapped for a primaris power that the psyker lacks. Set disciplines or powers to change them.",
      idle.length > 0 && `Nobody casts ${listed(idle)}.`,
    ],
    [
      "Casting",
      uses.length > 0 &&
        `Each die goes to the power and target that gain most points by it, after the risk of Perils, up to ${MOST_DICE} on one. The enemy denies where its dice save most.`,
      uses.some((use) => use.type === "witchfire" && use.shape === "beam") &&
        "A beam crosses as many models of one unit as a Blast covers.",
      uses.some((use) => use.type === "witchfire" && use.shape === "focussed") &&
        "A focussed witchfire with charge to spare picks the unit's last listed model, unless it has a Strength.",
      uses.some((use) => "on" in use && use.on.startsWith("area")) &&
        "A power that covers an area reaches the whole of a unit that has a base in it.",
    ],
    [
      "Conjuring",
      conjured.length > 0 &&
        `Psykers bring ${listed(conjured)}; set conjure to choose. A new unit is free, and is aimed halfway to the nearest enemy, or behind its caster if that is within ${ROOM_IN_FRONT}", wherever there is room.`,
    ],
    ...others,
  ];
}
