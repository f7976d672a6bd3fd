import { armyYaml } from "../../battlescribe/roster/yaml.js";
import { InputError } from "../../input/problem.js";
import { legalityOf } from "../../list/legal.js";
import type { ArmyList } from "../../list/list.js";
import { readList } from "../../list/read.js";
import { isBattleScribe, textRoster } from "../../list/roster.js";
import { writeList } from "../../list/write.js";
import { isArmyYaml } from "../../list/yaml.js";
import { drawn } from "../../report/charts/draw.js";
import { answerOf } from "../../report/review/games.js";
import { renderReview, reviewBody } from "../../report/review/render.js";
import { titleOf } from "../../report/review/view.js";
import { type Review, type ReviewSpec, review } from "../../review/review.js";
import { counted } from "../../rules/words.js";
import type { Progress } from "../../run/options.js";
import { type Cell, type Runner, runCell } from "../../study/cell.js";
import type { Army, Catalogues, ListLine, Skipped } from "../../units/sources.js";
import { cataloguesIn, contentsOf, rosterIn } from "./sources.js";

/** A pasted list, as far as it could be read. */
export interface ReadArmy {
  text: string;
  lines: ListLine[];
  /** These are absent while any line is in doubt. The army lacks its `lines`, which do not change its games. */
  army?: Army;
  list?: ArmyList;
  legality?: string;
  /** What is wrong with the text as a whole. */
  problem?: string;
}

const cataloguesOf = async (files: File[]): Promise<Catalogues | undefined> =>
  files.length > 0 ? cataloguesIn(files) : undefined;

export async function armyIn(text: string, files: File[]): Promise<ReadArmy> {
  if (text.trim() === "") return { text, lines: [], list: { units: [] } };
  let lines: ListLine[] = [];
  try {
    const catalogues = await cataloguesOf(files);
    lines = isArmyYaml(text) ? [] : readList(text, { catalogues }).lines;
    if (lines.some(({ doubts }) => doubts.length > 0)) return { text, lines };
    const { lines: _, ...army } = textRoster(text, "Unnamed list", { catalogues }).army();
    const { list, faults = [] } = army;
    return { text, lines, army, list, legality: list && legalityOf(list, faults) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const problems = error.problems.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
    return { text, lines, problem: problems.join("\n") };
  }
}

/** A list as text. What its old text had and the games leave out stays as comments. */
export async function listText(list: ArmyList, skipped: Skipped[], files: File[]): Promise<string> {
  if (list.units.length === 0) return "";
  const comments = skipped.map(({ name, points }) => `// ${name} (${counted(points, "point")})\n`);
  return [writeList(list, { edition: 7, sources: { catalogues: await cataloguesOf(files) } }), ...comments].join("");
}

/** A file as the text of a list. BattleScribe's own is written out as `import` would write it. */
export async function listInFile(file: File): Promise<string> {
  if (isBattleScribe(await contentsOf(file))) return armyYaml((await rosterIn(file)).army());
  const text = await file.text();
  if (text.includes("\0"))
    throw new InputError([{ file: file.name, message: "this is not UTF-8 text. Save the list as UTF-8" }]);
  return text;
}

export interface DrawnReview {
  review: Review;
  title: string;
  answer: string;
  /** The markup of all that follows the answer. */
  body: string;
}

export type FromReview = { id: number; cell: Cell } | { progress: Progress } | { partial: DrawnReview };
export type ToReview = { id: number; value?: unknown; error?: string } | { stop: true };

async function drawnReview(result: Review): Promise<DrawnReview> {
  return { review: result, title: titleOf(result), answer: answerOf(result), body: await drawn(reviewBody(result)) };
}

/** Conducts a review. Its cells, its progress and its parts go out through a port as they come. */
export async function reviewed(spec: ReviewSpec, port: MessagePort): Promise<DrawnReview> {
  const send = (message: FromReview): void => port.postMessage(message);
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  const stopping = new AbortController();
  port.onmessage = ({ data }: MessageEvent<ToReview>) => {
    if ("stop" in data) {
      stopping.abort();
      for (const { reject } of waiting.values()) reject(stopping.signal.reason);
    } else if (data.error === undefined) waiting.get(data.id)?.resolve(data.value as never);
    else waiting.get(data.id)?.reject(new Error(data.error));
  };
  const runner: Runner = (cell) =>
    new Promise((resolve, reject) => {
      send({ id: waiting.size, cell });
      waiting.set(waiting.size, { resolve, reject });
    });
  let drawing = Promise.resolve();
  const onPartial = (partial: Review): void => {
    if (partial.pending.length > 0) drawing = drawing.then(async () => send({ partial: await drawnReview(partial) }));
  };
  const onProgress = (progress: Progress): void => send({ progress });
  const whole = await review(spec, { runner, signal: stopping.signal, onPartial, onProgress });
  await drawing;
  return drawnReview(whole);
}

export const outcomeOf = (cell: Cell): Promise<unknown> => runCell(cell);

export const reviewReportOf = (result: Review, command: string): Promise<string> => renderReview(result, { command });
