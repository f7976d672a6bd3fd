import type { Dice } from "../../dice/dice.js";
import { SCATTER } from "../arrival/scatter.js";
import { D6 } from "../attack/amount.js";
import { BLAST_RADIUS } from "../attack/hit-rolls.js";
import { cached } from "../cached.js";
import { roll2d6 } from "../leadership.js";
import { psykerIn, slayModel, woundModel } from "../psychic/perils.js";
import { InstrumentOfChaos } from "../special/banners.js";
import { condition } from "../special/conditions.js";
import { Daemon, DaemonOfKhorne, DaemonOfNurgle, DaemonOfSlaanesh, DaemonOfTzeentch } from "../special/daemons.js";
import { UnearthlyPower } from "../special/formations.js";
import type { Hazard, SpecialRule } from "../special/rule.js";
import { LordOfUnreality } from "../special/warlord-traits.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import { removeCasualties, standBehind } from "./casualties.js";
import type { Piece } from "./piece.js";
import type { Reserves } from "./reserves.js";
import type { Made } from "./unit-slots.js";

const STORM_EBBS = condition("Warp Storm's ebb", { bonus: { inv: -1 }, to: ({ has }) => has(Daemon) });
const STORM_SURGES = condition("Warp Storm's surge", { bonus: { inv: 1 }, to: ({ has }) => has(Daemon) });

/** A god's strike falls on the enemy, and on the Daemons of the god that it hates. */
interface GodsStrike {
  by: SpecialRule;
  hates: SpecialRule;
  weapon: Hazard;
  /** Without a marker it scores D6 hits. */
  marker?: "blast" | "largeBlast";
}

const STRIKES: Record<number, GodsStrike> = {
  5: {
    by: DaemonOfTzeentch,
    hates: DaemonOfNurgle,
    weapon: { s: 4, ap: 5, rules: ["Large Blast", "Ignores Cover"] },
    marker: "largeBlast",
  },
  6: { by: DaemonOfNurgle, hates: DaemonOfTzeentch, weapon: { s: 4, ap: 3, rules: ["Poisoned", "Ignores Cover"] } },
  8: { by: DaemonOfSlaanesh, hates: DaemonOfKhorne, weapon: { s: 6, rules: ["Rending", "Ignores Cover"] } },
  9: { by: DaemonOfKhorne, hates: DaemonOfSlaanesh, weapon: { s: 8, ap: 3, rules: ["Blast"] }, marker: "blast" },
};

const hazards = new Map<string, Hazard>();

function hitsOf({ by, weapon }: GodsStrike, cover: number): Hazard {
  return cached(hazards, `${by.name} ${cover}`, () => ({ ...weapon, cover }));
}

/** The results up to this one harm a Daemon army alone. */
const WORST_RESULTS = 4;
/** Policy: the results, as a player who can choose among them ranks them. */
const BEST_FIRST = [12, 10, 11, 9, 6, 5, 8, 7, 3, 4, 2];

/** 2D6+3 Daemons Deep Strike near their maker, if one of these places is free. */
export function summonTroops(places: readonly Piece[], maker: Piece, reserves: Reserves, dice: Dice): void {
  const troops = places.find(({ isVacant }) => isVacant);
  if (!troops) return;
  const { full } = troops.unit.states;
  reserves.conjure(troops, full.afterSlaying(full.models - 3 - D6.total(2, dice)), maker, dice);
}

/** The Warp Storm table, rolled as each of an army's Shooting phases begins. */
export class WarpStorm {
  /** The places kept for what the storm makes. */
  private readonly born: { heralds: Piece[]; troops: Piece[] };

  constructor(
    private readonly field: Battlefield,
    private readonly army: Army,
    private readonly reserves: Reserves,
    made: Made,
  ) {
    this.born = { heralds: field.piecesOf(made.stormHeralds), troops: field.piecesOf(made.stormTroops) };
  }

  play(dice: Dice): void {
    const { field } = this;
    dice.log?.say(1, "Warp Storm:");
    const first = roll2d6(dice);
    const again = first <= WORST_RESULTS && this.army.inGame.some(({ unit }) => unit.now.stats.has(LordOfUnreality));
    if (again) dice.log?.add(" and again by Lord of Unreality,");
    const rolled = again ? roll2d6(dice) : first;
    const isSteered = this.army.inGame.some(({ unit }) => unit.now.stats.has(UnearthlyPower));
    const result = isSteered ? (BEST_FIRST.find((each) => Math.abs(each - rolled) <= 1) as number) : rolled;
    if (result !== rolled) dice.log?.add(` made ${result} by Unearthly Power,`);
    dice.log?.add(` ${RESULTS[result] ?? `a strike by ${STRIKES[result].by.name.replace("Daemon of ", "")}`}.`);
    if (field.storm) for (const { unit } of field.inGame) unit.lose(field.storm);
    field.storm = result === 4 ? STORM_EBBS : result === 10 ? STORM_SURGES : undefined;
    if (field.storm) for (const piece of field.inGame) field.exposeToStorm(piece);
    if (result === 2) {
      for (const { onTable, unit } of field.inGame)
        if (onTable && unit.stats.unstable) field.instability.take(unit, 0, dice);
    } else if (result === 3) this.punishCharacter(dice);
    else if (result === 11) this.possess(dice);
    else if (result === 12) this.summon(dice);
    else if (result in STRIKES) this.strike(STRIKES[result], dice);
  }

