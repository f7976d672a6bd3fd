import { LIMITS } from "../../input/limits.js";
import type { Formation, Role } from "../../list/detachments.js";
import {
  COMBINED_ARMS,
  FORMATIONS,
  HERALDS_PER_SLOT,
  INCURSION,
  PRINCES_LORDS,
  UNBOUND,
} from "../../list/detachments.js";
import type { Build } from "./builds.js";

/** So many of a list's units, in any mix of those that it accepts. */
export interface Section {
  accepts(build: Build): boolean;
  min: number;
  max: number;
  formation?: Formation;
}

/** One way to fill a detachment. */
export type Layout = Section[];

export const DETACHMENTS = [COMBINED_ARMS.name, INCURSION.name, UNBOUND];

const nameOf = ({ of }: Build): string => of.twin?.name ?? of.name;
const isHerald = ({ of }: Build): boolean => !!of.twin?.herald;
const among =
  (names: string[]) =>
  (build: Build): boolean =>
    names.includes(nameOf(build));

/** The HQ choices have Heralds or none, and a Greater Daemon among them may take its god's Princes to Heavy Support. */
function combinedArms(): Layout[] {
  const { HQ: [least, most] = [1, 2], ...others } = COMBINED_ARMS.slots;
  const layoutFor = (heralds: number, prince?: string): Layout => {
    const taken = heralds + (prince ? 1 : 0);
    const isLeader = (build: Build): boolean =>
      build.of.slot === "HQ" && !isHerald(build) && (prince ? !(nameOf(build) in PRINCES_LORDS) : true);
    return [
      { accepts: isLeader, min: Math.max(0, least - taken), max: most - taken },
      { accepts: isHerald, min: heralds, max: heralds * HERALDS_PER_SLOT },
      ...(prince ? [{ accepts: among(PRINCES_LORDS[prince]), min: 1, max: 1 }] : []),
      ...Object.entries(others).map(([slot, [min, max]]) => ({
        accepts: (build: Build) => build.of.slot === slot || (slot === "Heavy Support" && nameOf(build) === prince),
        ...{ min, max },
      })),
      { accepts: ({ of }) => of.slot === "Dedicated Transport", min: 0, max: others.Troops?.[0] ?? 0 },
    ];
  };
  return [undefined, ...Object.keys(PRINCES_LORDS)].flatMap((prince) =>
    [0, 1].map((heralds) => layoutFor(heralds, prince)),
  );
}

/** A Core and an Auxiliary choice, with any single units that an Incursion offers, or with a Command formation. */
function incursion(): Layout[] {
  const withRole = (wanted: Role): Formation[] => FORMATIONS.filter(({ role }) => role === wanted);
  const sectionsOf = (formation: Formation): Layout =>
    formation.parts.map(({ of, min, max, needs = [] }) => ({
      ...{ min, max, formation },
      accepts: (build) =>
        among(of)(build) &&
        (!build.of.twin?.upgrades.some(({ name }) => needs.includes(name)) ||
          !!build.fields.upgrades?.some(({ name }) => needs.includes(name))),
    }));
  const [, commands] = INCURSION.choices.Command;
  const extras = FORMATIONS.filter(({ choiceOnly }) => choiceOnly).flatMap(sectionsOf);
  const led = [
    [],
    ...withRole("Command").flatMap((formation) => (formation.choiceOnly ? [] : [sectionsOf(formation)])),
  ];
  return withRole("Core").flatMap((core) =>
    withRole("Auxiliary").flatMap((auxiliary) =>
      led.map((command) => [
        ...[core, auxiliary].flatMap(sectionsOf),
        ...command,
        ...extras.map((section) => ({ ...section, min: 0, max: commands - Math.sign(command.length) })),
      ]),
    ),
  );
}

export function layoutsOf(detachment: string): Layout[] {
  if (detachment === UNBOUND) return [[{ accepts: () => true, min: 1, max: LIMITS.deployedPerSide }]];
  return detachment === INCURSION.name ? incursion() : combinedArms();
}

/** The upgrades that some formation asks for, each of which a unit must be tried with. */
export const NEEDED = FORMATIONS.flatMap(({ parts }) => parts.flatMap(({ needs = [] }) => needs));
