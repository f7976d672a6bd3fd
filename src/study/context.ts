import { type Field, fields, optional, type Shape, type Values } from "../input/forms/fields.js";
import type { Form } from "../input/forms/form.js";
import { choice, prose, whole, words } from "../input/forms/scalars.js";
import { InputPath, type Locate } from "../input/input-path.js";
import { LIMITS } from "../input/limits.js";
import { formatProblem, InputError, type Problem } from "../input/problem.js";
import { type Assumption, worded } from "../kinds/assumptions.js";
import type { SmallPrint } from "../kinds/compiled.js";
import type { Scenario } from "../kinds/scenario.js";
import { METHOD_CHOICES } from "../results/methods.js";
import { ENGINE_VERSION, SCHEMA_VERSION } from "../results/results.js";
import type { Readings } from "../rules/readings.js";
import type { Unit } from "../rules/unit.js";
import type { Progress } from "../run/options.js";
import type { ScenarioDraft } from "../scenario/parse.js";
import type { Sources } from "../units/sources.js";
import { inThisThread, type MethodChoice, type Runner } from "./cell.js";
import type { Goal } from "./goal.js";
import { draftAt, type GivenScenario, Source } from "./source.js";

/** What every study can be told. */
export interface StudySpec {
  name?: string;
  description?: string;
  /** An event or metric, with `raise` or `lower` before it if the natural direction is not wanted. */
  goal?: string;
  trials?: number;
  seed?: string;
  method?: MethodChoice;
}

/** How a study reads the files that it names. Without this, it takes plain data only. */
export interface StudyFiles {
  scenario(file: string): Promise<ScenarioDraft>;
  /** The catalogues and rosters that this data names. It is from `file`, or else from the study itself. */
  sources(data: object, file?: string): Promise<Sources>;
}

export interface StudyOptions {
  /** Where cells run: in this thread by default. The choice never changes a result. */
  runner?: Runner;
  /** The total can rise while a search goes on. */
  onProgress?(progress: Progress): void;
  onWarning?(problem: Problem): void;
  signal?: AbortSignal;
  files?: StudyFiles;
  /** Without `files`: the catalogues and rosters that the study names, already read. */
  sources?: Sources;
  /** Gives problems a position in the text that the study came from. */
  locate?: Locate;
}

/** What every study's result has. It holds no time, host or worker count. */
export interface StudyResult<Name extends string> {
  schemaVersion: number;
  engineVersion: number;
  study: Name;
  name?: string;
  description?: string;
  kind: Scenario["kind"];
  edition: Scenario["edition"];
  goal: Goal;
  method: MethodChoice;
  /** For each variant, cell or matchup that is sampled. */
  trials: number;
  seed: string;
  /** How to read this study's figures. */
  notes: string[];
  /** The readings that can change its figures, leaving out any that it varies. */
  readings: Partial<Readings>;
  /** Those of the scenarios that it ran. */
  assumptions: string[];
  unmodelled: string[];
  /** Those of `unmodelled` that are rules of its units, and not of the game. */
  unmodelledOfUnits?: string[];
  warnings: string[];
}

const COMMON = {
  name: optional(words, "A title for the report."),
  description: optional(prose, "A few lines for the report."),
  goal: optional(words, 'An event or metric, such as attackerWins or "lower mishap".'),
  trials: optional(whole(1, LIMITS.trials), "Trials for each variant, cell or matchup."),
  seed: optional(words, "Any text. The same seed gives the same numbers."),
  method: optional(choice(METHOD_CHOICES), "monte-carlo (the default), exact, auto or reference."),
};

/** Leaves out what is said of these units by name, such as their orders, which holds against one opponent only. */
export const withoutOrders = (assumptions: Assumption[], units: readonly Unit[]): Assumption[] =>
  assumptions.filter(({ id, args }) => id !== "stated" || !units.some(({ name }) => `${args}`.includes(name)));

/** So many items of a study are under way at once: enough to keep many machines busy, and few enough to hold. */
const AT_ONCE = 256;

/** One study under way: what it was told, where its cells run, and the small print that it has met. */
export class StudyContext<Own extends Shape = Record<never, Field<unknown>>> {
  readonly place: InputPath;
  readonly spec: Values<typeof COMMON> & Values<Own>;
  readonly method: MethodChoice;
  private readonly runner: Runner;
  private readonly progress = { done: 0, total: 0 };
  private readonly assumptions: Assumption[] = [];
  private readonly unmodelled = new Set<string>();
  private readonly ofUnits = new Set<string>();
  private readonly warnings = new Set<string>();

