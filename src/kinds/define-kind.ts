import * as z from "zod";
import {
  defaulted,
  type FieldsForm,
  fields,
  optional,
  required,
  type Shape,
  type Values,
} from "../input/forms/fields.js";
import { type Form, isRecord } from "../input/forms/form.js";
import { list } from "../input/forms/lists.js";
import { choice, prose, whole, words, yesOrNo } from "../input/forms/scalars.js";
import { type InputPath, UP } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { fold } from "../input/names.js";
import { EDITION_NUMBERS, type EditionNumber, ordinalOf } from "../rules/editions.js";
import { READINGS, type Reading, type Readings } from "../rules/readings.js";
import { UNREAD, type UnitContext } from "../units/named.js";
import type { Sources } from "../units/sources.js";
import type { Compiled } from "./compiled.js";
import type { CommonFields, KindName, Scenario } from "./scenario.js";

const edition = choice(
  EDITION_NUMBERS,
  Object.fromEntries(
    EDITION_NUMBERS.flatMap((number) => {
      const ordinal = ordinalOf(number);
      return [ordinal, `${ordinal} edition`, `${ordinal} ed`, `${number}e`].map((alias) => [alias, number]);
    }),
  ),
);

const readings = fields(
  "readings",
  Object.fromEntries(
    Object.entries<Reading<string | number | boolean>>(READINGS).map(([name, { question, choices }]) => {
      const values = choices.map(({ value }) => value);
      return [name, defaulted<unknown>(typeof values[0] === "boolean" ? yesOrNo : choice(values), values[0], question)];
    }),
  ),
) as Form<unknown> as Form<Readings>;

/** The fields of every kind, but for `kind` and `edition`, which differ. */
const COMMON = {
  readings: defaulted(readings, {}, "Choices where the books leave room."),
  trials: defaulted(whole(1, LIMITS.trials), 1_000_000, "How many times to play it out."),
  seed: defaulted(words, "warpodds", "Any text. The same seed gives the same numbers."),
  catalogues: optional(list(words), "BattleScribe catalogue files or folders to take units from."),
};

type ScenarioOf<Name extends KindName> = Extract<Scenario, { kind: Name }>;
type Own<Name extends KindName> = Omit<ScenarioOf<Name>, keyof CommonFields | "kind">;

/** What a kind tells the layers above it, beside how it is read and compiled. */
interface KindFacts {
  /** A commented scenario for `warpodds init`. */
  starter: string;
  /** The event or metric that a study is about, unless it is told another. */
  goal: string;
  /**
   * What a report cannot do without, and so what a saved results file must hold. Files that are already saved must
   * keep opening, so nothing required is ever added: a report leaves out a newer event or metric where it is missing.
   */
  saved: { scenario: z.ZodRawShape; events: string[]; metrics: string[] };
}

interface KindDefinition<Name extends KindName, Fields extends Shape> extends KindFacts {
  kind: Name;
  /** What the kind answers, for editors. */
  about: string;
  /** The editions that have it, the default first. */
  editions?: readonly EditionNumber[];
  fields: Fields;
  /** Other names for those fields. */
  aliases?: Readonly<Record<string, string>>;
  /**
   * Checks what the fields mean together, and gives those that differ once resolved, such as units.
   * A field that could not be read is missing; its fault has been reported.
   */
  resolve(values: Partial<Values<Fields>>, place: InputPath, context: UnitContext): Partial<Own<Name>>;
  compile(scenario: ScenarioOf<Name>): Compiled;
}

/** One kind of scenario: how it is read, run, studied and saved. */
export interface Kind extends KindFacts {
  kind: KindName;
  keyFor: FieldsForm<Shape>["keyFor"];
  schema(): z.ZodType;
  /** The fields in their clean spelling. */
  read(typed: Record<string, unknown>, place: InputPath): Record<string, unknown>;
  /** It is a scenario only if no error has been reported. */
  resolve(values: Record<string, unknown>, place: InputPath, sources?: Sources): Scenario;
  compile(scenario: Scenario): Compiled;
}

const ALIASES = {
  title: "name",
  attackers: "attacker",
  defenders: "defender",
  catalogs: "catalogues",
  catalogue: "catalogues",
  catalog: "catalogues",
};

export function defineKind<Name extends KindName, Fields extends Shape>(own: KindDefinition<Name, Fields>): Kind {
  const { kind, about, starter, goal, saved, compile, editions = EDITION_NUMBERS } = own;
  const shape = {
    // It has been read already, to choose this schema.
    kind: required({ schema: () => z.literal(kind), read: () => kind }, about),
    name: optional(words, "A title for the report."),
    description: optional(prose, "A few lines for the report."),
    edition: defaulted(edition, editions[0], "The edition whose rules apply: 7, 6 or 3."),
    ...COMMON,
    ...own.fields,
  };
  const aliases = Object.fromEntries(Object.entries({ ...ALIASES, ...own.aliases }).filter(([, key]) => key in shape));
  const form = fields<Shape>(`${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind} scenario`, shape, { aliases });
  return {
    kind,
    starter,
    goal,
    saved,
    compile,
    keyFor: form.keyFor,
    schema: () => (form.schema() as z.ZodObject).extend({ $schema: z.string().optional() }),
    read: (typed, place) => form.readSome("unit" in shape ? withUnitGathered(typed, place) : typed, place),
    resolve({ catalogues, ...values }, place, sources) {
      const chosen = (values.edition ?? editions[0]) as EditionNumber;
      if (!editions.includes(chosen)) {
        place
          .at("edition")
          .error(`${kind} needs edition ${editions.join(" or ")}. Change the edition, or leave it out`);
      }
      if ((catalogues as string[] | undefined)?.length && !sources?.catalogues) {
        place.at("catalogues").error(`these catalogues have ${UNREAD}`);
      }
      const context = { edition: editions.includes(chosen) ? chosen : editions[0], sources };
      const resolved = Object.entries({ ...values, ...own.resolve(values as Partial<Values<Fields>>, place, context) });
      // In the order of the fields, so that a resolved scenario resolves to the same bytes.
      const keys = Object.keys(shape);
      return Object.fromEntries(resolved.sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b))) as object as Scenario;
    },
  };
}

/** `unit: Bloodletters` with `models: 10` beside it, not under it, can mean only one thing. */
function withUnitGathered(typed: Record<string, unknown>, place: InputPath): Record<string, unknown> {
  const entries = Object.entries(typed);
  const [key, unit] = entries.find(([each]) => fold(each) === "unit") ?? [];
  const own = isRecord(unit) ? unit : { unit };
  const beside = entries.filter(
    ([each]) => ["models", "upgrades", "roster", "effects"].includes(fold(each)) && !(each in own),
  );
  if (key === undefined || beside.length === 0 || Array.isArray(unit)) return typed;
  // A key in clean spelling keeps this origin; any other is placed at the unit.
  for (const [each] of beside) place.at("unit", each).typedAs(UP, each);
  const others = entries.filter((entry) => !beside.includes(entry));
  return { ...Object.fromEntries(others), [key]: { ...own, ...Object.fromEntries(beside) } };
}
