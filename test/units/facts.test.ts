import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { countModels } from "../../src/rules/unit.js";
import { findEntry, matching } from "../../src/units/library/find.js";
import { build, withRequired } from "./build-unit.js";

const FILE = new URL("../../../shared/unit-facts.json", import.meta.url);
const withFacts = it.skipIf(!existsSync(FILE));

function facts() {
  const { daemons, opponents } = JSON.parse(readFileSync(FILE, "utf8"));
  expect([daemons.length, opponents.length]).toEqual([41, 14]);
  const named = (name) => daemons.find((unit) => unit.name.includes(name));
  // Here the library follows the transcription of the codex, as each entry's `sources` says.
  Object.assign(named("Blue Scribes").profiles[0], { BS: 3, T: 4, A: 2, Ld: 7 });
  Object.entries(named("Seekers").options).find(([name]) => /rapturous/i.test(name))[1].points = 20;
  named("Changeling").options = named("mius").options = {};
  return [...daemons, ...opponents];
}

function expectProfile({ profile, character, type }, fact) {
  const { WS: ws, BS: bs, S: s, T: t, W: w, I: i, A: a, Ld: ld } = fact;
  const [, sv, inv] = /^(\d\+)?-?(?:\/(\d\+)\+)?$/.exec(fact.Sv);
  // Kairos's save is only in the text of a rule.
  expect(profile, fact.name).toEqual({ ws, bs, s, t, w, i, a, ld, sv, inv: /Kairos/.test(fact.name) ? "4+" : inv });
  expect(character, fact.name).toBe(/character/i.test(fact.unitType));
  expect(fact.unitType.replace("Monsterous", "Monstrous").replace(",", "")).toMatch(new RegExp(`^${type}s?( \\(|$)`));
}

withFacts("has BSData's sizes and points", () => {
  for (const { name, minModels, maxModels, basePoints, pointsPerModel } of facts()) {
    expect(findEntry(name, 7), name).toMatchObject({ minModels, maxModels });
    expect(build(name).points, name).toBe(basePoints);
    expect(build(name, { models: maxModels }).points, name).toBe(basePoints + (maxModels - minModels) * pointsPerModel);
  }
});

withFacts("has BSData's stat lines", () => {
  for (const { name, profiles, champion, basePoints } of facts()) {
    const { models } = build(name);
    const leaderLast = profiles.toReversed();
    expect(models.map(({ count }) => count)).toEqual(leaderLast.map(({ count }) => count));
    for (const [index, group] of models.entries()) expectProfile(group, leaderLast[index]);
    if (!champion) continue;
    const led = build(name, { upgrades: [champion.name] });
    expectProfile(led.models.at(-1), champion);
    expect(led.points, name).toBe(basePoints + champion.points);
  }
});

withFacts("has BSData's options, with their costs and the stat lines in their names", () => {
  for (const { name, options } of facts()) {
    for (const [option, { points, pointsPerModel }] of Object.entries(options)) {
      const found = matching(option.replace(/,.*| \(.*/, ""), findEntry(name, 7).upgrades);
      expect(found, `${name}: ${option}`).toHaveLength(1);
      const upgrades = withRequired(found[0]);
      const unit = build(name, { upgrades });
      const added = unit.points - build(name, { upgrades: upgrades.slice(0, -1) }).points;
      expect(added, `${name}: ${option}`).toBe(points ?? pointsPerModel * countModels(unit));
      const line = /\((\d[\d +]+)\)/.exec(option)?.[1];
      if (line) expect(Object.values(unit.models.at(-1).profile).join(" ")).toBe(line);
    }
  }
});

withFacts("has BSData's weapons", () => {
  const strength = (s) => ({ user: "user", "+1": "user+1", x2: "x2", d: 10, "-": 1 })[s.toLowerCase()] ?? Number(s);
  // Grenades and Lamprey's Bite are rules here, and Skulltaker's `sources` explain his Hellblade.
  const isWeapon = (unit, weapon) => !/grenade|stikkbomb|Lamprey|Skulltaker Hellblade/i.test(`${unit} ${weapon}`);
  for (const { name, weapons } of facts()) {
    const { models } = build(name);
    for (const { name: weapon, range, S, AP, type } of weapons.filter((each) => isWeapon(name, each.name))) {
      const isMelee = type.startsWith("Melee");
      const carried = models.flatMap((group) => (isMelee ? group.melee : group.ranged));
      const lines = carried.map((each) => ({
        s: each.s,
        ap: each.ap,
        type: each.type?.replaceAll(" ", ""),
        range: range === "Template" ? undefined : each.range,
      }));
      expect(lines, `${name}: ${weapon}`).toContainEqual({
        s: strength(S),
        ap: Number(AP.replace("AP", "")) || undefined,
        type: isMelee ? undefined : type.split(",")[0].replaceAll(" ", ""),
        range: Number.parseInt(range, 10) || undefined,
      });
    }
  }
});