  /** Throws `InputError` for a faulty `typed`. */
  constructor(
    noun: string,
    own: Own,
    typed: unknown,
    readonly options: StudyOptions,
  ) {
    this.place = InputPath.root({ locate: options.locate, onWarning: this.warn });
    const aliases = { title: "name", ...("units" in own && { unit: "units" }) };
    const form = fields(noun, { ...COMMON, ...own }, { aliases }) as Form<unknown>;
    this.spec = form.read(typed, this.place) as typeof this.spec;
    this.place.finish();
    this.method = this.spec.method ?? "monte-carlo";
    this.runner = options.runner ?? inThisThread(options.signal);
  }

  readonly run: Runner = (cell) => {
    this.options.signal?.throwIfAborted();
    return this.runner(cell);
  };

  /** Each warning is given once, however many variants cause it. */
  readonly warn = (problem: Problem): void => {
    if (this.warnings.has(problem.message)) return;
    this.warnings.add(problem.message);
    this.options.onWarning?.(problem);
  };

  /** Does the work for every item, counting progress, and gives the answers in the items' order. */
  async each<Item, Answer>(items: readonly Item[], work: (item: Item) => Promise<Answer>): Promise<Answer[]> {
    const answers: Answer[] = new Array(items.length);
    let next = 0;
    this.progress.total += items.length;
    const worker = async (): Promise<void> => {
      while (next < items.length) {
        const index = next++;
        answers[index] = await work(items[index]).catch((error) => {
          next = items.length;
          throw error;
        });
        this.progress.done++;
        this.options.onProgress?.({ ...this.progress });
      }
    };
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, items.length) }, worker));
    return answers;
  }

  /** Reads files for the study. A fault with no line of its own is placed where the study names the file. */
  async read<Value>(place: InputPath, reading: (files: StudyFiles) => Promise<Value>): Promise<Value> {
    const { files } = this.options;
    const position = place.position();
    if (!files)
      throw new InputError([{ path: place.path, message: "files cannot be read here. Give the data itself" }]);
    return reading(files).catch((error) => {
      if (!(error instanceof InputError) || position.line === undefined) throw error;
      const placed = (problem: Problem): Problem =>
        problem.line === undefined ? { ...position, message: formatProblem(problem) } : problem;
      throw new InputError(error.problems.map(placed));
    });
  }

  async sources(data: object, place: InputPath, file?: string): Promise<Sources | undefined> {
    return this.options.files ? this.read(place, (files) => files.sources(data, file)) : this.options.sources;
  }

  async source(given: GivenScenario, place: InputPath): Promise<Source> {
    const file = typeof given === "string" ? given : undefined;
    const { data, locate } =
      file === undefined ? draftAt(given, place, this.warn) : await this.read(place, (files) => files.scenario(file));

    return new Source(data, { sources: await this.sources(data, place, file), locate, onWarning: this.warn }, file);
  }

  note({ assumptions, unmodelled, warnings }: Omit<SmallPrint, "readingsUsed">, units: readonly Unit[]): void {
    for (const name of units.flatMap((unit) => unit.unmodelled)) this.ofUnits.add(name);
    this.assumptions.push(...assumptions);
    for (const name of unmodelled) this.unmodelled.add(name);
    for (const message of warnings) this.warn({ message });
  }

  /** `scenario` gives the kind, the edition, the trials and the seed. */
  result<Name extends string>(
    study: Name,
    scenario: Scenario,
    goal: Goal,
    notes: (string | false)[],
  ): StudyResult<Name> {
    const { name, description } = this.spec;
    const { kind, edition, trials, seed } = scenario;
    const used = this.assumptions.flatMap(({ id, args }) => (id === "reading" ? [args] : []));
    const readings = Object.entries(scenario.readings).filter(([name, value]) => {
      const values = used.filter(([other]) => other === name);
      return values.length > 0 && values.every(([, other]) => other === value);
    });
    return {
      ...{ schemaVersion: SCHEMA_VERSION, engineVersion: ENGINE_VERSION, study },
      ...(name !== undefined && { name }),
      ...(description !== undefined && { description }),
      ...{ kind, edition, goal, method: this.method, trials, seed },
      notes: notes.filter((note) => note !== false),
      readings: Object.fromEntries(readings),
      assumptions: worded(this.assumptions),
      unmodelled: [...this.unmodelled],
      ...(this.ofUnits.size > 0 && { unmodelledOfUnits: [...this.ofUnits] }),
      warnings: [...this.warnings],
    };
  }
}

/** `name`, or `name (2)` and so on where it is taken. The name is then taken too. */
export function untaken(name: string, taken: Set<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  taken.add(free);
  return free;
}
