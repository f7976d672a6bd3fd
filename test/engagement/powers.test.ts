import { describe, expect, it } from "vitest";
import { resolveScenario } from "../../src/index.js";
import { compile } from "../../src/kinds/compile.js";
import { SCATTER } from "../../src/rules/arrival/scatter.js";
import { POWERS } from "../../src/rules/psychic/disciplines.js";
import { gun, having, run } from "../support/scenarios.js";
import { engagement } from "./support.js";

/**
 * The attacker's first Psychic phase. The dice show `faces`, and then 5s: every test is passed with no Perils, nothing is
 * denied, shots hit and wound, markers stay put, and a Leadership of 9 or less fails.
 */
function phase(attacker, defender, faces = [], fields = {}) {
  const game = compile(resolveScenario(engagement(attacker, defender, fields))).program.board;
  const said = [];
  const left = [...faces];
  const dice = {
    everyDie: true,
    log: { heading() {}, say: (_, text) => said.push(`\n${text}`), add: (text) => said.push(text) },
    fraction: () => 0,
    roll: (roll) => (roll === SCATTER["2D6"] ? 0 : roll.resolve(dice)),
    // Where a 5 has to be rolled again, as for one of three things, the next die is a 1.
    d6: () => left.shift() ?? (++dice.rolled > 400 ? 1 : 5),
    rolled: 0,
  };
  const { field, psychic } = game;
  game.reset();
  field.turn = 1;
  const play = (army = field.attacker) => {
    dice.rolled = 0;
    psychic.startTurn(army, dice);
    psychic.play(army, dice);
  };
  play();
  const piece = (name) => field.pieces.find((each) => each.onTable && each.name === name);
  return {
    field,
    play,
    piece,
    said: () => said.join(""),
    cast: () => [...psychic.forces[0].counts].filter(([, { cast }]) => cast.value > 0).map(([{ name }]) => name),
    wounds: (name) => piece(name)?.unit.now.wounds ?? 0,
    model: (name, group = 0) => piece(name).unit.stats.models[group],
    conditions: (name) => piece(name).unit.conditions.rules.map(({ text }) => text),
  };
}

const caster = (powers, fields = {}) => ({
  name: "Caster",
  at: [10, 24],
  masteryLevel: 3,
  w: 4,
  points: 200,
  powers,
  orders: "assault",
  ranged: gun(),
  ...fields,
});
const foe = (fields = {}) => ({
  name: "Foe",
  at: [17, 24],
  models: 20,
  points: 600,
  orders: "assault",
  ranged: gun(),
  ...fields,
});
const daemon = (powers, fields) => having(caster(powers, fields), "Daemon");
const STEADY = { rules: ["Fearless"] };

const stat = (name, key) => (game) => game.model(name).group.profile[key];
const save = (name) => (game) => game.model(name).defence.invulnerable;
const hasRule = (name, rule) => (game) =>
  game.piece(name).unit.stats.rules.rules.some(({ special }) => special.name === rule);
const slain = (game) => 20 - game.wounds("Foe");
const brought = (name) => (game) => game.piece(`Conjured ${name}`)?.unit.now.models;
const TZEENTCH = { rules: ["Daemon of Tzeentch"], without: ["Flickering Fire"] };

