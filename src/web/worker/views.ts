import { drawn } from "../../report/charts/draw.js";
import { oddsChart } from "../../report/charts/odds.js";
import { card, html } from "../../report/html.js";
import { renderReport } from "../../report/render.js";
import { resultView } from "../../report/view.js";
import type { Results } from "../../results/results.js";

/** The part of a report that is drawn on every edit. */
export interface Headline {
  eyebrow: string;
  title: string;
  answer: string;
  method: string;
  averages: { label: string; mean: string; interval: string }[];
  /** The markup of the odds charts. */
  cards: string;
}

export async function headlineOf(results: Results): Promise<Headline> {
  const { topic, edition, title, answer, method, measures, odds, figures } = resultView(results);
  const averages = measures
    .filter(({ headline }) => headline)
    .map(({ label, metric }) => ({ label, mean: figures.mean(metric), interval: figures.meanInterval(metric) }));
  const cards = await drawn(html`${odds.map((group) => card(group.heading, oddsChart(group, figures)))}`);
  return { eyebrow: `${topic} · ${edition}`, title, answer, method, averages, cards };
}

export function reportOf(results: Results): Promise<string> {
  return renderReport(results);
}
