import type { Progress } from "../run/options.js";

const BAR = 24;
const QUIET_MS = 400;
const REDRAW_MS = 100;

function timeLeft(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function progressLine({ done, total }: Progress, seconds: number, noun: string): string {
  const share = done / total;
  const bar = "█".repeat(Math.floor(share * BAR)).padEnd(BAR, "░");
  return `${bar} ${Math.floor(share * 100)}% of ${total.toLocaleString("en")} ${noun}, ${timeLeft(seconds / share - seconds)} left`;
}

/** Shows a bar on standard error while `work` runs, if that is a terminal and the work is not over at once. */
export async function withProgress<Value>(
  noun: string,
  work: (onProgress: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  const { stderr } = process;
  const began = performance.now();
  let drawn = 0;
  const onProgress = (progress: Progress): void => {
    const elapsed = performance.now() - began;
    if (!stderr.isTTY || elapsed < QUIET_MS || elapsed - drawn < REDRAW_MS || progress.done === 0) return;
    drawn = elapsed;
    stderr.write(`\r${progressLine(progress, elapsed / 1000, noun).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  };
  try {
    return await work(onProgress);
  } finally {
    if (drawn > 0) stderr.write("\r\x1b[K");
  }
}
