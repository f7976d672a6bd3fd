import type { SpecialRule } from "./rule.js";

export const MoveThroughCover: SpecialRule = {
  name: "Move Through Cover",
  summary: "Takes no wound for landing in difficult terrain.",
  actsIn: ["deep-strike"],
};

export const DeepStrike: SpecialRule = {
  name: "Deep Strike",
  summary: "May arrive by Deep Strike. A deep-strike scenario takes that for granted.",
  actsIn: ["deep-strike"],
};

export const Fleet: SpecialRule = {
  name: "Fleet",
  summary: "Re-rolls Run and charge distances. Charges always arrive here, so it changes no result.",
  actsIn: [],
};
