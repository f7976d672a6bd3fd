import type { EngagementScenario } from "../../kinds/scenario.js";
import { buildArmy } from "../../list/build.js";
import { FORMATIONS, UNBOUND } from "../../list/detachments.js";
import { faultsOf, slotsOf } from "../../list/legal.js";
import { writeList } from "../../list/write.js";
import type { Slot, Unit } from "../../rules/unit.js";
import { countModels, SLOTS } from "../../rules/unit.js";
import { resolveScenario } from "../../scenario/resolve.js";
import { sumBy } from "../../stats/sum.js";
import type { UnitContext } from "../../units/named.js";
import type { ArmyList } from "../../units/sources.js";
import type { Placed } from "./compose.js";
import type { Enemy } from "./enemies.js";
import { pointsIn } from "./scoring.js";

/** A list of the search as an army, and as the lines of a result. */

export interface ListLine {
  name: string;
  slot?: Slot;
  formation?: string;
  models: number;
  upgrades: string[];
  /** The characters that have joined it. One that the search joined has a line and a cost of its own as well. */
  joined: string[];
  /** Of a character: the unit that it has joined. */
  joins?: string;
  points: number;
  /** The goal for this unit alone, or for a character what its squad gains by it. */
  value: number;
}

const REQUEST = ["unit", "models", "upgrades"];

export class ListWriter {
  constructor(
    private readonly detachment: string,
    private readonly context: UnitContext,
  ) {}

  private requests(list: Placed[]): ArmyList {
    const units = list.map(({ build: { fields, of, unit }, section: { formation } }, index) => {
      // Each single unit that an Incursion offers is a choice of its own.
      const before = list
        .slice(0, index)
        .filter(({ section }) => formation?.choiceOnly && section.formation === formation);
      return {
        unit: fields.unit ?? unit.name,
        ...(typeof fields.models === "number" && { models: fields.models }),
        upgrades: fields.upgrades,
        detachment: this.detachment,
        ...(formation && { formation: before.length > 0 ? `${formation.name} ${before.length + 1}` : formation.name }),
        ...(!of.twin && of.slot && { slot: of.slot }),
      };
    });
    return { name: `${this.detachment} of ${pointsIn(list)} points`, units };
  }

  /** A list can be written out as text only if each of its units is asked for by name. */
  private isWritable(list: Placed[]): boolean {
    return list.every(
      ({ build: { fields } }) => fields.unit && Object.keys(fields).every((key) => REQUEST.includes(key)),
    );
  }

  /** By formation or by role, and the dearest first. */
  ordered(list: Placed[]): Placed[] {
    const slots = slotsOf(this.requests(list), this.context);
    const placeOf = (each: Placed): number => {
      const { formation } = each.section;
      return formation ? FORMATIONS.indexOf(formation) : SLOTS.indexOf(slots[list.indexOf(each)] as Slot);
    };
    return list.toSorted(
      (a, b) => placeOf(a) - placeOf(b) || b.build.points - a.build.points || (a.build.id < b.build.id ? -1 : 1),
    );
  }

  /** With the rules that their detachment and formations give them. */
  readonly unitsOf = (given: Placed[]): Unit[] => {
    const list = this.ordered(given);
    return this.isWritable(list)
      ? buildArmy(this.requests(list), this.context).units
      : list.map(({ build }) => build.unit);
  };

  text(list: Placed[]): string | undefined {
    return this.isWritable(list) ? writeList(this.requests(this.ordered(list)), this.context) : undefined;
  }

  /** Whether a list fits its detachment. A fault that it would have in any army, such as a size that the user gave, is let pass. */
  readonly isLegal = (list: Placed[]): boolean => {
    const { units } = this.requests(list);
    const faults = this.isWritable(list) ? faultsOf({ units }, this.context) : [];
    const unbound = units.map((unit) => ({ ...unit, detachment: UNBOUND, formation: undefined }));
    return faults.length === 0 || faults.length === faultsOf({ units: unbound }, this.context).length;
  };

  /** For each unit in order, the unit that it joins: as the game deploys it against `enemy`, or else as it was measured. */
  private hostsOf(list: Placed[], enemy?: Enemy): number[] {
    if (!enemy) {
      const taken = new Set<number>();
      return list.map(({ host }) => {
        const index = list.findIndex(({ build }, at) => build.of.name === host?.of.name && !taken.has(at));
        taken.add(index);
        return index;
      });
    }
    const attacker = this.unitsOf(list).map((unit, index) => ({
      ...unit,
      name: `${index}`,
      models: unit.models.map((group) => ({ ...group, name: `${index}` })),
    }));
    const game = {
      kind: "engagement",
      edition: this.context.edition,
      mission: "objectives",
      attacker,
      defender: enemy.units,
    };
    const deployed = (resolveScenario(game) as EngagementScenario).attacker;
    return list.map((_, index) => {
      const unit = deployed.find(({ models }) => models.some(({ name }) => name === `${index}`));
      return unit?.name === `${index}` ? -1 : Number(unit?.name ?? -1);
    });
  }

  lines(given: Placed[], worthOf: (choice: Placed) => number, enemy?: Enemy): ListLine[] {
    const list = this.ordered(given);
    const requests = this.requests(list);
    const [slots, hosts] = [slotsOf(requests, this.context), this.hostsOf(list, enemy)];
    return list.map((choice, index) => {
      const { unit, fields, points, of } = choice.build;
      const [slot, { formation }, joined] = [slots[index] ?? of.slot, requests.units[index], fields.joined ?? []];
      return {
        ...{ name: unit.name, ...(slot && { slot }), ...(formation && { formation }) },
        models: countModels(unit) - sumBy(joined, ({ count = 1 }) => count),
        upgrades: (fields.upgrades ?? []).map(({ name, count }) => (count ? `${count} × ${name}` : name)),
        joined: [
          ...joined.map(({ name, unit }) => name ?? unit ?? "a character"),
          ...list.filter((_, other) => hosts[other] === index).map(({ build }) => build.unit.name),
        ],
        ...(hosts[index] >= 0 && { joins: list[hosts[index]].build.unit.name }),
        ...{ points, value: worthOf(choice) },
      };
    });
  }
}
