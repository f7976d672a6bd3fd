import { SampledDice } from "../../dice/random-dice.js";
import { Stream } from "../../dice/stream.js";
import { Brancher } from "../../engine/branching.js";
import type { State, Step } from "../../engine/program.js";
import { chanceOfReaching, DID_NOT_WOUND, SAVED, UNSAVED } from "../../rules/attack/attack.js";
import { spell } from "../../rules/attack/die.js";
import type { Strike } from "../../rules/attack/strike.js";
import type { Battle } from "../../rules/battle/battle.js";
import type { Survivors } from "../../rules/battle/survivors.js";
import type { DieNeed } from "../../rules/special/rule.js";
import type { Funnel, FunnelRow, Need } from "../details.js";

const MAX_PATHS = 60_000;
const CUTOFF = 1e-12;
const SAMPLED_ROUNDS = 20_000;

/** What one strike did over all paths: the chance of each number of attacks on each target, and the models slain. */
interface Made {
  attacks: Map<Survivors, number[]>;
  slain: number;
}

/** Notes the strikes of a path, and weighs them once its chance is known. */
class Ledger {
  readonly made = new Map<Strike, Made>();
  private pending: { strike: Strike; attacks: number; before: Survivors; after: Survivors }[] = [];

  constructor(battle: Battle) {
    battle.watcher = (strike, attacks, before, after) => this.pending.push({ strike, attacks, before, after });
  }

  settle(chance: number): void {
    for (const { strike, attacks, before, after } of this.pending) {
      const made = this.made.get(strike) ?? { attacks: new Map<Survivors, number[]>(), slain: 0 };
      const counts = made.attacks.get(before) ?? [];
      counts[attacks] = (counts[attacks] ?? 0) + chance;
      made.slain += chance * (before.models - after.models);
      this.made.set(strike, made);
      made.attacks.set(before, counts);
    }
    this.pending = [];
  }
}

function addNeed(needs: Need[], die: DieNeed, attacks: number): void {
  const roll = spell(die);
  const known = needs.find((need) => need.roll === roll && String(need.why) === String(die.why));
  if (known) known.share += attacks;
  else needs.push({ roll, why: die.why, share: attacks });
}

function addStrike(row: FunnelRow, { volley, profile }: Strike, made: Made): void {
  row.slain += made.slain;
  for (const [victim, attacks] of volley.exposure(made.attacks)) {
    const attack = volley.on(victim);
    row.attacks += attacks;
    row.hits += attacks * chanceOfReaching(attack, DID_NOT_WOUND);
    row.wounds += attacks * chanceOfReaching(attack, SAVED);
    row.unsaved += attacks * chanceOfReaching(attack, UNSAVED);
    addNeed(row.needs.hit, profile.hit, attacks);
    addNeed(row.needs.wound, profile.wound, attacks);
    addNeed(row.needs.save, attack.save, attacks);
  }
}

function rowsOf({ made }: Ledger, battle: Battle): FunnelRow[] {
  const rows = new Map<string, FunnelRow>();
  const order = ({ source }: Strike): number => battle.units.indexOf(source.unit) * 1000 + source.group;
  const strikes = [...made.keys()].sort(
    (a, b) => (b.source.initiative ?? 0) - (a.source.initiative ?? 0) || order(a) - order(b),
  );
  for (const strike of strikes) {
    const { unit, group, weapon, initiative } = strike.source;
    const key = `${order(strike)} ${initiative} ${weapon}`;
    const row = rows.get(key) ?? {
      side: unit.side.name,
      unit: unit.name,
      model: unit.roster.models[group].group.name,
      weapon,
      ...(initiative !== undefined && { initiative }),
      attacks: 0,
      hits: 0,
      wounds: 0,
      unsaved: 0,
      slain: 0,
      needs: { hit: [], wound: [], save: [] },
    };
    rows.set(key, row);
    addStrike(row, strike, made.get(strike) as Made);
  }
  const struck = [...rows.values()].filter(({ attacks }) => attacks > 0);
  for (const { needs, attacks } of struck) {
    for (const list of Object.values(needs)) {
      for (const need of list) need.share = Math.min(1, need.share / attacks);
      list.sort((a, b) => b.share - a.share);
    }
  }
  return struck;
}

/** From attacks to models slain, over the steps of a first round. It is solved if that is cheap, and sampled if not. */
export function funnelOf(battle: Battle, start: State, steps: readonly Step[], seed: string): Funnel {
  const exact = new Ledger(battle);
  const onPath = (chance: number): void => exact.settle(chance);
  const solved = new Brancher(start.length).follow(start, steps, { cutoff: CUTOFF, maxPaths: MAX_PATHS, onPath });
  const sampled = new Ledger(battle);
  const dice = new SampledDice(new Stream().start(seed, -1));
  for (let round = 0; !solved && round < SAMPLED_ROUNDS; round++) {
    const state = start.slice();
    for (const step of steps) step(state, dice);
    sampled.settle(1 / SAMPLED_ROUNDS);
  }
  battle.watcher = undefined;
  return solved ? { rows: rowsOf(exact, battle) } : { rows: rowsOf(sampled, battle), sampledRounds: SAMPLED_ROUNDS };
}
