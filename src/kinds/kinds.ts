import { charge } from "./charge/kind.js";
import { combat } from "./combat/kind.js";
import { deepStrike } from "./deep-strike/kind.js";
import type { Kind } from "./define-kind.js";
import { engagement } from "./engagement/kind.js";
import { instability } from "./instability/kind.js";
import { pregame } from "./pregame/kind.js";
import { psychic } from "./psychic/kind.js";
import type { KindName } from "./scenario.js";
import { shooting } from "./shooting/kind.js";
import { summoning } from "./summoning/kind.js";

/** The compiler checks that every kind of `Scenario` is here. */
export const KIND_NAMED: Record<KindName, Kind> = {
  combat,
  shooting,
  instability,
  "deep-strike": deepStrike,
  summoning,
  charge,
  psychic,
  engagement,
  pregame,
};

export const KINDS: readonly Kind[] = Object.values(KIND_NAMED);