/** For each power: what to read, what it should be, and any changes to the caster and to its foe. */
const CASES = {
  // Four D6 of 5 shots, into models with room for them and for Warpflame's three wounds.
  "Flickering Fire": [(game) => 40 - game.wounds("Foe"), 23, {}, { models: 40 }],
  "Tzeentch's Firestorm": [slain, 3 + 3],
  "Bolt of Change": [slain, 3 + 3],
  "Tzeentch's Warpflare": [slain, 10 + 3],
  "Boon of Flame": [brought("Flamers"), 3, TZEENTCH],
  "Infernal Gateway": [slain, 3 + 3],
  "Prismatic Gaze": [(game) => game.wounds("Foe"), 0, {}, { models: 1, w: 3 }],
  "Stream of Corruption": [slain, 4],
  "Debilitating Distention": [(game) => game.piece("Foe").unit.stats.chases, false],
  "Plague Wind": [slain, 5],
  "Miasma of Pestilence": [hasRule("Caster", "Miasma of Pestilence"), true],
  "Rancid Visitations": [slain, 20],
  "Final Decomposition": [(game) => 60 - game.wounds("Foe"), 3, {}, { w: 3 }],
  "Putrescent Vitality": [stat("Caster", "t"), 7, { rules: ["Daemon of Nurgle"], masteryLevel: 1, points: 900 }],
  "Lash of Slaanesh": [slain, 3],
  Acquiescence: [stat("Foe", "i"), 1],
  "Pavane of Slaanesh": [slain, 20],
  "Maniacal Fervour": [(game) => [hasRule("Caster", "Rage")(game), game.wounds("Caster")], [true, 3], { w: 8 }],
  Phantasmagoria: [hasRule("Foe", "Phantasmagoria"), true],
  "Slicing Shards": [slain, 5 + 5],
  "Cacophonic Choir": [slain, 3],
  Summoning: [brought("Daemonettes"), 10],
  "Cursed Earth": [save("Caster"), 4, { rules: ["Daemon"] }],
  "Dark Flame": [slain, 4],
  "Infernal Gaze": [slain, 3],
  Sacrifice: [(game) => [brought("Herald of Tzeentch")(game), game.wounds("Caster")], [1, 3], { points: 40 }],
  Incursion: [brought("Screamers"), 3],
  Possession: [(game) => [brought("Lord of Change")(game), game.wounds("Caster")], [1, 0], { ...TZEENTCH, points: 40 }],
  Banishment: [save("Foe"), 6, {}, { rules: ["Daemon"] }],
  Hammerhand: [stat("Caster", "s"), 6],
  Sanctuary: [save("Caster"), 6],
  "Purge Soul": [slain, 1],
  "Cleansing Flame": [slain, 10],
  "Vortex of Doom": [slain, 3],
  Smite: [slain, 4],
  "Iron Arm": [stat("Caster", "t"), 7],
  Enfeeble: [stat("Foe", "t"), 3],
  "Life Leech": [slain, 2],
  "Warp Speed": [stat("Caster", "a"), 4],
  Endurance: [(game) => game.model("Caster").defence.feelNoPain, 4],
  Haemorrhage: [slain, 20],
  Prescience: [hasRule("Caster", "Prescience"), true],
  Foreboding: [hasRule("Caster", "Counter-attack"), true],
  Forewarning: [save("Caster"), 4],
  "Perfect Timing": [hasRule("Caster", "Perfect Timing"), true, { orders: "shoot" }],
  Precognition: [(game) => game.model("Caster").defence.rerollsSaves, "Precognition"],
  Misfortune: [hasRule("Foe", "Misfortune"), true, {}, { sv: "3+" }],
  "Flame Breath": [slain, 4],
  "Fiery Form": [save("Caster"), 4],
  "Fire Shield": [(game) => game.model("Caster").defence.ownCover, ["Fire Shield", 4]],
  "Spontaneous Combustion": [slain, 1 + 2],
  Sunburst: [slain, 10],
  Inferno: [slain, 5],
  "Molten Beam": [slain, 3],
  Assail: [slain, 3],
  Crush: [slain, 1],
  Shockwave: [slain, 10],
  "Telekine Dome": [save("Caster"), 5],
  "Psychic Maelstrom": [slain, 5],
  "Psychic Shriek": [slain, 15 - 7],
  Dominate: [hasRule("Foe", "Dominate"), true],
  "Mental Fortitude": [hasRule("Caster", "Fearless"), true],
  Terrify: [(game) => game.piece("Foe").fallingBack, true, {}, { rules: [] }],
  Shrouding: [hasRule("Caster", "Shrouded"), true],
  Invisibility: [(game) => game.piece("Caster").unit.stats.drawsSnapShots, true],
  Hallucination: [(game) => game.conditions("Foe").some((name) => name.startsWith("Hallucination")), true],
  Catalyst: [(game) => game.model("Caster").defence.feelNoPain, 5],
  "The Horror": [(game) => game.conditions("Foe"), ["Pinned"], {}, { rules: [] }],
  Paroxysm: [(game) => stat("Foe", "ws")(game) < 4, true],
  "Psychic Scream": [slain, 12 - 7, {}, { at: [15, 24] }],
  "Warp Blast": [slain, 3],
  Guide: [hasRule("Caster", "Guide"), true, { orders: "shoot" }],
  Executioner: [slain, 3],
  Doom: [hasRule("Foe", "Doom"), true],
  "Will of Asuryan": [hasRule("Caster", "Fearless"), true, { w: 20, points: 600 }],
  Fortune: [(game) => game.model("Caster").defence.rerollsSaves, "Fortune"],
  "Mind War": [(game) => game.wounds("Foe"), 6 - (10 - 7), { ld: 10 }, { models: 1, w: 6 }],
  "Eldritch Storm": [slain, 10, { masteryLevel: 5 }],
};

