import { drawn } from "../../report/charts/draw.js";
import { renderReport, reportBody, reportOpening } from "../../report/render.js";
import { resultView } from "../../report/view.js";
import type { Results } from "../../results/results.js";
import { alternativesOf } from "../../study/alternatives.js";

/** The part of a report that is drawn on every edit. */
export interface Headline {
  eyebrow: string;
  title: string;
  answer: string;
  /** The markup of the odds and the averages. */
  opening: string;
}

export async function headlineOf(results: Results): Promise<Headline> {
  const view = resultView(results);
  const { topic, edition, title, answer } = view;
  return { eyebrow: `${topic} · ${edition}`, title, answer, opening: await drawn(reportOpening(results, view)) };
}

/** The alternatives take a while, so a body is first drawn without them. */
export async function bodyOf(results: Results, compared = false): Promise<string> {
  const alternatives = compared ? await alternativesOf(results) : undefined;
  return drawn(reportBody(results, resultView(results), { alternatives }));
}

export async function reportOf(results: Results): Promise<string> {
  return renderReport(results, { alternatives: await alternativesOf(results) });
}
