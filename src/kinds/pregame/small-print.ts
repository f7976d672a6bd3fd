import { disciplineOf, powerNamed } from "../../rules/psychic/disciplines.js";
import { SPECIAL_RULES } from "../../rules/special/catalogue.js";
import { rollName } from "../../rules/special/rule.js";
import type { Model } from "../../rules/state/model.js";
import { counted, listed } from "../../rules/words.js";
import { UPGRADES } from "../../units/library/data.js";
import { distinct } from "../../units/rule-names.js";
import { assume } from "../assumptions.js";
import type { SmallPrint } from "../compiled.js";
import type { PregameScenario } from "../scenario.js";
import { describeRolls } from "../shared/psykers.js";
import type { Sentence } from "../small-print.js";
import type { Roller } from "./power-rolls.js";
import { swapsFor, tablesOf } from "./reward-rolls.js";

interface Army {
  rollers: readonly Roller[];
  models: readonly Model[];
  /** What is wanted, and had with no roll or not to be had at all. */
  certain: readonly string[];
  impossible: readonly string[];
}

function rollsOf({ psyker: { heads }, tables, open, rolls }: Roller): string {
  if (tables) return `rolls ${describeRolls(tables)}${heads.length > 0 ? " for one head" : ""}.`;
  const choices = listed(open.map((table) => table.name));
  return `makes ${counted(rolls, "roll")}, picking each table from ${choices} by what the army still lacks. Set disciplines to fix them.`;
}

/** A line for each way of rolling, with all who roll so. */
function describe(rollers: readonly Roller[]): string[] {
  const rolling = rollers.filter(({ rolls }) => rolls > 0);
  return distinct(rolling.map(rollsOf)).map((how) => {
    const names = rolling.filter((roller) => rollsOf(roller) === how).map(({ psyker }) => psyker.name);
    return `${listed(distinct(names))}: ${names.length > 1 ? "each " : ""}${how}`;
  });
}

function whyImpossible(name: string): string {
  const power = powerNamed(name);
  if (power)
    return `Nobody rolls on ${disciplineOf(power)?.name}, so the army never has ${name}. Add a psyker that does.`;
  const table = UPGRADES[name]?.tier ?? SPECIAL_RULES.find((rule) => rule.name === name)?.reward;
  if (!table) return `${name} is bought and not rolled, and no model has it. Add it to one's upgrades.`;
  return `No model that could have ${name} rolls for a ${rollName(table)}. Add one to a model's rewards.`;
}

/** A model's other rules have no bearing on what it rolls, so none of them is listed. */
export function pregameSmallPrint(
  { want }: PregameScenario,
  { rollers, models, certain, impossible }: Army,
): SmallPrint {
  const open = want.filter((name) => !certain.includes(name));
  const policies: Sentence[] = [
    ...describe(rollers),
    certain.length > 0 && `The army has ${listed(certain)} with no roll.`,
    "A model rolls again for a power or a reward that it has. Two models may have the same one.",
    rollers.some((roller) => roller.open.some(({ primaris }) => open.includes(primaris.name))) &&
      "A wanted primaris power takes the place of a roll on its table that is not wanted, as late as is safe.",
    models.some((model) => tablesOf(model).some((table) => swapsFor(model, table, open).length > 0)) &&
      "A wanted weapon or artefact takes the place of a reward that the army does not need.",
    models.some((model) => tablesOf(model).includes("Tzeentch Warlord Trait")) &&
      "A Warlord that rolls Lorekeeper of Tzeentch makes no further roll for a power.",
  ];
  return {
    assumptions: distinct(policies).flatMap((policy) => (policy ? assume("stated", policy) : [])),
    readingsUsed: [],
    unmodelled: [],
    warnings: impossible.map(whyImpossible),
  };
}
