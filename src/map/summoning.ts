import { StatedChance } from "../dice/chance.js";
import { lengthOf } from "../geometry/direction.js";
import { assume } from "../kinds/assumptions.js";
import { summoningSmallPrint } from "../kinds/summoning/small-print.js";
import { blocking } from "../rules/arrival/ground.js";
import { isSummoned } from "../rules/arrival/reserves.js";
import { canAssaultIn, lostIn, markerSlots, summoningScatter } from "../rules/arrival/summoning.js";
import { basesOf, type Position, radiusOf } from "../rules/table.js";
import { countModels } from "../rules/unit.js";
import { chanceOfComing, type MapSource } from "./map-source.js";
import type { SummoningPlan } from "./table-map.js";

export function summoningSource(scenario: SummoningPlan): MapSource {
  const { unit, host, toward, table, turns } = scenario;
  const [models, radius] = [countModels(unit), radiusOf(unit.base)];
  const survival = new StatedChance(scenario.hostSurvival);
  const comes = chanceOfComing(turns, (turn, dice) =>
    survival.happens(dice) ? (isSummoned(turn, dice) ? "comes" : "waits") : "lost",
  );
  const scatterFrom = summoningScatter(scenario, models, radius);
  const barred = blocking(scenario, radiusOf(host.base));
  const enemies = scenario.enemies.flatMap(basesOf);

  function facing([x, y]: Position): Position {
    if (toward) return toward;
    if (enemies.length === 0) return [table.width / 2, table.depth / 2];
    const gaps = enemies.map((enemy) => lengthOf(enemy.x - x, enemy.y - y) - enemy.radius);
    const nearest = enemies[gaps.indexOf(Math.min(...gaps))];
    return [nearest.x, nearest.y];
  }

  return {
    reach: { name: "canAssault", label: "Can assault at once", measure: "chance", better: "higher" },
    risk: { name: "modelsLost", label: "Models lost", measure: "models", better: "lower" },
    given: host.at,
    valuesAt(at) {
      if (barred.some((zone) => zone.covers(...at))) return undefined;
      const [x, y] = facing(at);
      // On the very point that it faces, the host puts the marker toward +x.
      const faces: Position = x === at[0] && y === at[1] ? [x + 1, y] : [x, y];
      const scatter = scatterFrom({ ...host, at }, faces);
      let assault = 0;
      let lost = 0;
      for (const { outcome, chance } of scatter.arcs()) {
        if (canAssaultIn(outcome)) assault += chance;
        lost += chance * lostIn(outcome);
      }
      return [comes * assault, comes * lost];
    },
    smallPrint() {
      // Off the table, so that nothing is said of one place of the host.
      const placed = {
        ...scenario,
        host: { ...host, at: [-table.width, -table.depth] as Position },
        toward: [1, 0] as Position,
      };
      const print = summoningSmallPrint(placed, markerSlots(radius).length);
      const aim = toward
        ? `[${toward.join(", ")}]`
        : enemies.length > 0
          ? "the nearest enemy"
          : "the middle of the table";
      const policies = [
        `Wherever the host stands, the marker goes on the side that faces ${aim}.`,
        'The host stands wholly on the table, clear of friends and impassable terrain, and over 1" from enemies.',
      ];
      return { ...print, assumptions: [...policies.map((policy) => assume("stated", policy)), ...print.assumptions] };
    },
  };
}
