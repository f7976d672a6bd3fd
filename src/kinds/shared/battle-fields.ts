import { defaulted, fields, optional } from "../../input/forms/fields.js";
import { choice, whole, yesOrNo } from "../../input/forms/scalars.js";
import { LIMITS } from "../../input/limits.js";
import { DEFAULT_COVERED } from "../../rules/shooting/covered.js";
import { TARGET_POLICIES } from "../../rules/state/targets.js";
import { FACINGS } from "../../rules/unit.js";

const models = whole(1, LIMITS.covered);

const markers = fields(
  "covered",
  {
    blast: defaulted(models, DEFAULT_COVERED.blast, "Models under a Blast marker."),
    largeBlast: defaulted(models, DEFAULT_COVERED.largeBlast, "Models under a Large Blast marker."),
    template: defaulted(models, DEFAULT_COVERED.template, "Models under a Template."),
    explosion: defaulted(
      whole(0, LIMITS.covered),
      DEFAULT_COVERED.explosion,
      "Models of each other unit in a fight that an exploding vehicle hits.",
    ),
  },
  { shorthand: (text) => ({ blast: text, largeBlast: text, template: text }) },
);

export const covered = defaulted(
  markers,
  {},
  "How many models a Blast or Template covers: one number, or one for each.",
);

export const target = defaulted(
  choice(TARGET_POLICIES),
  "first",
  "Which enemy unit is attacked: the first listed, the weakest or strongest by wounds left, or the dearest by points left.",
);

export const force = optional(
  yesOrNo,
  "Whether Force weapons are active throughout. By default, Force has to be cast in each turn.",
);

export const facing = defaulted(
  choice(FACINGS, { back: "rear", flank: "side" }),
  "front",
  "The side of a vehicle that its enemy stands on.",
);
