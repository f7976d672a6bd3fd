import { describe, expect, it } from "vitest";
import { gun, shooting } from "../support/scenarios.js";
import { play } from "../support/script.js";
import { expectShotWounds, firing, model, rules } from "./support.js";

// A marker stays on a Hit, or on 2D6 no higher than BS 4 and its radius: 5 for a Blast, 6 for a Large Blast.
const BLAST = 1 / 3 + (2 / 3) * (10 / 36);
const LARGE_BLAST = 1 / 3 + (2 / 3) * (15 / 36);
const shot = (...names) => firing({}, ...names);
const JINKING = rules("Jink");

// biome-ignore format: one case a line
it.each([
  ["Blast", shot("Blast"), {}, (BLAST * 3) / 2],
  ["Blast, twin-linked", shot("Blast", "Twin-linked"), {}, ((1 - (1 - BLAST) ** 2) * 3) / 2],
  ["Blast, which Barrage does not change", shot("Blast", "Barrage"), {}, (BLAST * 3) / 2],
  ["Blast that Gets Hot", shot("Blast", "Gets Hot"), {}, ((5 / 6) * BLAST * 3) / 2],
  ["Large Blast", shot("Large Blast"), {}, (LARGE_BLAST * 5) / 2],
  ["Large Blast, over the stated number", shot("Large Blast"), {}, LARGE_BLAST, { covered: { largeBlast: 2 } }],
  ["Template, which ignores cover", shot("Template"), {}, 4 / 2, { cover: "2+" }],
  ["Template, over the stated number", shot("Template"), {}, 6 / 2, { covered: 6 }],
  ["Template, over no more models than there are", shot("Template"), { models: 1, w: 9 }, 1 / 2],
  ["Template, twin-linked", shot("Template", "Twin-linked"), {}, 4 * (3 / 4)],
  ["Template that Gets Hot", shot("Template", "Gets Hot"), {}, (5 / 6) * 2],
  ["Torrent", shot("Torrent"), {}, 4 / 2],
  ["Swarms, under a Template", shot("Template"), { w: 3, ...rules("Swarms") }, 4],
  ["Swarms, under Instant Death", firing({ s: 8 }, "Template"), { w: 3, ...rules("Swarms") }, 4 * (5 / 6) * 3],
  ["Swarms, under plain shots", shot(), { w: 3, ...rules("Swarms") }, 1 / 3],
  ["Salvo, standing still", firing({ type: "Salvo 2/4" }), {}, 4 / 3],
  ["Ordnance", firing({ type: "Ordnance 2" }), {}, 2 / 3],
  ["random shots", firing({ type: "Heavy D3" }), {}, 2 / 3],
  ["Master-crafted", firing({ type: "Assault 2" }, "Master-crafted"), {}, (4 / 3 + (5 / 9) * (2 / 3)) / 2],
  ["Master-crafted, in place of BS 6's re-roll", { bs: 6, ...shot("Master-crafted") }, {}, 35 / 72],
  ["Bladestorm, against armour", shot("Bladestorm"), { sv: "2+" }, (2 / 3) * (1 / 6 + 2 / 36)],
  ["Bladestorm, against any Toughness", shot("Bladestorm"), { t: 10 }, 1 / 9],
  ["Graviton, with no armour", shot("Graviton"), {}, 1 / 9],
  ["Gauss, which is not AP2", shot("Gauss"), { t: 10, sv: "3+" }, 1 / 27],
  ["Force", shot("Force"), { w: 3 }, 1, { force: true }],
  ["Force, when it is not active", shot("Force"), { w: 3 }, 1 / 3, { force: false }],
  ["Monster Hunter", rules("Monster Hunter"), { type: "Monstrous Creature" }, 1 / 2],
  ["Blasted Standard, once", rules("Blasted Standard"), { models: 20 }, 2 / 3 + 7 / 2, { volleys: 2 }],
  // Four of the six faces that it can pick are hits.
  ["Locus of Trickery", shot(), rules("Locus of Trickery"), (2 / 3 - (4 / 6) * (1 / 6)) / 2],
  ["Jink", shot(), JINKING, 1 / 6],
  ["Jink, with Shrouded", shot(), rules("Jink", "Shrouded"), 1 / 18],
  ["Jink, in better cover", shot(), JINKING, 1 / 9, { cover: "3+" }],
  ["Jink, against Ignores Cover", shot("Ignores Cover"), JINKING, 1 / 3],
  ["Jink, although it has a gun", shot(), { ...JINKING, ranged: gun() }, 1 / 6],
  ["Jink, where the scenario forbids it", shot(), { ...JINKING, jink: false }, 1 / 3],
  ["Jink, on only some models", shot(), { models: [model("Foot", 2), model("Rider", 1, {}, "Jink")] }, 1 / 3],
  ["the weakest target", shot(), [{ models: 3, t: 7 }, { models: 2 }], 1 / 3, { target: "weakest" }],
  ["the strongest target", shot(), [{ models: 2, t: 7 }, { models: 3 }], 1 / 3, { target: "strongest" }],
  ["the dearest target", shot(), [{ t: 7, points: 5 }, { points: 6 }], 1 / 3, { target: "dearest" }],
  // The firer survives a volley unless it rolls a 1 and fails its save.
  ["Gets Hot, over three volleys", { sv: "3+", ...shot("Gets Hot") }, {}, (1 + 17 / 18 + (17 / 18) ** 2) / 3, { volleys: 3 }],
  ["Gets Hot, only on a re-rolled 1", shot("Gets Hot", "Twin-linked"), {}, (1 + 17 / 18) * (4 / 9), { volleys: 2 }],
  ["Gets Hot, at BS 6", { bs: 6, ...shot("Gets Hot") }, {}, (1 + 35 / 36) * (31 / 72), { volleys: 2 }],
])("%s", (_, attacker, defender, wounds, fields = {}) => expectShotWounds(attacker, defender, wounds, fields));

