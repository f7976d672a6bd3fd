import { chargeSchema } from "../kinds/charge/schema.js";
import { combatSchema } from "../kinds/combat/schema.js";
import { deepStrikeSchema } from "../kinds/deep-strike/schema.js";
import { engagementSchema } from "../kinds/engagement/schema.js";
import { instabilitySchema } from "../kinds/instability/schema.js";
import { psychicSchema } from "../kinds/psychic/schema.js";
import type { KindSchema } from "../kinds/schema.js";
import { shootingSchema } from "../kinds/shooting/schema.js";
import { summoningSchema } from "../kinds/summoning/schema.js";

/** Every kind that a scenario file can be. */
export const KIND_SCHEMAS: readonly KindSchema[] = [
  combatSchema,
  shootingSchema,
  instabilitySchema,
  deepStrikeSchema,
  summoningSchema,
  chargeSchema,
  psychicSchema,
  engagementSchema,
];
