import { isRecord } from "../input/forms/form.js";
import { fold } from "../input/names.js";
import { InputError } from "../input/problem.js";
import { type ResolveOptions, resolveScenario } from "../scenario/resolve.js";
import { unmappable } from "./map-of.js";
import type { MapScenario } from "./table-map.js";

type Fields = Record<string, unknown>;

/** A point that is on every table, and one that is on none, so that a host never stands there. */
const [CORNER, BEYOND] = [
  [0, 0],
  [-1, -1],
];

const keyIn = (fields: Fields, name: string): string => Object.keys(fields).find((key) => fold(key) === name) ?? name;
const fieldOf = (fields: unknown, name: string): unknown => (isRecord(fields) ? fields[keyIn(fields, name)] : null);

function filled(fields: Fields, name: string, value: unknown): Fields {
  return { ...fields, [keyIn(fields, name)]: fieldOf(fields, name) ?? value };
}

function withStandIns(data: Fields): Fields {
  const kind = fold(String(fieldOf(data, "kind")));
  if (kind === fold("deep-strike")) return filled(data, "aim", CORNER);
  if (kind !== "summoning") return data;
  const host = fieldOf(data, "host") ?? {};
  return {
    ...filled(data, "toward", BEYOND),
    [keyIn(data, "host")]: isRecord(host) ? filled(host, "at", CORNER) : host,
  };
}

/** Like `resolveScenario`, but `aim`, `toward`, and the host or its `at` may be left out. */
export function resolveMapScenario(data: unknown, options: ResolveOptions = {}): MapScenario {
  const scenario = resolveScenario(isRecord(data) ? withStandIns(data) : data, options);
  const has = (fields: unknown, name: string): boolean => (fieldOf(fields, name) ?? null) !== null;
  if (scenario.kind === "deep-strike") return { ...scenario, aim: has(data, "aim") ? scenario.aim : undefined };
  if (scenario.kind !== "summoning") {
    throw new InputError([
      { ...options.locate?.([keyIn(data as Fields, "kind")]), message: unmappable(scenario.kind) },
    ]);
  }
  const { host, toward } = scenario;
  return {
    ...scenario,
    host: { ...host, at: has(fieldOf(data, "host"), "at") ? host.at : undefined },
    toward: has(data, "toward") ? toward : undefined,
  };
}
