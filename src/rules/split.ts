import type { Dice } from "../dice/dice.js";
import type { State } from "../engine/program.js";
import { type Battle, BLUES_CREATED, BRIMSTONES_CREATED } from "./battle/battle.js";
import type { Combatant, Side } from "./battle/combatant.js";
import type { Survivors } from "./battle/survivors.js";
import { BANISHED, InstabilityTest } from "./instability.js";
import { BLUE, BRIMSTONE, type Offspring } from "./split-models.js";

/** The end of a phase for one side: its Instability tests, then Split. Both must run within one step. */
export class PhaseEnd {
  private readonly instability: InstabilityTest;
  private readonly reading: Battle["readings"]["splitWhenTestRemovesUnit"];
  private readonly takesBlues: Combatant[];
  private readonly takesBrimstones: Combatant[];
  /** Horrors that the phase's losses would create, but for a test that removed their unit. */
  private bluesDenied = 0;
  private brimstonesDenied = 0;

  constructor(
    battle: Battle,
    private readonly side: Side,
  ) {
    this.instability = new InstabilityTest(battle);
    this.reading = battle.readings.splitWhenTestRemovesUnit;
    this.takesBlues = side.units.filter(({ roster }) => roster.offspring === BLUE);
    this.takesBrimstones = side.units.filter(({ roster }) => roster.offspring === BRIMSTONE);
  }

  testInstability(unit: Combatant, modifier: number, state: State, dice: Dice): void {
    const tested = unit.now(state);
    const outcome = this.instability.take(unit, modifier, state, dice);
    if (unit.now(state).wounds > 0 || (this.reading === "allButBanished" && outcome !== BANISHED)) return;
    const start = unit.atPhaseStart(state);
    const denied = this.reading === "none" ? start : tested;
    this.bluesDenied += created(BLUE, denied.withSplit, start);
    this.brimstonesDenied += created(BRIMSTONE, denied.withSplitAgain, start);
    if (dice.log && denied.withSplit + denied.withSplitAgain > 0) {
      const models = denied.withSplit + denied.withSplitAgain;
      dice.log.say(3, `The test removed the unit, so ${models} of its models do not split.`);
    }
  }

  /** Split and Split Again. Losses are counted before any new model is added. The next phase then begins. */
  split(state: State, dice: Dice): void {
    const { units } = this.side;
    let blues = -this.bluesDenied;
    let brimstones = -this.brimstonesDenied;
    this.bluesDenied = 0;
    this.brimstonesDenied = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      if (unit.hasChanged(state)) {
        const start = unit.atPhaseStart(state);
        const now = unit.now(state);
        blues += created(BLUE, start.withSplit - now.withSplit, start);
        brimstones += created(BRIMSTONE, start.withSplitAgain - now.withSplitAgain, start);
      }
      unit.beginPhase(state);
    }
    if (blues > 0) place(blues, this.takesBlues, BLUES_CREATED, state, dice);
    if (brimstones > 0) place(brimstones, this.takesBrimstones, BRIMSTONES_CREATED, state, dice);
  }
}

function created(offspring: Offspring, lost: number, atPhaseStart: Survivors): number {
  return lost * offspring.each * (atPhaseStart.makeup.hasLocusOfCreation ? 2 : 1);
}

/** New Horrors join the first living unit of their name, or else form a waiting one in the place of the first dead one. */
function place(models: number, hosts: readonly Combatant[], counter: number, state: State, dice: Dice): void {
  let index = 0;
  while (index < hosts.length && hosts[index].now(state).wounds === 0) index++;
  const joins = index < hosts.length;
  const host = hosts[joins ? index : 0];
  if (!joins) state[host.side.waiting] |= host.bit;
  host.become(state, host.now(state).joinedBy(models));
  host.beginPhase(state);
  state[counter] += models;
  dice.log?.say(1, `Split: ${models} new ${host.name} ${joins ? "join their unit" : "form a unit nearby"}.`);
}