describe("each power", () => {
  it("has a case, if it is ever cast", () => {
    expect(Object.keys(CASES)).toEqual(POWERS.filter(({ uses }) => uses.length > 0).map(({ name }) => name));
  });

  it.each(Object.entries(CASES))("%s", (name, [read, expected, own = {}, theirs = {}]) => {
    // With no Daemon's rules, the 5s would be doubles, and Daemonology would bring Perils.
    const isMalefic = ["Summoning", "Dark Flame", "Infernal Gaze", "Sacrifice", "Incursion"].includes(name);
    const rules = isMalefic ? ["Daemon"] : ["Purity of Spirit"];
    const game = phase(caster([name], { rules, ...own }), foe({ ...STEADY, ...theirs }), [], { turns: 5 });
    expect(game.cast(), game.said()).toContain(name);
    expect(read(game), game.said()).toEqual(expected);
  });
});

describe("a Psychic phase", () => {
  const three = ["Iron Arm", "Warp Speed", "Precognition"];

  it.each([1, 2, 3])("lets a psyker of level %i cast as many powers", (masteryLevel) => {
    expect(phase(caster(three, { masteryLevel }), foe()).cast()).toHaveLength(masteryLevel);
  });

  it("counts a Herald and his Horrors as two psykers, who try one power once between them", () => {
    const horrors = (powers) => ({
      unit: "Pink Horrors",
      models: 16,
      orders: "hold",
      powers: [],
      joined: { unit: "Herald of Tzeentch", powers },
      at: [10, 24],
    });
    const tries = (powers) => {
      const scenario = {
        kind: "engagement",
        attacker: horrors(powers),
        defender: { unit: "Ork Boyz", models: 30, at: [24, 24], orders: "hold" },
      };
      return run({ ...scenario, turns: 1, warpStorm: false }, { trials: 40 });
    };
    return Promise.all([tries([]), tries(["Forewarning"])]).then(([alone, both]) => {
      expect(alone.powers.map(({ name, tried }) => [name, tried])).toEqual([["Flickering Fire", 1]]);
      // Perils can drain the dice for the second.
      expect(both.powers.reduce((sum, { tried }) => sum + tried, 0)).toBeGreaterThan(1.8);
    });
  });

  it("lets a Ghosthelm spend a spare warp charge on a wound from Perils", () => {
    // The pool, a test with two 6s among its dice, and a Mental Purge on the Perils table.
    const faces = [6, 6, 6, ...Array(6).fill(2)];
    const [bare, helmed] = [[], ["Ghosthelm"]].map((rules) =>
      phase(caster(["Iron Arm"], { rules, masteryLevel: 5 }), foe(), faces),
    );
    expect([bare.wounds("Caster"), helmed.wounds("Caster")], helmed.said()).toEqual([3, 4]);
    expect(helmed.said()).toContain("The Ghosthelm cancels a wound");
  });

  it("keeps a blessing through the enemy's turn, and a malediction too", () => {
    const game = phase(caster(["Iron Arm", "Enfeeble"]), foe());
    game.play(game.field.defender);
    expect([stat("Caster", "t")(game), stat("Foe", "t")(game)]).toEqual([7, 3]);
    game.piece("Foe").footprint.moveTo(70, 24);
    game.play();
    expect([stat("Caster", "t")(game), stat("Foe", "t")(game)]).toEqual([4, 4]);
  });

  it("puts a psyker's own blessing on that psyker alone", () => {
    const models = [
      { name: "Apprentice", masteryLevel: 1, powers: [] },
      { name: "Master", masteryLevel: 2, powers: ["Iron Arm"] },
    ];
    const game = phase(caster(undefined, { models, masteryLevel: 0 }), foe());
    expect(
      [0, 1].map((group) => game.model("Caster", group).group.profile.t),
      game.said(),
    ).toEqual([4, 7]);
  });

  it("blesses the unit that gains most", () => {
    const friends = [50, 500].map((points, index) => ({
      name: `Friend ${points}`,
      points,
      models: 5,
      at: [10, 18 + 12 * index],
    }));
    const game = phase([caster(["Invisibility"], { points: 40 }), ...friends], foe());
    expect([game.conditions("Friend 50"), game.conditions("Friend 500")]).toEqual([[], ["Invisibility"]]);
  });

  it("spreads Cursed Earth over Daemons of both sides while they are in range and its psyker lives", () => {
    const friend = (name, x) => ({ name, at: [x, 30], points: 500, rules: ["Daemon"] });
    const game = phase(
      [daemon(["Cursed Earth"]), friend("Near", 12), friend("Far", 40)],
      [foe(), { ...friend("Imp", 18), points: 5 }],
    );
    expect(["Near", "Far", "Imp"].map((name) => save(name)(game))).toEqual([4, 5, 4]);
    const { unit } = game.piece("Caster");
    unit.become(unit.states.none);
    game.play(game.field.defender);
    expect(save("Near")(game)).toBe(5);
  });

  it("lets the enemy keep its dice for the power that matters", () => {
    const game = phase(
      caster(["Foreboding", "Psychic Shriek"], { masteryLevel: 2 }),
      foe({ masteryLevel: 4, powers: [] }),
    );
    expect(game.said()).toMatch(/Foreboding[^\n]*\n[^\n]*Psychic Shriek[^\n]*\nDeny the Witch on 4\+/);
  });

  it("denies with a psychic hood nearby", () => {
    const hood = { name: "Hood", at: [25, 24], masteryLevel: 1, powers: [], points: 1, rules: ["Psychic Hood"] };
    expect(phase(caster(["Psychic Shriek"]), [foe(), hood]).said()).toMatch(/on Foe[^\n]*\nDeny the Witch on 5\+/);
  });

  it("brings Perils on any double near Karanak's collar", () => {
    const said = (rules) => phase(caster(["Iron Arm"]), foe({ rules })).said();
    expect(said([])).not.toMatch(/Perils/);
    expect(said(["Brass Collar of Bloody Vengeance"])).toMatch(/Perils/);
  });

  it.each([
    ["Warp Contradiction", [1, 1, 2, 3, 2]],
    ["Runes of the Farseer", [1, 1, 2, 3, 2]],
    ["Born of Sorcery", [1, 3, 3, 3, 3]],
  ])("saves a failing test with %s", (rule, faces) => {
    const cast = (rules) => phase(caster(["Invisibility"], { rules }), foe(), faces).cast();
    expect([cast([]), cast([rule])]).toEqual([[], ["Invisibility"]]);
  });

  it("re-rolls one die with the Staff of Tomorrow", () => {
    const cast = (rules) => phase(caster(["Invisibility"], { rules }), foe(), [1, 4, 1, 2, 3]).cast();
    expect([cast([]), cast(["Staff of Tomorrow"])]).toEqual([[], ["Invisibility"]]);
  });

  it.each([
    [[], 3],
    [["Tyrant of the Warp"], 4],
  ])("wounds a psyker with %j to %i by Perils", (rules, wounds) => {
    expect(phase(caster(["Invisibility"], { rules }), foe(), [1, 6, 6, 1, 2, 4]).wounds("Caster")).toBe(wounds);
  });

  it("casts from the Blue Scribes' scrolls with no test", () => {
    const game = phase(having(caster(undefined, { masteryLevel: 0 }), "Daemon", "Scrolls of Sorcery"), foe(), [1, 1]);
    expect([game.cast(), save("Caster")(game)]).toEqual([["Cursed Earth"], 4]);
  });

  it("uses one of Fateweaver's heads, with all of Change", () => {
    const game = phase(
      having(caster(undefined, { masteryLevel: 4 }), "Daemon of Tzeentch", "The Two Heads of Fate"),
      foe({ models: 90 }),
    );
    expect(game.said()).toMatch(
      /head 1, rolls.*Pyromancy.*Divination.*Malefic.*head 2, rolls.*Telepathy.*Biomancy.*Malefic.*uses head/s,
    );
    expect(game.cast().length).toBeGreaterThan(1);
  });
});

