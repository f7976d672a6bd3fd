export type { ArmyList, ListUnit } from "../units/sources.js";
