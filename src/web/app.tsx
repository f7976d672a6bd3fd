import type { VNode } from "preact";
import { ArmyPage } from "./army/page.js";
import { ScenarioForm } from "./form/scenario-form.js";
import { YamlEditor } from "./form/yaml-editor.js";
import { areCurrent, odds } from "./run/odds.js";
import { pins } from "./state/history.js";
import { notice } from "./state/notice.js";
import { reading } from "./state/reading.js";
import { answerTab, editorTab, half, page } from "./state/view.js";
import { CompareView } from "./views/compare.js";
import { DiceView } from "./views/dice.js";
import { Dock } from "./views/dock.js";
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

function FightPage(): VNode {
  const isBroken = !!reading.latest.value?.errors.length;
  return (
    <>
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
      <Dock half={half} see="See odds">
        <p class={isBroken ? "bad" : areCurrent.value ? "" : "stale"}>
          {isBroken ? "No odds until the scenario is mended." : odds.latest.value?.headline.answer}
        </p>
      </Dock>
    </>
  );
}

export function App(): VNode {
  return (
    <>
      <Toolbar />
      {page.value === "army" ? <ArmyPage /> : <FightPage />}
      <Notice />
    </>
  );
}
