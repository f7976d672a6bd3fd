import { SampledDice } from "../../dice/random-dice.js";
import { Stream } from "../../dice/stream.js";
import { Brancher } from "../../engine/branching.js";
import { begin, type Program, playRound } from "../../engine/program.js";
import { Snapshots } from "../../engine/snapshots.js";
import { HIT, WOUNDED } from "../../rules/attack/attack.js";
import { spell } from "../../rules/attack/die.js";
import type { Strike, Watcher } from "../../rules/attack/strike.js";
import type { Volley } from "../../rules/attack/volley.js";
import { rollsManyRewards } from "../../rules/phases/rewards.js";
import type { DieNeed } from "../../rules/special/rule.js";
import type { Battle } from "../../rules/state/battle.js";
import type { Survivors } from "../../rules/state/survivors.js";
import { HullAttack } from "../../rules/vehicles/hull-attack.js";
import { sumBy } from "../../stats/sum.js";
import type { Funnel, FunnelRow, Need } from "../details.js";
import { exposureOf } from "./exposure.js";

const MAX_PATHS = 60_000;
const CUTOFF = 1e-12;
const SAMPLED_ROUNDS = 20_000;
/** A round with more volleys and rolls than this is followed fewer times, so that a large fight costs no more. */
const USUAL_WORK = 30;
const ROLLS_A_VOLLEY = 32;
/** Where nearly every round meets new rewards, which are slow to work out and are all kept. */
const SHARE_WITH_MANY_REWARDS = 0.025;

/** What one strike did over all paths. Each of its volleys has the chance of each number of rolls on each target. */
interface Made {
  attacks: number;
  volleys: Map<Volley, Map<Survivors, number[]>>;
  slain: number;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}

/** Notes the strikes of a path, and weighs them once its chance is known. */
class Ledger {
  readonly made = new Map<Strike, Made>();
  private pending: Parameters<Watcher>[0][] = [];

  constructor(battle: Battle) {
    battle.watcher = (seen) => this.pending.push(seen);
  }

  settle(chance: number): void {
    for (const { strike, attacks, volley, rolls, before, after } of this.pending) {
      const made = entryOf(this.made, strike, (): Made => ({ attacks: 0, volleys: new Map(), slain: 0 }));
      const counts = entryOf(
        entryOf(made.volleys, volley, () => new Map()),
        before,
        (): number[] => [],
      );
      counts[rolls] = (counts[rolls] ?? 0) + chance;
      made.attacks += chance * attacks;
      made.slain += chance * (before.models - after.models);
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

function addStrike(row: FunnelRow, { profile }: Strike, { attacks, volleys, slain }: Made): void {
  row.attacks += attacks;
  row.slain += slain;
  addNeed(row.needs.hit, profile.hit, attacks);
  for (const [volley, made] of volleys) {
    const { attack } = volley;
    if (attack instanceof HullAttack) row.againstArmour = true;
    exposureOf(volley, made).forEach((rolls, group) => {
      if (rolls <= 0) return;
      row.hits += rolls * attack.chanceOfReaching(HIT, group);
      row.wounds += rolls * attack.chanceOfReaching(WOUNDED, group);
      row.unsaved += rolls * attack.losses(group).reduce((total, chance) => total + chance);
      addNeed(row.needs.wound, attack.needs(group).wound, rolls);
      addNeed(row.needs.save, attack.needs(group).save, rolls);
    });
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
    const key = `${battle.units.indexOf(unit)} ${unit.states.models[group].group.name} ${initiative} ${weapon}`;
    const row = rows.get(key) ?? {
      side: unit.side.name,
      unit: unit.name,
      model: unit.states.models[group].group.name,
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
  for (const { needs } of struck) {
    for (const list of Object.values(needs)) {
      const total = sumBy(list, ({ share }) => share);
      for (const need of list) need.share /= total;
      list.sort((a, b) => b.share - a.share);
    }
  }
  return struck;
}

/** The share of the usual paths and samples that a fight of this size gets. It is the same for every seed. */
function shareFor(battle: Battle, program: Program): number {
  if (battle.units.some(({ states: { unit } }) => unit && rollsManyRewards(unit))) return SHARE_WITH_MANY_REWARDS;
  let work = 0;
  battle.watcher = ({ rolls }) => {
    work += 1 + rolls / ROLLS_A_VOLLEY;
  };
  begin(program);
  playRound(program, new SampledDice(new Stream().start("size", 0)));
  return Math.min(1, USUAL_WORK / work);
}

/** From attacks to models slain, over all but the last step of a first round. It is solved if that is cheap, and sampled if not. */
export function funnelOf(battle: Battle, program: Program, seed: string): Funnel {
  const steps = program.steps.slice(0, -1);
  const snapshots = new Snapshots(program, battle);
  const share = shareFor(battle, program);
  const sampledRounds = Math.ceil((share * SAMPLED_ROUNDS) / 100) * 100;
  const exact = new Ledger(battle);
  const onPath = (chance: number): void => exact.settle(chance);
  const solved = new Brancher(snapshots).follow(snapshots.start, steps, {
    cutoff: CUTOFF,
    maxPaths: share * MAX_PATHS,
    onPath,
  });
  const sampled = new Ledger(battle);
  const dice = new SampledDice(new Stream().start(seed, -1));
  for (let round = 0; !solved && round < sampledRounds; round++) {
    begin(program);
    for (const step of steps) step(dice);
    sampled.settle(1 / sampledRounds);
  }
  battle.watcher = undefined;
  return solved ? { rows: rowsOf(exact, battle) } : { rows: rowsOf(sampled, battle), sampledRounds };
}
