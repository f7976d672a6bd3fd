import { type Dice, NO_CAP } from "./dice.js";
import { Odds } from "./odds.js";
import { PathDice } from "./path-dice.js";

/** Too unlikely to change any sum of doubles. */
const NEGLIGIBLE = 1e-20;
/** Past this many outcomes the tables are forgotten, to be made again as needed. */
const MOST_KEPT = 200_000;

/** Places, each with its chance. */
export interface Route<Place> {
  places: Place[];
  odds: Odds;
}

class Junction<Place> {
  /** One step from here. */
  next: Junction<Place>[] | undefined = undefined;
  chances: number[] = [];
  /** By the number of steps. */
  routes: (Route<Place> | undefined)[] = [];
  /** Scratch, while a route is being extended. */
  arriving = 0;

  constructor(readonly place: Place) {}
}

/** A die-by-die step that is repeated, each time from where it got to. Tables take many steps in one draw. */
export class Walk<Place> {
  private readonly junctions = new Map<Place, Junction<Place>>();
  private kept = 0;

  constructor(private readonly step: (from: Place, dice: Dice) => Place) {}

  take(from: Place, steps: number, dice: Dice): Place {
    if (!dice.everyDie) {
      const { places, odds } = this.route(from, steps);
      return places[dice.draw(odds, NO_CAP)];
    }
    let place = from;
    for (let step = 0; step < steps; step++) place = this.step(place, dice);
    return place;
  }

  /** Where one more step leads. */
  extend({ places, odds }: Route<Place>): Route<Place> {
    const reached: Junction<Place>[] = [];
    const junctions = places.map((place) => this.explored(place));
    junctions.forEach(({ next = [], chances }, from) => {
      for (let i = 0; i < next.length; i++) {
        const chance = odds.chances[from] * chances[i];
        if (chance < NEGLIGIBLE) continue;
        if (next[i].arriving === 0) reached.push(next[i]);
        next[i].arriving += chance;
      }
    });
    const route = {
      places: reached.map(({ place }) => place),
      odds: new Odds(reached.map(({ arriving }) => arriving)),
    };
    for (const junction of reached) junction.arriving = 0;
    return route;
  }

  route(from: Place, steps: number): Route<Place> {
    const { routes } = this.junction(from);
    return routes[steps] ?? this.findRoute(from, steps, routes);
  }

  private findRoute(from: Place, steps: number, routes: Junction<Place>["routes"]): Route<Place> {
    while (routes.length <= steps) routes.push(undefined);
    let known = steps;
    while (known > 0 && !routes[known]) known--;
    let route = routes[known] ?? { places: [from], odds: new Odds([1]) };
    for (; known < steps; known++) route = this.extend(route);
    routes[steps] = route;
    this.kept += route.places.length;
    if (this.kept > MOST_KEPT) {
      for (const junction of this.junctions.values()) junction.routes = [];
      this.kept = 0;
    }
    return route;
  }

  private junction(place: Place): Junction<Place> {
    let junction = this.junctions.get(place);
    if (!junction) {
      junction = new Junction(place);
      this.junctions.set(place, junction);
    }
    return junction;
  }

  private explored(place: Place): Junction<Place> {
    const junction = this.junction(place);
    if (junction.next) return junction;
    const dice = new PathDice();
    const ends = new Map<Place, number>();
    do {
      const end = this.step(place, dice);
      ends.set(end, (ends.get(end) ?? 0) + dice.weight);
    } while (dice.next());
    junction.next = [...ends.keys()].map((end) => this.junction(end));
    junction.chances = [...ends.values()];
    return junction;
  }
}
