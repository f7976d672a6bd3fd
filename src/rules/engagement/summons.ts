import type { Dice } from "../../dice/dice.js";
import { lengthOf } from "../../geometry/direction.js";
import { isSummoned } from "../arrival/reserves.js";
import { rollScatter } from "../arrival/scatter.js";
import { markerCentre, markerSlots } from "../arrival/summoning.js";
import { GreaterDaemon } from "../special/daemon-units.js";
import { type Position, radiusOf } from "../table.js";
import { counted } from "../words.js";
import type { Army } from "./army.js";
import type { Field } from "./field.js";
import type { BySummoning } from "./orders.js";
import { type Piece, spot } from "./piece.js";
import { Site } from "./site.js";

interface Host {
  at: Position;
  radius: number;
}

/** One pack's 3rd-edition Summoning. */
export class Summons {
  private readonly army: Army;
  private readonly site: Site;
  private readonly standingBy: Host[];

  constructor(
    private readonly field: Field,
    private readonly piece: Piece,
    private readonly arrive: BySummoning,
  ) {
    const { radius } = piece.footprint;
    this.army = field.armyOf(piece);
    this.site = new Site(this.army, markerSlots(radius), radius);
    this.standingBy = arrive.host.flatMap((host) =>
      typeof host === "string" ? [] : [{ at: host.at, radius: radiusOf(host.base) }],
    );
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
    const { x, y } = rollScatter(...markerCentre(host.at, host.radius, this.arrive.toward), "2D6", dice);
    footprint.place(x, y, 1);
    const target = this.army.enemy.targetOf(piece)?.footprint;
    site.inspect(x, y);
    // Policy: the pack takes the free slots nearest its target.
    const free = site.freeSlots((slot) => target?.gapFrom(x + slot.x, y + slot.y) ?? 0);
    piece.lostArriving = Math.max(0, unit.now.models - free.length);
    piece.reserve = "no";
    piece.arrivedIn = this.field.turn;
    piece.arrival = free.length > 0 ? "landed" : "destroyed";
    unit.side.waiting |= unit.bit;
    unit.muster(unit.now.afterSlaying(piece.lostArriving));
    footprint.place(x, y, unit.now.models, free);
    dice.log?.say(
      1,
      `${counted(unit.now.models, "model")} placed at ${spot({ x, y })}, and ${piece.lostArriving} lost for want of room.`,
    );
  }

  /** Policy: of all the hosts' and Greater Daemons' models, the one nearest to `toward`. */
  private nearestHost(): Host | undefined {
    const { host: names, toward } = this.arrive;
    const hosts = [...this.standingBy];
    for (const { onTable, name, unit, footprint } of this.army.pieces) {
      if (!onTable || !(names.includes(name) || unit.now.makeup.has(GreaterDaemon))) continue;
      const nearest = footprint.nearestTo(...toward);
      hosts.push({
        at: [footprint.x + footprint.dx[nearest], footprint.y + footprint.dy[nearest]],
        radius: footprint.radius,
      });
    }
    const away = ({ at }: Host): number => lengthOf(at[0] - toward[0], at[1] - toward[1]);
    return hosts.sort((a, b) => away(a) - away(b))[0];
  }
}
