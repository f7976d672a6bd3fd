import type { VNode } from "preact";
import { ScenarioForm } from "./form/scenario-form.js";
import { YamlEditor } from "./form/yaml-editor.js";
import { areCurrent, odds } from "./run/odds.js";
import { pins } from "./state/history.js";
import { notice } from "./state/notice.js";
import { reading } from "./state/reading.js";
import { answerTab, editorTab, half } from "./state/view.js";
import { CompareView } from "./views/compare.js";
import { DiceView } from "./views/dice.js";
import { Answer, OddsView } from "./views/odds.js";
import { SweepView } from "./views/sweep.js";
import { Toolbar } from "./views/toolbar.js";
import { Tabs } from "./widgets/containers.js";

function Notice(): VNode {
  const shown = notice.value;
  return (
    <div role="status">
      {shown && (
        <div class={`notice ${shown.bad ? "bad" : ""}`}>
          <p>{shown.text}</p>
          <button type="button" class="remove" aria-label="Dismiss" onClick={() => (notice.value = undefined)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

/** On a narrow screen, the way to the other half. It keeps the answer in sight during an edit or a drag. */
function Dock(): VNode {
  const editing = half.value === "scenario";
  const flip = (): void => {
    half.value = editing ? "answer" : "scenario";
    scrollTo(0, 0);
  };
  const isBroken = !!reading.latest.value?.errors.length;
  return (
    <div class="dock">
      <p class={isBroken ? "bad" : areCurrent.value ? "" : "stale"}>
        {isBroken ? "No odds until the scenario is mended." : odds.latest.value?.headline.answer}
      </p>
      <button type="button" class="primary" onClick={flip}>
        {editing ? "See odds" : "Edit"}
      </button>
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Toolbar />
      <div class={`halves showing-${half.value}`}>
        <section class="scenario-half" aria-label="Scenario">
          <Tabs label="Edit as" chosen={editorTab} panels={{ Form: ScenarioForm, YAML: YamlEditor }} />
        </section>
        <section class="answer-half" aria-label="Answer">
          <Answer />
          <Tabs
            label="View"
            chosen={answerTab}
            panels={{ Odds: OddsView, Compare: CompareView, Sweep: SweepView, Dice: DiceView }}
            badges={{ Compare: pins.value.length }}
          />
        </section>
      </div>
      <Notice />
      <Dock />
    </>
  );
}
