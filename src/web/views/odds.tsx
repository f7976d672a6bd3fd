import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { grouped } from "../../report/numbers.js";
import { Problems } from "../form/problems.js";
import { fieldsOf } from "../form/schema.js";
import { areCurrent, odds, report, sampled } from "../run/odds.js";
import { pins } from "../state/history.js";
import { canPin, isPinned, pin } from "../state/pins.js";
import { scenario } from "../state/reading.js";
import { draft } from "../state/text.js";
import { answerTab, dragging } from "../state/view.js";
import { TableCard } from "../table/table-card.js";
import { Dated } from "../widgets/dated.js";
import { Markup } from "../widgets/markup.js";

function Progress(): VNode | null {
  const wanted = scenario.value?.trials;
  const ran = areCurrent.value ? odds.latest.value : undefined;
  if (!wanted && odds.latest.value) return <p class="progress">The grey odds are from before the error.</p>;
  if (!wanted || odds.failure.value) return null;
  const isDone = ran?.whole && ran.results.trials === wanted;
  return (
    <div class="progress">
      <progress aria-label="Trials run" max={wanted} value={isDone ? wanted : sampled.value} />
      <span>
        {isDone ? `${grouped(wanted)} trials` : `${grouped(ran?.results.trials ?? 0)} of ${grouped(wanted)} trials`}
      </span>
      {!isDone && (
        <button type="button" class="link" onClick={() => (odds.busy.value ? odds.stop() : odds.start())}>
          {odds.busy.value ? "Stop" : "Run again"}
        </button>
      )}
    </div>
  );
}

/** The answer in a sentence, above whichever view is open. */
export function Answer(): VNode {
  const headline = odds.latest.value?.headline;
  // The sentence changes during a drag, and must not move the table from under the pointer.
  const box = useRef<HTMLDivElement>(null);
  const held = dragging.value ? { height: `${box.current?.getBoundingClientRect().height}px`, overflow: "hidden" } : {};
  return (
    <div class="headline" ref={box} style={held}>
      <Problems errorsOnly />
      <Dated fresh={areCurrent.value}>
        <p class="eyebrow">{headline?.eyebrow}</p>
        <h2 class="title">{headline?.title ?? (odds.busy.value ? "Rolling…" : "No odds yet")}</h2>
        <p class="answer" aria-live="polite" aria-busy={odds.busy.value}>
          {headline?.answer}
        </p>
      </Dated>
      {odds.failure.value && (
        <p class="callout error" role="alert">
          {odds.failure.value}
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" disabled={!canPin()} onClick={pin}>
          {isPinned() ? "Pinned" : "Pin this result"}
        </button>
        <Progress />
      </div>
    </div>
  );
}

function LastPin(): VNode | null {
  const last = pins.value.findLast((each) => each.scenario.kind === scenario.value?.kind);
  if (!last || isPinned()) return null;
  return (
    <p class="callout pinned">
      <b>{last.name}:</b> {last.answer}{" "}
      <button type="button" class="link" onClick={() => (answerTab.value = "Compare")}>
        Compare with now
      </button>
    </p>
  );
}

export function OddsView(): VNode {
  const data = draft.value;
  const { headline, results } = odds.latest.value ?? {};
  const drawn = report.latest.value;
  const isOfThisKind = drawn?.run.kind === results?.kind;
  return (
    <>
      {data && "table" in fieldsOf(data.kind) && <TableCard data={data} />}
      <LastPin />
      {results?.scenario.description && <p class="lead">{results.scenario.description}</p>}
      {headline && (
        <Dated fresh={areCurrent.value}>
          <Markup class="glance" markup={headline.opening} />
        </Dated>
      )}
      {report.failure.value && <p class="callout error">{report.failure.value}</p>}
      {drawn && isOfThisKind && (
        <Dated class="report" fresh={areCurrent.value && drawn.run === scenario.value}>
          <Markup markup={drawn.body} />
        </Dated>
      )}
    </>
  );
}
