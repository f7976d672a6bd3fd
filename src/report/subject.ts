import { fold } from "../input/names.js";
import { IndependentCharacter } from "../rules/special/defending.js";
import { countModels, isVehicle, type Unit } from "../rules/unit.js";
import { listed } from "../rules/words.js";
import { shortened } from "./columns.js";
import { NOT_SEEN } from "./numbers.js";
import { capitalised, printable } from "./text.js";

/** A unit or a side as the subject of a sentence. */
export interface Subject {
  /** `the Pink Horrors`, `Skarbrand`. */
  phrase: string;
  /** With its size: `16 Pink Horrors`, `the Assault Squad of 10`. */
  sized: string;
  /** For a chart, with no article. */
  label: string;
  plural: boolean;
}

const PHRASE_COLUMNS = 60;

/** Lone models whose names say what they are, not who. */
const RANKS =
  /^(?:daemon prince|herald|bloodthirster|lord of change|great unclean one|keeper of secrets|exalted flamer)\b|\b(?:captain|librarian|farseer|overlord|cryptek|warboss|painboy|tyrant|wraithknight|riptide)$/i;

/** Judged by the head noun: `Bloodletters of Khorne` and `Guardsmen` are plural, `Herald of Chaos` is not. */
export function soundsPlural(name: string): boolean {
  const noun = name.split(/ (?:of|with|on|in) | ?[(,[]| [A-Z\d]+$/)[0].trim();
  return /(?:[^siu]s|z|men|children|spawn)$/i.test(noun) && !/(?:chaos|kairos)$/i.test(noun);
}

/** A character that has joined a unit is named beside it, and is not counted as one of its models. */
function ofUnit(unit: Unit, role: string): Subject {
  const joined = unit.models.filter(({ rules }) => rules.includes(IndependentCharacter.name));
  const own = unit.models.filter((group) => !joined.includes(group));
  if (joined.length === 0 || own.length === 0) return ofModels(unit, role);
  const subject = ofModels({ ...unit, models: own }, role);
  const company =
    joined.length > 2
      ? `${countModels({ ...unit, models: joined })} characters`
      : listed(joined.map((group) => ofModels({ ...unit, name: group.name, models: [group] }, "").sized));
  return { ...subject, sized: `${subject.sized} with ${company}` };
}

function ofModels(unit: Unit, role: string): Subject {
  const full = printable(unit.name).trim();
  const name = shortened(full.replace(/^the /i, ""), PHRASE_COLUMNS);
  const count = countModels(unit);
  const many = soundsPlural(full);
  const label = capitalised(`${role}${name}`);
  if (count === 1) {
    // A lone model's name may be a proper name, which takes no article.
    const titled = role !== "" || /^the /i.test(full) || RANKS.test(full) || (isVehicle(unit) && !/ the /.test(full));
    const phrase = many ? `the lone ${role}${name} model` : titled ? `the ${role}${name}` : name;
    return { phrase, sized: phrase, label: many ? `${label} model` : label, plural: false };
  }
  const phrase = `the ${role}${name}`;
  const sized = many ? `${count} ${role}${name}` : `${phrase} (${count} models)`;
  return { phrase, sized, label, plural: many };
}

function ofSide(units: Unit[], crowd: string, role: string): Subject {
  if (units.length === 1) return ofUnit(units[0], role);
  const [first, second] = units.map((unit) => ofUnit(unit, role));
  const whole = (phrase: string, sized: string): Subject => ({ phrase, sized, label: crowd, plural: true });
  if (units.every(({ name }) => fold(name) === fold(units[0].name))) {
    const sized = `${units.length} ${role}units of ${shortened(printable(units[0].name), PHRASE_COLUMNS)}`;
    return whole(`the ${sized}`, sized);
  }
  if (units.length === 2) return whole(`${first.phrase} and ${second.phrase}`, `${first.sized} and ${second.sized}`);
  const rest = `and ${units.length - 1} other units`;
  return whole(`${first.phrase} ${rest}`, `${first.sized} ${rest}`);
}

export function subjectOf(unit: Unit): Subject {
  return ofUnit(unit, "");
}

/** Both sides, told apart by their roles where their names would not do it. */
export function subjectsOf(sides: { attacker: Unit[]; defender: Unit[] }): { attacker: Subject; defender: Subject } {
  const named = (attacking: string, defending: string): { attacker: Subject; defender: Subject } => ({
    attacker: ofSide(sides.attacker, "Attackers", attacking),
    defender: ofSide(sides.defender, "Defenders", defending),
  });
  const plainly = named("", "");
  const { attacker, defender } = plainly;
  const mirrored = fold(attacker.label) === fold(defender.label) || fold(attacker.phrase) === fold(defender.phrase);
  return mirrored ? named("attacking ", "defending ") : plainly;
}

/** A verb phrase, given in the plural, in agreement with its subject: `win` or `wins`, `are lost` or `is lost`. */
export function agreeing({ plural }: Pick<Subject, "plural">, verb: string): string {
  return plural
    ? verb
    : verb.replace(/^\w+/, (word) => (word === "are" ? "is" : word + (/s$/.test(word) ? "es" : "s")));
}

/** `wins 56.6% of the time`, `never wins`, `is always wiped out`. */
export function howOften(
  subject: Pick<Subject, "plural">,
  verb: string,
  chance: string,
  tail = " of the time",
): string {
  const agreed = agreeing(subject, verb);
  if (chance === NOT_SEEN) return `${agreed} in none of the trials`;
  if (chance.endsWith("%")) return `${agreed} ${chance}${tail}`;
  return agreed.replace(/^(is |are )?/, `$1${chance} `);
}
