import { stringify } from "yaml";
import type { Path } from "../../input/problem.js";
import { plain } from "../../report/numbers.js";
import { capitalised, spaced } from "../../report/text.js";

/** Where a key or a value does not say enough by itself. */
const LABELS = new Map(
  Object.entries({
    terrain: "Through difficult terrain",
    distance: "Distance in inches",
    cost: "Warp charge cost",
    dice: "Dice spent",
    denyDice: "Dice to Deny",
    denyOn: "Deny needs",
    first: "Plays first",
    chargeWithin: "Charge within, inches",
    warpStorm: "Roll on the Warp Storm table",
    rounds: "Rounds, at most",
    charge: "The attacker charges",
    chargeThroughCover: "Through cover",
    spawned: "New Horror units",
    range: "Range in inches",
    cover: "Cover save",
    force: "Force weapons are active",
    inTurn: "Units fire in turn",
    removal: "Chance of outright removal",
    covered: "Models under a marker",
    target: "Unit attacked",
    modifier: "Leadership modifier",
    hostSurvival: "Host's chance to live a turn",
    turns: "Last turn",
    name: "Title",
    pointsPerModel: "Points a model",
    extraPoints: "Points besides",
    points: "Points for the unit",
    frontage: "Models fighting",
    waiting: "Starts outside the fight",
    library: "The built-in unit, not a catalogue's",
    masteryLevel: "Mastery Level",
    disciplines: "Psychic tables rolled on",
    powers: "Psychic powers known",
    unmodelled: "Rules that are not modelled",
    mode: "A mode of the weapon above",
    host: "Hosts",
    inside: "Starts inside",
    follows: "The aim follows its target",
    redeployed: "Scouted or Infiltrated here",
    ...{ ap: "AP", ws: "WS", bs: "BS" },
  }),
);

export const labelOf = (key: string): string => LABELS.get(key) ?? capitalised(spaced(key));

const TOPICS: Record<string, string> = {
  combat: "Close combat",
  "deep-strike": "Deep Strike",
  psychic: "Psychic test",
  pregame: "Before the game",
};

export const topicOf = (kind: string): string => TOPICS[kind] ?? capitalised(kind);

/** `Defender 2 models`. The first of a list needs no number. */
export function phraseFor(path: Path): string {
  const words = path.flatMap((step, index) => {
    if (typeof step === "number") return step > 0 ? String(step + 1) : [];
    if (step === "profile" && index < path.length - 1) return [];
    return path[index - 1] === "profile" ? labelOf(step) : spaced(step);
  });
  return capitalised(words.join(" "));
}

/** A value as one line of YAML. */
export function written(value: unknown): string {
  if (typeof value !== "object") return String(value ?? "");
  const text = stringify(value, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
  return text === "{}" ? "" : text;
}

export const pointsText = (points: number): string => `${plain(points)} ${points === 1 ? "pt" : "pts"}`;