it("Gets Hot slays only the firer, however many 1s it rolls", () => {
  const scenario = shooting({ models: 2, ...firing({ type: "Assault 2" }, "Gets Hot") }, {}, { volleys: 2 });
  expect(play(scenario, "hot 1, hot 1; miss 2, miss 2. One is left: miss 2, hit 3; wound 4").wipedOut).toBe(true);
});

it("a Swarm's doubled wound passes on to the next base", () => {
  const scenario = shooting(shot("Template"), { models: 2, w: 3, ...rules("Swarms") });
  expect(play(scenario, "wound 4, wound 4")).toMatchObject({ wounds: 4, defenderModels: 1 });
});

it("one roll of the Locus of Trickery serves a whole volley", () => {
  const scenario = shooting([{}, {}], { models: 5, ...rules("Locus of Trickery") });
  expect(play(scenario, "locus 5; miss 5; hit 4 wound 4").wounds).toBe(1);
});

describe("Horrors that are removed at once", () => {
  const pinks = (models) => ({ name: "Pink Horrors", models, ...rules("Split") });

  it("split at the end of the phase by default, out of the next unit's reach", () => {
    expect(play(shooting([{}, {}], pinks(1)), "hit 3 wound 4")).toMatchObject({ defenderModels: 2 });
  });

  it("split before the next unit fires, with inTurn", () => {
    expect(play(shooting([{}, {}], pinks(1), { inTurn: true }), "hit 3 wound 4; hit 3 wound 2 save 2")).toMatchObject({
      blueHorrorsCreated: 2,
      brimstoneHorrorsCreated: 1,
      defenderModels: 2,
    });
  });

  it("do not split early while the unit lives", () => {
    const result = play(shooting([{}, {}], pinks(2), { inTurn: true }), "hit 3 wound 4; hit 3 wound 4");
    expect(result).toMatchObject({ blueHorrorsCreated: 4, brimstoneHorrorsCreated: 0 });
  });

  // Against Blue Horrors a shot hits on 3+, wounds on 2+, and beats a save of 7 in 18.
  it("can be shot as Blue Horrors after a removal", () =>
    expectShotWounds({}, pinks(3), (1 / 4) * (2 / 3) * (5 / 6) * (11 / 18) + (3 / 4) * (1 / 3), { removal: 0.25 }));
});