  private strike(strike: GodsStrike, dice: Dice): void {
    const { by, hates, marker } = strike;
    const { field, army } = this;
    const { options } = field;
    const hasInstrument = ({ onTable, unit }: Piece): boolean =>
      onTable && unit.stats.has(InstrumentOfChaos) && unit.stats.has(by);
    let rerolls = army.inGame.filter(hasInstrument).length;
    const friends = army.inGame.filter(({ unit }) => unit.stats.has(hates));
    for (const piece of [...friends, ...army.enemy.inGame].filter(({ onTable, melee }) => onTable && melee === 0)) {
      let face = dice.d6();
      // Policy: Instruments first spare friends, and then try again on enemies.
      const again = rerolls > 0 && (face === 6) === friends.includes(piece);
      dice.log?.say(2, `${piece.name}: rolled ${face}`);
      if (again) {
        rerolls--;
        face = dice.d6();
        dice.log?.add(`, re-rolled ${face}`);
      }
      dice.log?.add(face === 6 ? ", struck:" : ", spared.");
      if (face < 6) continue;
      const lands = marker && dice.roll(SCATTER["2D6"]) <= BLAST_RADIUS[marker];
      const count = marker ? Number(lands) * Math.min(options.covered[marker], piece.unit.now.models) : dice.roll(D6);
      dice.log?.add(` ${counted(count, "hit")}.`);
      piece.unit.suffer(hitsOf(strike, field.coverOf(piece)), count, dice);
      piece.matchBasesToModels();
      removeCasualties(piece, piece, field, dice);
    }
  }

  private punishCharacter(dice: Dice): void {
    const characters = this.field.inGame.flatMap(({ onTable, unit }) => {
      const { stats } = unit;
      const { counts } = unit.now;
      const groups = onTable && stats.unstable ? stats.living.filter((group) => stats.models[group].isCharacter) : [];
      return groups.flatMap((group) => Array.from({ length: counts[group] }, () => ({ unit, group })));
    });
    if (characters.length === 0) return;
    const { unit, group } = characters[Math.floor(dice.fraction() * characters.length)];
    const { name, profile } = unit.states.models[group].group;
    const faces = [dice.d6(), dice.d6(), dice.d6()];
    const pair = (face: number): boolean => faces.filter((each) => each === face).length >= 2;
    dice.log?.say(2, `${name}: Instability test at Leadership ${profile.ld}, rolled ${faces.join(" + ")}.`);
    if (pair(6)) slayModel(unit, group);
    else if (!pair(1)) woundModel(unit, group, faces[0] + faces[1] + faces[2] - profile.ld, dice);
  }

  private possess(dice: Dice): void {
    const { field } = this;
    const psykers = this.army.enemy.inGame.filter(
      ({ onTable, unit }) => onTable && unit.stats.hasPsyker && !unit.stats.has(Daemon),
    );
    if (psykers.length === 0) return;
    const victim = psykers[Math.floor(dice.fraction() * psykers.length)];
    const group = psykerIn(victim.unit);
    const { ld: leadership } = victim.unit.states.models[group].group.profile;
    dice.log?.say(2, `${victim.name}: a test at Leadership ${leadership},`);
    if (D6.total(3, dice) <= leadership) {
      dice.log?.add(" passed.");
      return;
    }
    slayModel(victim.unit, group);
    const herald = this.born.heralds.find(({ isVacant }) => isVacant);
    dice.log?.add(` the psyker dies${herald ? `, and a ${herald.name} takes its place` : ""}.`);
    if (!herald) return;
    herald.manifest(herald.unit.states.full);
    standBehind(herald, victim, field);
    herald.enter();
  }

  private summon(dice: Dice): void {
    const maker = [...this.army.inGame, ...this.army.enemy.inGame].find(({ onTable }) => onTable);
    if (maker) summonTroops(this.born.troops, maker, this.reserves, dice);
  }
}

const RESULTS: Record<number, string> = {
  2: "every unstable unit takes an Instability test",
  3: "one unstable character tests on 3D6",
  4: "all Daemons' invulnerable saves are 1 worse",
  7: "nothing happens",
  10: "all Daemons' invulnerable saves are 1 better",
  11: "an enemy psyker is in danger",
  12: "2D6+3 Daemons arrive",
};
