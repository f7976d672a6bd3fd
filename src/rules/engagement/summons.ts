import type { Dice } from "../../dice/dice.js";
import { lengthOf } from "../../geometry/direction.js";
import type { Zone } from "../../geometry/zones.js";
import { HAIR } from "../arrival/formation.js";
import { within } from "../arrival/ground.js";
import { isSummoned } from "../arrival/reserves.js";
import { rollScatter } from "../arrival/scatter.js";
import { ASSAULT_REACH, markerCentre, markerSlots } from "../arrival/summoning.js";
import { GreaterDaemon } from "../special/daemon-units.js";
import { expandRules } from "../special/rule-set.js";
import { basesOf, type Position } from "../table.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Battlefield } from "./battlefield.js";
import type { BySummoning } from "./orders.js";
import { type Piece, spot } from "./piece.js";
import { Site } from "./site.js";

interface Host {
  at: Position;
  radius: number;
}

const away = ({ at }: Host, point: Position): number => lengthOf(at[0] - point[0], at[1] - point[1]);

/** One pack's 3rd-edition Summoning. */
export class Summons {
  private readonly army: Army;
  private readonly site: Site;
  private readonly standingBy: Host[];
  /** Where a base can assault an enemy model that belongs to no unit. */
  private readonly reach: Zone[];

  constructor(
    private readonly field: Battlefield,
    private readonly piece: Piece,
    private readonly arrive: BySummoning,
  ) {
    const { radius } = piece.footprint;
    this.army = field.armyOf(piece);
    this.site = new Site(this.army, markerSlots(radius), radius);
    const placed = arrive.host.filter((host) => typeof host !== "string");
    const greater = this.army.ground.friends.filter(({ rules }) => expandRules(rules).has(GreaterDaemon));
    this.standingBy = [...placed, ...greater].flatMap(basesOf).map(({ x, y, radius }) => ({ at: [x, y], radius }));
    this.reach = within(ASSAULT_REACH, this.army.ground.enemies, radius);
  }

  attempt(dice: Dice): void {
    const { piece, site } = this;
    const { unit, footprint } = piece;
    const host = this.nearestHost();
    dice.log?.say(
      1,
      `${piece.name}: ${host ? "its host is on the table." : "no host is on the table, so it cannot be summoned."}`,
    );
    if (!host || !isSummoned(this.field.turn, dice)) return;
    const { toward } = this.arrive;
    // A host that stands on the very point gives no direction, so the marker goes up the table.
    const facing: Position = away(host, toward) > HAIR ? toward : [toward[0], toward[1] + 1];
    const { x, y } = rollScatter(...markerCentre(host.at, host.radius, facing), "2D6", dice);
    footprint.place(x, y, 1);
    const target = this.army.enemy.targetOf(piece)?.footprint;
    site.inspect(x, y);
    // Policy: the pack takes the free slots nearest its target.
    const free = site.freeSlots((slot) => target?.gapFrom(x + slot.x, y + slot.y) ?? 0);
    piece.lostArriving = Math.max(0, unit.now.models - free.length);
    piece.inReach = free.some((slot) => this.canAssaultFrom(x + slot.x, y + slot.y));
    piece.enter();
    piece.arrivedIn = this.field.turn;
    piece.arrival = free.length > 0 ? "landed" : "destroyed";
    unit.start(unit.now.afterSlaying(piece.lostArriving));
    footprint.place(x, y, unit.now.models, free);
    dice.log?.say(
      1,
      `${counted(unit.now.models, "model")} placed at ${spot({ x, y })}, and ${piece.lostArriving} lost for want of room.`,
    );
  }

  private canAssaultFrom(x: number, y: number): boolean {
    const most = ASSAULT_REACH + this.piece.footprint.radius + HAIR;
    const isNear = ({ onTable, footprint }: Piece): boolean => onTable && footprint.gapFrom(x, y) <= most;
    return this.reach.some((zone) => zone.covers(x, y)) || this.army.enemy.inGame.some(isNear);
  }

  /** Policy: of all the hosts' and Greater Daemons' models, the one nearest to `toward`. */
  private nearestHost(): Host | undefined {
    const { host: names, toward } = this.arrive;
    const hosts = [...this.standingBy];
    for (const { onTable, name, listed, unit, footprint } of this.army.inGame) {
      if (!onTable || !(names.includes(listed?.name ?? name) || unit.stats.has(GreaterDaemon))) continue;
      const nearest = footprint.nearestTo(...toward);
      hosts.push({
        at: [footprint.x + footprint.dx[nearest], footprint.y + footprint.dy[nearest]],
        radius: footprint.radius,
      });
    }
    return hosts.sort((a, b) => away(a, toward) - away(b, toward))[0];
  }
}
