import type { VNode } from "preact";
import type { Path } from "../../input/problem.js";
import { readRule, SPECIAL_RULES } from "../../rules/special/catalogue.js";
import { isTakenAway } from "../../rules/special/rule-set.js";
import { valueAt } from "../state/data.js";
import { type Change, change, draft } from "../state/text.js";
import { type Chip, Chips } from "../widgets/chips.js";
import { fieldsAt } from "./schema.js";

const listAt = (path: Path): string[] => (valueAt(draft.value, path) ?? []) as string[];
const listing = (path: Path, rules: string[]): Change => [path, rules.length > 0 ? rules : undefined];

/** Gives a rule to the models at `path`. If their unit has had it taken away, it is given back too. */
export function addRule(typed: string, path: Path, unitPath: Path): string | undefined {
  const [rules, without] = [
    [...path, "rules"],
    [...unitPath, "without"],
  ];
  const rule = readRule(typed);
  const rest = listAt(without).filter((name) => !("text" in rule && isTakenAway(rule, [name])));
  return change(
    listing(rules, [...listAt(rules), typed]),
    ...(rest.length < listAt(without).length ? [listing(without, rest)] : []),
  );
}

/** The rules of some models. Those that a unit `had` anyway can be taken away, and given back. */
export function RuleList({ path, unitPath = path, had = [] }: { path: Path; unitPath?: Path; had?: string[] }): VNode {
  const [added, without] = ["rules", "without"].map((key) => listAt([...path, key]));
  const drop = (key: string, rule: string): void =>
    void change(
      listing(
        [...path, key],
        listAt([...path, key]).filter((each) => each !== rule),
      ),
    );
  const canTakeAway = "without" in fieldsAt(draft.value?.kind, path);
  const takeAway = (rule: string): void => void change(listing([...path, "without"], [...without, rule]));
  const held = [...new Set([...had, ...added])]
    .filter((text) => !without.includes(text))
    .map((text): Chip => {
      if (added.includes(text)) return { text, changed: true, onClick: () => drop("rules", text) };
      return { text, onClick: canTakeAway ? () => takeAway(text) : undefined };
    });
  const struck = without.map((text) => ({ text, changed: true, struck: true, onClick: () => drop("without", text) }));
  return (
    <Chips
      label="Special rules"
      name="A rule to add"
      chips={[...held, ...struck]}
      suggestions={SPECIAL_RULES.map(({ name }) => name)}
      onAdd={(typed) => addRule(typed, path, unitPath)}
    />
  );
}
