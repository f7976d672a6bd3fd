import { drawn } from "../../report/charts/draw.js";
import { renderReport, reportBody, reportOpening } from "../../report/render.js";
import { resultView } from "../../report/view.js";
import type { Results } from "../../results/results.js";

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

export const bodyOf = (results: Results): Promise<string> => drawn(reportBody(results, resultView(results)));

export const reportOf = (results: Results): Promise<string> => renderReport(results);
