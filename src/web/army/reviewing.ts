import { computed, signal } from "@preact/signals";
import type { Change } from "../../review/changes.js";
import { applyEdit } from "../../review/edits.js";
import type { Review, ReviewSpec } from "../../review/review.js";
import type { Progress } from "../../run/options.js";
import { gamesPool, reviewPool } from "../run/pool.js";
import { Work } from "../run/work.js";
import { saved } from "../state/saved.js";
import type { DrawnReview, FromReview, ToReview } from "../worker/armies.js";
import { readings, rewrite } from "./reading.js";
import { PASTED, setup } from "./setup.js";

/** A review waits this long, in case the list is still being typed. */
const PAUSE_MS = 500;
const MOST_KEPT = 8;

/** How the games are played, and against whom. It is absent while a pasted opponent cannot be read. */
const match = computed((): string | undefined => {
  const { against, mission, games, seed } = setup.value;
  const enemy = against === PASTED ? readings.enemy.latest.value?.army : against;
  if (enemy === undefined) return undefined;
  return JSON.stringify({ against: enemy || undefined, mission, games: games || undefined, seed: seed || undefined });
});

/** What is to be reviewed, as text, so that an edit that changes no unit restarts nothing. */
export const question = computed((): string | undefined => {
  const army = readings.list.latest.value?.army;
  return army && match.value && JSON.stringify({ army, ...JSON.parse(match.value) });
});

export const progress = signal<Progress>({ done: 0, total: 0 });

const finished = new Map<string, DrawnReview>();

/** One worker conducts the review and draws it. Its cells pass through the page to the others. */
export const reviewing = new Work<DrawnReview & { asked: string }>(async (signal, give) => {
  const asked = question.value;
  progress.value = { done: 0, total: 0 };
  if (!asked) return;
  const known = finished.get(asked);
  if (known) return give({ ...known, asked });
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  signal.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  const send = (message: ToReview): void => port.postMessage(message);
  let isOver = false;
  port.onmessage = async ({ data }: MessageEvent<FromReview>) => {
    if (isOver || signal.aborted) return;
    if ("partial" in data) give({ ...data.partial, asked });
    else if ("progress" in data) progress.value = data.progress;
    else {
      const outcome = gamesPool.run(signal, "outcomeOf", data.cell);
      send({
        id: data.id,
        ...(await outcome.then(
          (value) => ({ value }),
          (error) => ({ error: String(error.message) }),
        )),
      });
    }
  };
  signal.addEventListener("abort", () => send({ stop: true }));
  const whole = await reviewPool.run(signal, "reviewed", JSON.parse(asked) as ReviewSpec, port2).finally(() => {
    isOver = true;
  });
  finished.set(asked, whole);
  if (finished.size > MOST_KEPT) finished.delete([...finished.keys()][0]);
  give({ ...whole, asked });
});

/** The review so far of the list as it stands. */
export const present = computed(() =>
  reviewing.latest.value?.asked === question.value ? reviewing.latest.value : undefined,
);

/** An earlier list and how it did, to set beside the present one. */
export interface Baseline extends Pick<Review, "wins" | "points"> {
  outcomes: Pick<Review["outcomes"][number], "opponent" | "wins">[];
  list: string;
  match: string;
  change?: string;
}

const kept = saved<Baseline | false>("baseline", false, { scope: "session" });

/** Games of another mission or opponent are no comparison. */
export const baseline = computed(() => (kept.value && kept.value.match === match.value ? kept.value : undefined));

export function keepBaseline({ wins, points, outcomes }: Review, change?: string, list = setup.value.list): void {
  const brief = outcomes.map(({ opponent, wins }) => ({ opponent, wins }));
  kept.value = { wins, points, outcomes: brief, list, match: match.value ?? "", change };
}

export function dropBaseline(): void {
  kept.value = false;
}

export async function tryChange(review: Review, { edit, label }: Change): Promise<void> {
  const { list, text } = readings.list.latest.value ?? {};
  if (list && text === setup.value.list && (await rewrite(applyEdit(list, edit)))) keepBaseline(review, label, text);
}
