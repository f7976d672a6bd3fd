import { few } from "../../rules/words.js";
import type { Estimate } from "../../stats/estimates.js";
import { sumBy } from "../../stats/sum.js";
import type { SplitReading } from "../../study/alternatives.js";
import type { Goal, Verdict } from "../../study/goal.js";
import type { Frontage } from "../../study/matchups/arena.js";
import { percent, withAside } from "../numbers.js";
import type { Colour } from "../style.js";

export const VERDICTS: Record<Verdict, { word: string; colour: Colour }> = {
  better: { word: "better", colour: "good" },
  worse: { word: "worse", colour: "bad" },
  "too-close": { word: "too close", colour: "neutral" },
};

/** Prints a set of estimates alike, to the decimal place that their intervals can stand behind. */
export class Scale {
  private readonly factor: number;
  private readonly decimals: number;

  constructor(
    private readonly type: Goal["type"],
    estimates: Estimate[],
  ) {
    this.factor = type === "event" ? 100 : 1;
    const widest = estimates.reduce((most, { low, high }) => Math.max(most, high - low), 0) * this.factor;
    const largest = estimates.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0) * this.factor;
    const enough = largest >= 10 ? 1 : largest >= 0.1 ? 2 : 3;
    this.decimals =
      widest >= 5 ? Math.min(1, enough) : widest >= 0.25 ? 1 : widest >= 0.05 ? Math.min(2, enough + 1) : enough;
  }

  /** A chance is never rounded to 0 or to 100. */
  value(value: number): string {
    return this.type === "event" ? percent(value, this.decimals) : this.bare(value);
  }

  private bare(value: number, round = Math.round): string {
    const scale = Number(`1e${this.decimals}`);
    return (round(Number((value * this.factor * scale).toFixed(6))) / scale + 0).toFixed(this.decimals);
  }

  /** With its sign. That of a chance is in percentage points. */
  change(value: number, round = Math.round): string {
    const text = this.bare(value, round);
    return Number(text) > 0 ? `+${text}` : text;
  }

  /** The size of a change, for a sentence. */
  size(value: number): string {
    const text = this.bare(Math.abs(value));
    const figure = Number(text) === 0 ? `under ${this.bare(Math.abs(value), Math.ceil)}` : text;
    return this.type === "event" ? `${figure} percentage points` : figure;
  }

  /** Rounded outward; empty when exact. */
  interval({ low, high }: Estimate): string {
    if (low === high) return "";
    return `${this.bare(low, Math.floor)} to ${this.bare(high, Math.ceil)}${this.type === "event" ? "%" : ""}`;
  }

  changeInterval({ low, high }: Estimate): string {
    return low === high ? "" : `${this.change(low, Math.floor)} to ${this.change(high, Math.ceil)}`;
  }

  full(estimate: Estimate): string {
    return withAside(this.value(estimate.value), this.interval(estimate));
  }

  fullChange(estimate: Estimate): string {
    return withAside(this.change(estimate.value), this.changeInterval(estimate));
  }
}

/** The first of some ranked estimates, with every other whose interval meets its own. */
export function leadersOf<Some extends Estimate>(ranked: Some[]): Some[] {
  return ranked.filter(({ low, high }) => low <= ranked[0].high + 1e-9 && high >= ranked[0].low - 1e-9);
}

export function fieldPhrase(field: { name: string }[]): string {
  return field.length > 2 ? `a field of ${field.length} opponents` : few(field.map(({ name }) => name));
}

/** Of the Horrors in a unit that an Instability test removes. */
const SPLITS: Record<SplitReading, string> = {
  slainEarlier: "only those slain earlier split",
  none: "none of them split",
  allButBanished: "all split unless Banished",
};

/** The figures under the other readings of Split, from a phrase for each unit that has them. */
export function splitFinding<Other extends { reading: SplitReading }>(
  units: { name: string; otherSplitReadings?: Other[] }[],
  phraseOf: (name: string, other: Other) => string,
): string[] {
  const having = units.flatMap(({ name, otherSplitReadings: others }) => (others ? { name, others } : []));
  return (having[0]?.others ?? []).map(({ reading }, at) => {
    const phrases = having.map(({ name, others }) => phraseOf(name, others[at]));
    return `If instead ${SPLITS[reading]}: ${few(phrases, 4)}.`;
  });
}

/** How much the frontage moves a ranking. */
export function frontageFinding(
  frontage: Frontage,
  ranking: { name: string; rank: number; everyModelFighting?: { rank: number } }[],
): string | false {
  const moves = ranking.flatMap(({ name, rank, everyModelFighting: wide }) =>
    wide ? [{ name, rank, to: wide.rank }] : [],
  );
  if (moves.length === 0) return frontage !== "all" && `The frontage of ${frontage} holds no model back.`;
  const distance = ({ rank, to }: (typeof moves)[number]): number => Math.abs(rank - to);
  const farthest = moves.reduce((most, move) => (distance(move) > distance(most) ? move : most));
  const opening = `At most ${frontage} models of a unit fight. If every model fought,`;
  if (distance(farthest) === 0) return `${opening} the order would be the same.`;
  const average = sumBy(moves, distance) / moves.length;
  const first = moves.find(({ to }) => to === 1) as typeof farthest;
  return (
    `${opening} ranks would move by ${average.toFixed(1)} places on average, and ${farthest.name} most, ` +
    `from ${farthest.rank} to ${farthest.to}; ${first.name} would ${first.rank === 1 ? "still be" : "be"} first.`
  );
}