describe("a witchfire", () => {
  const NO_LINE = {
    ws: undefined,
    s: undefined,
    t: undefined,
    w: undefined,
    i: undefined,
    a: undefined,
    ld: undefined,
  };
  const tank = (type) => ({ name: "Foe", at: [17, 24], type, points: 300, ...NO_LINE });
  const against = (power, type) => {
    const scenario = engagement(caster([power], { ranged: [], orders: "hold" }), tank(type), { turns: 1 });
    scenario.defender[0].profile = { bs: 4, front: 10, side: 10, rear: 10, hp: 9 };
    return run(scenario, { trials: 30 }).then(({ powers, metrics }) => [
      powers.length,
      metrics.hullPointsLost.mean > 0,
    ]);
  };

  it.each([
    ["Bolt of Change", "Vehicle", [1, true]],
    ["Prismatic Gaze", "Vehicle", [1, true]],
    ["Psychic Shriek", "Vehicle", [0, false]],
    ["Bolt of Change", "Flyer", [0, false]],
    ["Cleansing Flame", "Flyer", [1, true]],
  ])("such as %s, against a %s", async (power, type, expected) => {
    expect(await against(power, type)).toEqual(expected);
  });

  it("that is a nova hits every enemy unit in range", () => {
    const others = [foe({ name: "Near", at: [10, 31], ...STEADY }), foe({ name: "Far", at: [10, 44], ...STEADY })];
    const game = phase(caster(["Sunburst"]), [foe(STEADY), ...others]);
    expect(["Foe", "Near", "Far"].map(game.wounds)).toEqual([10, 10, 20]);
  });

  it("that is focussed picks out a leader with charge to spare", () => {
    const game = phase(
      caster(["Purge Soul"], { rules: ["Purity of Spirit"] }),
      foe({ models: [{ name: "Grunt", count: 4 }, { name: "Gunner" }] }),
    );
    expect(game.piece("Foe").unit.now.counts).toEqual([4, 0]);
  });
});

