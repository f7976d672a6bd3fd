import type { VNode } from "preact";
import { html } from "../../report/html.js";
import { share, shareRange } from "../../report/review/games.js";
import { tableHtml } from "../../report/table.js";
import { capitalised } from "../../report/text.js";
import type { Review } from "../../review/review.js";
import type { Estimate } from "../../stats/estimates.js";
import { assets } from "../assets.js";
import { Markup } from "../widgets/markup.js";
import { readings } from "./reading.js";
import {
  type Baseline,
  baseline,
  dropBaseline,
  keepBaseline,
  present,
  progress,
  question,
  reviewing,
  tryChange,
} from "./reviewing.js";
import { changeSetup, openList, setup } from "./setup.js";

const PARTS = {
  games: "Playing the games",
  worth: "Valuing each unit",
  matchups: "Matching unit against unit",
  changes: "Trying changes",
};

/** The first sentence, or what stands in its way. */
export function headline(): string {
  if (question.value)
    return (
      present.value?.answer ??
      (reviewing.busy.value ? "The first games are being played." : "No games have been played.")
    );
  if (setup.value.list.trim() === "") return "Paste a list to see what it is good and bad at.";
  if (!readings.list.fresh.value) return "Reading the list…";
  if (!readings.list.latest.value?.army) return "The review starts once the list is mended.";
  return `The review starts once the opponent's list is ${setup.value.enemy.trim() === "" ? "pasted" : "mended"}.`;
}

function Progress(): VNode | null {
  const review = present.value?.review;
  const pending = review?.pending ?? ["games"];
  if (!question.value || reviewing.failure.value) return null;
  if (review && pending.length === 0)
    return <p class="progress">{review.games.toLocaleString("en")} games against each army</p>;
  const part = (["games", "worth", "matchups", "changes"] as const).find((each) => pending.includes(each)) ?? "games";
  const { done, total } = progress.value;
  const isBusy = reviewing.busy.value;
  return (
    <div class="progress">
      {isBusy && <progress aria-label="The review is running" {...(done > 0 && { max: total + 1, value: done })} />}
      <span>{isBusy ? `${PARTS[part]}…` : "Stopped"}</span>
      <button type="button" class="link" onClick={() => (isBusy ? reviewing.stop() : reviewing.start())}>
        {isBusy ? "Stop" : "Run again"}
      </button>
    </div>
  );
}

const chance = (wins?: Estimate): string => (wins ? `${share(wins.value)} (${shareRange(wins)})` : "…");

/** Whether the wins differ by more than their intervals allow. Both lists met the same dice, so this errs towards "no". */
function verdictOn(before: Estimate, now: Estimate): string {
  const reach = Math.hypot(before.high - before.low, now.high - now.low) / 2;
  const change = now.value - before.value;
  const verdict =
    Math.abs(change) <= reach
      ? "That is within the luck of the dice."
      : `That is clearly ${change > 0 ? "better" : "worse"}.`;
  return `It now wins ${share(now.value)} of its games, and won ${share(before.value)} before. ${verdict}`;
}

function Comparison({ before, now }: { before: Baseline; now?: Review }): VNode {
  const wins = now?.pending.includes("games") ? undefined : now?.wins;
  const each = before.outcomes.map(({ opponent, wins }) => [
    opponent,
    chance(wins),
    chance(now?.outcomes.find((other) => other.opponent === opponent)?.wins),
  ]);
  const rows = each.length > 1 ? [["All", chance(before.wins), chance(wins)], ...each] : each;
  const isSame = before.list === setup.value.list;
  const lead = isSame
    ? "Edit the list, and its wins are set beside these."
    : wins && before.wins
      ? verdictOn(before.wins, wins)
      : "The changed list is being played.";
  return (
    <section class="card comparison" aria-label="Before and after">
      <h3>{before.change ?? "Before and after"}</h3>
      <p>{lead}</p>
      <Markup
        markup={html`${tableHtml({ columns: ["Wins against", "Before", "Now"], rows, left: [0] })}`.parts.join("")}
      />
      <div class="buttons">
        <button type="button" onClick={dropBaseline}>
          {isSame ? "Stop comparing" : "Keep the change"}
        </button>
        {!isSame && (
          <button
            type="button"
            onClick={() => {
              changeSetup({ list: before.list });
              dropBaseline();
            }}
          >
            Go back
          </button>
        )}
      </div>
    </section>
  );
}

function Changes({ review }: { review: Review }): VNode | null {
  const changes = [...review.changes, ...review.unclearChanges.filter(({ gain }) => gain.high >= 0)];
  if (changes.length === 0 || !readings.list.latest.value?.list) return null;
  return (
    <section class="card changes" aria-label="Changes to try">
      <h3>Changes to try</h3>
      {changes.map((change) => (
        <div class="row" key={change.label}>
          <p>
            {change.label}{" "}
            <small>
              {review.changes.includes(change) ? "Helps" : "Unclear"}. Wins {chance(change.wins)}
            </small>
          </p>
          <button type="button" aria-label={`Try it: ${change.label}`} onClick={() => tryChange(review, change)}>
            Try it
          </button>
        </div>
      ))}
    </section>
  );
}

export function Advice(): VNode {
  const now = present.value;
  // The last review stays in sight, greyed, until the first games of the next are in.
  const shown = now ?? (question.value ? reviewing.latest.value : undefined);
  const isRead = readings.list.latest.value?.text === setup.value.list;
  const canCompare = isRead && now && !now.review.pending.includes("games") && !baseline.value;
  return (
    <>
      <div class="headline">
        <p class="eyebrow">Army review · 7th edition</p>
        <h2 class="title">{now?.title ?? readings.list.latest.value?.army?.name ?? "Paste a list, get advice"}</h2>
        <p class="answer" aria-live="polite" aria-busy={reviewing.busy.value}>
          {headline()}
        </p>
        {reviewing.failure.value && (
          <p class="callout error" role="alert">
            {capitalised(reviewing.failure.value.replace(/^\w+: /, ""))}
          </p>
        )}
        {setup.value.list.trim() === "" && (
          <>
            <p class="lead">
              Your army plays whole games against Space Marines, Eldar, Necrons and Orks, or against a list that you
              paste. The review says why it loses, what each unit is worth, and which changes help. Nothing leaves this
              page.
            </p>
            <ExampleButton />
          </>
        )}
        {question.value && (
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={!canCompare}
              onClick={() => now && keepBaseline(now.review)}
            >
              Compare my next edit
            </button>
            <Progress />
          </div>
        )}
      </div>
      {baseline.value && <Comparison before={baseline.value} now={isRead ? now?.review : undefined} />}
      {now && <Changes review={now.review} />}
      {shown && (
        <div class={`report study ${now ? "" : "stale"}`} inert={!now}>
          <Markup markup={shown.body} />
        </div>
      )}
    </>
  );
}

export function ExampleButton(): VNode {
  return (
    <button type="button" onClick={() => openList({ list: assets.list })}>
      Try an example list
    </button>
  );
}
