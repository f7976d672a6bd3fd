import { IMPOSSIBLE } from "../../rules/attack/die.js";
import { readRule } from "../../rules/special/catalogue.js";
import { isTier, rollName } from "../../rules/special/rule.js";
import { UNIT_TYPES } from "../../rules/special/unit-types.js";
import { type Model, modelOf } from "../../rules/state/model.js";
import { countModels, type Group, type RangedWeapon, type Unit, type Weapon } from "../../rules/unit.js";
import { counted, listed } from "../../rules/words.js";
import { PROFILE_KEYS } from "../../units/profile-form.js";
import type { Force } from "../content.js";
import { type Html, html } from "../html.js";
import { plain } from "../numbers.js";
import { paint } from "../style.js";
import { capitalised } from "../text.js";

/** A side's units beyond this many are folded away. */
const MOST_SHOWN = 4;

const save = (needs: number): string => (needs >= IMPOSSIBLE ? "–" : `${needs}+`);

const isKnown = (rule: string): boolean => !("message" in readRule(rule));

/** A saved result may name rules and unit types that this release lacks. Those add nothing to the model. */
export function savedModelOf(unit: Unit, group: Group): Model {
  const type = Object.hasOwn(UNIT_TYPES, group.type) ? group.type : "Infantry";
  return modelOf(
    { ...unit, rules: unit.rules.filter(isKnown) },
    { ...group, rules: group.rules.filter(isKnown), rewards: group.rewards?.filter(isKnown), type },
  );
}

function ruleNames(unit: Unit, group: Group): string[] {
  const unknown = [...unit.rules, ...group.rules].filter((rule) => !isKnown(rule));
  return [...savedModelOf(unit, group).rules.rules.map(({ text }) => text), ...unknown];
}

export function weaponText(weapon: Weapon | RangedWeapon): string {
  const { s, ap, rules } = weapon;
  const strength = typeof s === "number" ? `S${s}` : `S ${s.replace("x", "×")}`;
  const shooting = "range" in weapon ? [`${plain(weapon.range)}"`, weapon.type] : [];
  return `${weapon.name} (${[...shooting, strength, `AP${ap ?? "–"}`, ...rules].join(", ")})`;
}

function fact(term: string, items: readonly string[], separator = ", "): Html | false {
  return items.length > 0 && html`<p class="fact"><b>${term}</b> ${items.join(separator)}</p>`;
}

/** A group's stat line, as a heading and a value for each characteristic that it has. Its saves count its rules. */
export function statLineOf(unit: Unit, group: Group): [heading: string, value: string | number][] {
  const { defence } = savedModelOf(unit, group);
  const listed = PROFILE_KEYS.flatMap((key): [string, string | number][] => {
    const value = group.profile[key];
    return value === undefined ? [] : [[key.length > 2 || key === "ld" ? capitalised(key) : key.toUpperCase(), value]];
  });
  const armour: [string, string][] = group.profile.w === undefined ? [] : [["Sv", save(defence.armour)]];
  return [...listed, ...armour, ["Inv", save(defence.invulnerable)]];
}

function groupRows(unit: Unit, group: Group, shared: string[]): Html {
  const { defence } = savedModelOf(unit, group);
  const cells = statLineOf(unit, group).map(([, value]) => value);
  const own = ruleNames(unit, group).filter((text) => !shared.includes(text));
  const about = [
    group.type !== "Infantry" && group.type,
    group.character && "character",
    group.masteryLevel > 0 && `Mastery Level ${group.masteryLevel}`,
    !!group.powers?.length && `knows ${listed(group.powers)}`,
    !!group.disciplines?.length && `rolls on ${listed(group.disciplines)}`,
    defence.rerollsOnes && "re-rolls saves of 1",
    defence.feelNoPain < IMPOSSIBLE && `Feel No Pain ${save(defence.feelNoPain)}`,
  ];
  const wide = cells.length;
  return html`<tbody><tr><th colspan="${wide}" scope="rowgroup">${group.count} × ${group.name}
    <small>${about.filter(Boolean).join(" · ")}</small></th></tr>
    <tr class="profile">${cells.map((cell) => html`<td>${cell}</td>`)}</tr>
    <tr><td colspan="${wide}" class="gear">${fact("Melee", group.melee.map(weaponText), "; ")}
    ${fact("Ranged", group.ranged.map(weaponText), "; ")}${fact("Also has", own)}${fact(
      "Rolls",
      (group.rewards ?? []).filter(isTier).map(rollName),
    )}</td></tr></tbody>`;
}

function unitBlock(unit: Unit): Html {
  const [first, ...others] = unit.models.map((group) => ruleNames(unit, group));
  const shared = first.filter((text) => others.every((rules) => rules.includes(text)));
  const about = [
    counted(countModels(unit), "model"),
    unit.points !== undefined && `${plain(unit.points)} points`,
    `${unit.base} bases`,
    unit.frontage !== undefined && `${unit.frontage} can fight`,
    unit.waiting && "starts outside the fight",
  ];
  return html`<div class="unit"><h4>${unit.name} <small>${about.filter(Boolean).join(" · ")}</small></h4>
    <table class="stats"><thead><tr>${statLineOf(unit, unit.models[0]).map(([name]) => html`<th scope="col">${name}</th>`)}</tr></thead>
    ${unit.models.map((group) => groupRows(unit, group, shared))}</table>
    ${fact("Rules", shared)}${fact(
      "Under",
      (unit.under ?? []).map(({ name, chance }) => (chance === undefined ? name : `${name} (${plain(100 * chance)}%)`)),
    )}${fact("Without", unit.without ?? [])}${fact("Not modelled", unit.unmodelled)}</div>\n`;
}

/** A side's units as stat lines, with the saves and rules that they really have. */
export function forceCard({ heading, colour, units }: Force): Html {
  const blocks = units.map(unitBlock);
  const rest = blocks.slice(MOST_SHOWN);
  return html`<div class="card side" style="--side:${paint(colour)}"><h3>${heading}</h3>${blocks.slice(0, MOST_SHOWN)}
    ${rest.length > 0 && html`<details><summary>${counted(rest.length, "more unit")}</summary>${rest}</details>`}</div>`;
}