describe("the Grimoire", () => {
  const bearer = { name: "Bearer", at: [10, 24], rules: ["Daemon"], rewards: "Grimoire" };
  const friend = { name: "Friend", at: [10, 30], models: 5, points: 300, rules: ["Daemon"] };

  it.each([
    [3, 3],
    [2, 6],
  ])("gives a friend, on a %i, a %i+ until its bearer's next turn", (face, needs) => {
    const game = phase([bearer, friend], foe(), [face]);
    game.play(game.field.defender);
    expect([save("Friend")(game), save("Bearer")(game)]).toEqual([needs, 5]);
  });

  it("is added to by Forewarning, for a 2+", () => {
    const game = phase([{ ...bearer, masteryLevel: 1, powers: ["Forewarning"] }, friend], foe());
    expect(save("Friend")(game), game.said()).toBe(2);
  });

  it("costs an enemy Daemon 1 with no roll", () => {
    expect(save("Foe")(phase({ ...bearer, points: 900 }, foe({ rules: ["Daemon"] })))).toBe(6);
  });
});

it("brings D6 Daemons from the Portalglyph on a 4+", () => {
  const bearer = { name: "Bearer", at: [30, 24], rules: ["Daemon of Khorne"], rewards: "Portalglyph" };
  const models = (faces) =>
    phase(bearer, foe({ at: [60, 24] }), faces).piece("Portal-born Bloodletters")?.unit.now.models;
  expect([models([5, 4, 2]), models([5, 3])]).toEqual([2, undefined]);
});

describe("conjure", () => {
  const scenario = (attacker, turns = 1) => ({
    kind: "engagement",
    attacker,
    defender: {
      name: "Post",
      models: 1,
      profile: "1 1 1 10 10 1 1 10 2+/2++",
      rules: ["Fearless"],
      at: [70, 46],
      orders: "hold",
    },
    turns,
    warpStorm: false,
  });
  const herald = (conjure, fields = {}) => ({
    unit: "Herald of Tzeentch",
    at: [20, 10],
    orders: "hold",
    conjure,
    ...fields,
  });

  it.each([
    [herald("Screamers", { masteryLevel: 2 }), { powers: ["Incursion"], disciplines: ["Malefic"] }],
    [herald("Lord of Change"), { powers: ["Possession"] }],
    [{ ...herald("Flamers"), unit: "Pink Horrors" }, { powers: ["Boon of Flame"] }],
  ])("takes the place of a roll for %j", (conjurer, known) => {
    const resolved = resolveScenario(scenario(conjurer));
    expect(resolved.attacker[0].models[0]).toMatchObject(known);
    expect(JSON.stringify(resolveScenario(resolved))).toBe(JSON.stringify(resolved));
  });

  it.each([
    [
      { ...herald("Bloodthirster of Insensate Rage"), unit: "Pink Horrors" },
      /takes Possession, which Pink Horrors cannot know.*can conjure Exalted Flamer/,
    ],
    [herald("Skarbrand"), /no power conjures Skarbrand/],
    [herald("20 Pink Horrors"), /Summoning brings 10 models/],
    [herald({ unit: "Lord of Change", upgrades: "ML3" }), /allows Lord of Change no points of options/],
    [herald("Screamers", { powers: "Forewarning" }), /no roll left for Incursion/],
    [{ ...herald("Pink Horrors"), unit: "Grey Knights" }, /can know no conjuration/],
  ])("is refused for %j", (conjurer, message) => {
    expect(() => resolveScenario(scenario(conjurer))).toThrow(message);
  });
});
