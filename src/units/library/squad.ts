import type { RewardTier } from "../../rules/special/rule.js";
import { counted } from "../../rules/words.js";
import type { Choice } from "./choices.js";
import type { LibraryEntry, LibraryUpgrade } from "./entries.js";
import { equipped, type LibraryModel, withUpgrade } from "./equipment.js";
import { matching } from "./find.js";

/** Identical models, while a unit is being equipped. */
export interface Stack {
  model: LibraryModel;
  count: number;
  leader: boolean;
  /** Every name that its models have had, for `on` to match. */
  names: string[];
  took: LibraryUpgrade[];
}

const LEADER_NAMES = ["Leader", "Champion"];

function upgraded(model: LibraryModel, upgrade: LibraryUpgrade): LibraryModel {
  return {
    ...(upgrade.rolled
      ? { ...model, rewards: [...(model.rewards ?? []), upgrade.tier as RewardTier] }
      : withUpgrade(model, upgrade)),
    name: upgrade.model ?? model.name,
    character: model.character || !!upgrade.leads,
    masteryLevel: upgrade.masteryLevel ?? model.masteryLevel,
    powers: upgrade.powers ?? model.powers,
  };
}

function mayTake({ requires, by }: LibraryUpgrade, { leader, took }: Stack): boolean {
  if (requires) return took.some(({ name }) => name === requires);
  return by === "anyone" || leader === (by === "leader");
}

/** A model carries one icon or instrument at most, and one upgrade of each slot. */
function isFree(upgrade: LibraryUpgrade, { took }: Stack): boolean {
  const clashes = (other: LibraryUpgrade): boolean =>
    (other === upgrade && !upgrade.rolled) ||
    (other.slot !== undefined && other.slot === upgrade.slot) ||
    (other.model !== undefined && upgrade.model !== undefined);
  return !took.some(clashes);
}

/** A unit's models in casualty order: rank and file, then those that upgrades single out, then the leader. */
export class Squad {
  private all: Stack[];

  constructor({ model, leader }: LibraryEntry, models: number) {
    const count = leader ? models - 1 : models;
    this.all = [{ model: equipped(model), count, leader: false, names: [model.name], took: [] }];
    if (!leader) return;
    const led = equipped({ ...model, ...leader, profile: { ...model.profile, ...leader.profile }, character: true });
    this.all.push({ model: led, count: 1, leader: true, names: [led.name, ...LEADER_NAMES], took: [] });
  }

  get stacks(): Stack[] {
    return this.all.filter(({ count }) => count > 0);
  }

  /** Gives an upgrade to the first models that can take it, or says why it cannot. */
  equip({ upgrade, count, on }: Choice): string | undefined {
    const { name, taken, perModel } = upgrade;
    const eligible = this.all.filter((stack) => mayTake(upgrade, stack));
    const named = on === undefined ? eligible : calledBy(on, this.all).filter((stack) => eligible.includes(stack));
    if (on !== undefined && named.length === 0) {
      const takers = [...new Set(eligible.map(({ names }) => `"${names[0]}"`))].join(" or ");
      return `${name} cannot go on "${on}". In this unit it goes on ${takers}`;
    }
    const free = named.filter((stack) => stack.count > 0 && isFree(upgrade, stack));
    // A unit's rewards are all one model's.
    if (upgrade.tier) free.sort((a, b) => b.took.length - a.took.length);
    const available = free.reduce((total, stack) => total + stack.count, 0);
    if (taken === "all" && (named.length < eligible.length || ![1, available].includes(count ?? 1))) {
      return `${name} is for the whole unit. Remove its "count" and "on"`;
    }
    let wanted = taken === "all" ? available : (count ?? (perModel ? available : 1));
    if (available === 0) return `no model is left to take ${name}. Add models, or remove an upgrade`;
    if (wanted > available)
      return `only ${counted(available, "model")} can take ${name}. Lower its count, or add models`;
    for (const stack of free) {
      const models = Math.min(wanted, stack.count);
      if (models > 0) this.give(upgrade, stack, models);
      wanted -= models;
    }
    return undefined;
  }

  private give(upgrade: LibraryUpgrade, from: Stack, count: number): void {
    const model = upgraded(from.model, upgrade);
    const names = upgrade.leads ? [model.name, ...LEADER_NAMES] : [...from.names, model.name];
    const took = [...from.took, upgrade];
    if (count < from.count && !upgrade.model) model.name += ` with ${upgrade.name}`;
    const twin = this.all.find(
      (stack) =>
        stack.leader === from.leader &&
        stack.took.length === took.length &&
        took.every((each) => stack.took.includes(each)),
    );
    from.count -= count;
    if (twin) twin.count += count;
    else
      this.all.splice(this.all.indexOf(from) + 1, 0, {
        model,
        count,
        leader: from.leader || !!upgrade.leads,
        names,
        took,
      });
  }
}

function calledBy(on: string, stacks: readonly Stack[]): Stack[] {
  const named = stacks.map((stack) => ({ stack, name: stack.names[0], aliases: stack.names }));
  return matching(on, named).map(({ stack }) => stack);
}
