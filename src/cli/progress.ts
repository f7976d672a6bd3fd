import { trialMeter } from "../engine/trial-meter.js";
import type { Progress } from "../run/options.js";
import type { Runner } from "../study/cell.js";

const BAR = 24;
const QUIET_MS = 400;
const REDRAW_MS = 100;
/** The pace is taken over the latest stretch of the run, at least this long, since the start is mostly warming up. */
const PACE_MS = 800;
/** A job that will take longer says so, even where no bar is drawn. */
const LONG_SECONDS = 60;
/** Until then a job is still making tables and warming up, and can seem many times longer than it is. */
const WARM_MS = 10_000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** How fast a count rises. */
class Pace {
  private marks: { at: number; count: number }[] = [];

  /** Per second, or 0 while that is not known. */
  given(count: number, at: number): number {
    if (count === 0) return 0;
    if (this.marks.length === 0) this.marks = [0, 1].map(() => ({ at, count }));
    else if (at - this.marks[1].at >= Math.max(PACE_MS, at / 3)) this.marks = [this.marks[1], { at, count }];
    const [from, latest] = this.marks;
    return at > PACE_MS * 2 && latest.at > from.at ? (1000 * (count - from.count)) / (at - from.at) : 0;
  }
}

/** Works out the time left from the steps done and from the trials played, and shows it on standard error. */
export class ProgressMeter {
  private readonly began = performance.now();
  private readonly paces = { steps: new Pace(), trials: new Pace() };
  private progress: Progress = { done: 0, total: 0 };
  private played = 0;
  /** The cells of a study that are under way, their trials, and the trials of those that have finished. */
  private readonly cells = { running: 0, trials: 0, finished: 0 };
  private updated = QUIET_MS;
  private announced = 0;
  private isDrawn = false;

  constructor(
    private readonly noun: "trials" | "steps",
    total: number,
  ) {
    this.progress.total = total;
  }

  readonly onProgress = (progress: Progress): void => {
    this.progress = progress;
    this.update();
  };

  onTrials(count: number): void {
    this.played += count;
    this.update();
  }

  /** A runner whose cells are counted, so that the time left is known before any has finished. */
  around(runner: Runner): Runner {
    return (cell) => {
      const { cells } = this;
      cells.running++;
      cells.trials += cell.scenario.trials;
      return runner(cell).finally(() => {
        cells.running--;
        cells.trials -= cell.scenario.trials;
        cells.finished += cell.scenario.trials;
      });
    };
  }

  erase(): void {
    if (this.isDrawn) process.stderr.write("\r\x1b[K");
    this.isDrawn = false;
  }

  private trialsLeft(): number {
    const { progress, cells, played } = this;
    if (this.noun === "trials") return progress.total - played;
    const each = cells.trials / cells.running || 0;
    return each * Math.max(cells.running, progress.total - progress.done) - Math.max(0, played - cells.finished);
  }

  private update(): void {
    const elapsed = performance.now() - this.began;
    if (elapsed - this.updated < REDRAW_MS) return;
    this.updated = elapsed;
    const { stderr } = process;
    const { total } = this.progress;
    const done =
      this.noun === "trials" ? Math.max(this.progress.done, Math.min(total, this.played)) : this.progress.done;
    const steps = this.paces.steps.given(done, elapsed);
    const trials = this.paces.trials.given(this.played, elapsed);
    // Cells that are solved, or that run on other machines, play no trials here.
    const left = trials > 0 ? this.trialsLeft() / trials : steps > 0 ? (total - done) / steps : 0;
    const doubt = Math.max(1, WARM_MS / elapsed) ** 2;
    if (left > Math.max(LONG_SECONDS * doubt, 3 * this.announced)) {
      this.erase();
      this.announced = left;
      console.error(`At this pace it will take about ${duration(left)}. Ctrl-C stops it.`);
    }
    if (!stderr.isTTY || total === 0) return;
    const bar = "█".repeat(Math.floor((done / total) * BAR)).padEnd(BAR, "░");
    const share = `${Math.floor((done / total) * 100)}% of ${total.toLocaleString("en")} ${this.noun}`;
    const line = `${bar} ${share}${left > 0 ? `, ${duration(left)} left` : ""}`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    this.isDrawn = true;
  }
}

/** Shows the progress of `work`, unless it is over at once. `total` stands until the work reports its own. */
export async function withProgress<Value>(
  noun: "trials" | "steps",
  work: (meter: ProgressMeter) => Promise<Value>,
  total = 0,
): Promise<Value> {
  const meter = new ProgressMeter(noun, total);
  trialMeter.onTrials = (count) => meter.onTrials(count);
  try {
    return await work(meter);
  } finally {
    trialMeter.onTrials = undefined;
    meter.erase();
  }
}
