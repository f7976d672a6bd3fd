// Small BattleScribe files of our own, written as function calls.
import { strToU8, zipSync } from "fflate";
import { completed } from "../../src/battlescribe/unit/completed.js";
import { readCatalogues, readRoster } from "../../src/index.js";

export const SEVENTH = "e1ebd931-a209-3ce4-87b4-d9918d25530b";

const escaped = (text) => `${text}`.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const LISTS = { selectionEntry: "selectionEntries", category: "categories" };

/** An element. Its children are put in their lists, as `<rules><rule/></rules>`. */
export function tag(name, attributes = {}, ...children) {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const kids = children.flat(Number.POSITIVE_INFINITY);
  const inner = [...new Set(kids.map((kid) => kid.list))].map((list) => {
    const xml = kids.flatMap((kid) => (kid.list === list ? kid.xml : [])).join("\n");
    return list ? `<${list}>${xml}</${list}>` : xml;
  });
  const open = [name, ...pairs.map(([key, value]) => `${key}="${escaped(value)}"`)].join(" ");
  return { list: LISTS[name] ?? `${name}s`, xml: `<${open}>${inner.join("\n")}</${name}>` };
}

const raw = (xml) => ({ xml });
export const shared = (...items) =>
  items.map((item) => ({ ...item, list: `shared${item.list[0].toUpperCase()}${item.list.slice(1)}` }));

function profile(name, columns, values, more) {
  const cells = values
    .split("|")
    .map((value, index) =>
      tag("characteristic", { name: columns[index], typeId: columns[index] }, raw(escaped(value))),
    );
  return tag("profile", { id: `profile ${name}`, name }, cells, more);
}

export const LINE = "Infantry|4|4|4|4|1|4|1|8|3+";
export const LEADER = "Infantry (Character)|4|4|4|4|1|4|2|9|3+";
export const stats = (name, values = LINE, ...more) =>
  profile(name, ["Unit Type", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Save"], values, more);
export const weapon = (name, values) => profile(name, ["Range", "Strength", "AP", "Type"], values, []);
export const wargear = (name, text) => profile(name, ["Description"], text, []);
export const hull = (name, values = "4|11|11|10|3|Tank") =>
  profile(name, ["BS", "Front", "Side", "Rear", "HP", "Type"], values, []);
export const walker = (name, values = "4|4|6|12|12|10|4|2|3|Vehicle (Walker)") =>
  profile(name, ["WS", "BS", "S", "Front", "Side", "Rear", "I", "A", "HP", "Type"], values, []);
export const hold = (name, values) => profile(name, ["Capacity", "Fire Points"], values, []);
export const building = (name) => profile(name, ["Armour Value"], "14", []);
export const category = (name) => tag("category", { name });
export const rule = (name, text = "") =>
  tag("rule", { id: `rule ${name}`, name }, raw(`<description>${escaped(text)}</description>`));
export const rules = (...names) => names.map((name) => rule(name));
const cost = (value) => tag("cost", { name: "pts", typeId: "points", value });

/** A roster's selection. `points` is for all `number` of them. */
export const selection = (name, { number = 1, points = 0, type = "upgrade", ...more } = {}, ...children) =>
  tag("selection", { name, number, type, ...more }, cost(points), children);

export const file = (name, text) => ({ name, bytes: strToU8(text) });
export const zipped = (name, members) => ({
  name,
  bytes: zipSync(Object.fromEntries(Object.entries(members).map(([path, text]) => [path, strToU8(text)]))),
});

const document = (element) => `<?xml version="1.0" encoding="UTF-8"?>\n${element.xml}`;

export function rosterXml(selections, attributes = {}) {
  const head = { name: "New Roster", battleScribeVersion: "2.03", gameSystemId: SEVENTH, ...attributes };
  return document(tag("roster", head, tag("force", { catalogueName: "Test" }, selections)));
}

export const roster = (...selections) => readRoster(file("army.ros", rosterXml(selections)));
export const army = async (...selections) => (await roster(...selections)).army();

/** The only unit of a roster with one model, which has these things. */
export async function soldier(...things) {
  const line = things.some(({ xml }) => xml?.startsWith("<profile") && xml.includes('"WS"')) ? [] : stats("Soldier");
  return (await army(selection("Soldier", { type: "model" }, line, things))).units[0];
}

const limits = ({ min, max }) =>
  Object.entries({ min, max }).flatMap(([type, value]) =>
    value === undefined
      ? []
      : tag("constraint", { id: `${type}Selections`, type, value, field: "selections", scope: "parent" }),
  );

/** A catalogue's entry. Its id is its name unless it is given one. */
export const entry = (name, { id = name, points = 0, type = "upgrade", min, max, hidden } = {}, ...children) =>
  tag("selectionEntry", { id, name, type, hidden }, cost(points), limits({ min, max }), children);
export const group = (name, { id = name, min, max, byDefault } = {}, ...children) =>
  tag("selectionEntryGroup", { id, name, defaultSelectionEntryId: byDefault }, limits({ min, max }), children);
export const link = (targetId, { id = `link ${targetId}`, min, max } = {}, ...children) =>
  tag("entryLink", { id, name: "New EntryLink", targetId }, limits({ min, max }), children);
export const modifier = (type, field, value, ...gates) => tag("modifier", { type, field, value }, gates);
const query = (childId, scope) => ({ field: "selections", childId, scope, includeChildSelections: true });
export const when = (type, value, childId, scope) => tag("condition", { type, value, ...query(childId, scope) });
export const per = (value, childId, scope) => tag("repeat", { value, repeats: 1, ...query(childId, scope) });

export const gameXml = (...contents) =>
  document(tag("gameSystem", { id: SEVENTH, name: "Test", battleScribeVersion: "2.03" }, contents));
export const catalogueXml = (contents, attributes = {}) =>
  document(
    tag(
      "catalogue",
      { id: "cat", name: "Test", battleScribeVersion: "2.03", gameSystemId: SEVENTH, ...attributes },
      contents,
    ),
  );

export const catalogues = (...contents) =>
  readCatalogues([file("test.cat", catalogueXml(contents)), file("test.gst", gameXml())]);

/** A unit of some catalogues, with what was said about it. */
export function built(source, name, { models, upgrades = [], edition = 7, effects } = {}) {
  const said = { errors: [], warnings: [] };
  const draft = source.build(
    {
      name,
      models,
      upgrades: upgrades.map((each) => (typeof each === "string" ? { name: each } : each)),
      edition,
      effects,
    },
    { error: (_, message) => said.errors.push(message), warning: (_, message) => said.warnings.push(message) },
  );
  return { unit: draft && completed(draft), ...said };
}

export const makeup = (unit) => unit.models.map(({ count, name }) => `${count} ${name}`);
export const names = (weapons) => weapons.map(({ name }) => name);
