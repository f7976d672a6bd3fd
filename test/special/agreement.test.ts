// Rules that carry state, in the mixes where the solver's and the sampler's tables could part from die-by-die play.
import { expect, it } from "vitest";
import { expectAgreement } from "../support/agreement.js";
import { run, shooting, solve } from "../support/scenarios.js";
import { fight, firing, model, rules, weapon } from "./support.js";

const herald = (...names) => ({ ...model("Herald", 1, { w: 2, sv: "4+", i: 5 }, ...names), character: true });
const led = (profile, ...names) => ({ models: [herald(...names), model("Horror", 2, profile)] });
const pinks = { name: "Pink Horrors", models: 2, ...rules("Split", "Daemonic Instability", "Daemon of Tzeentch") };
const LONG = { rounds: 4, charge: true };
const LOCI = ["Swiftness", "Fecundity", "Trickery", "Change", "Contagion", "Transmogrification", "Metamorphosis"];

// biome-ignore format: one case a line
it.each([
  ["Look Out, Sir onto larger models", fight({ models: 2, a: 2, ...weapon("Decapitating Blow") }, led({ w: 2 }, "Look Out Sir"), LONG)],
  ["Concussive on both sides", fight({ models: 2, w: 2, i: 3, ...weapon("Concussive") }, { ...led({ w: 3 }, "Look Out Sir"), ...weapon("Concussive") }, LONG)],
  ["Master-crafted with other re-rolls", fight({ models: 2, a: "D3", ...weapon("Master-crafted"), ...rules("Preferred Enemy", "Locus of Virulence") }, { models: 4, ...rules("Locus of Trickery") }, LONG)],
  ["Soul Blaze, Warpflame and Split", fight({ models: 2, ...weapon("Soul Blaze", "Warpflame") }, pinks, { rounds: 3 })],
  ["Hit and Run with Rampage and Musk", fight({ w: 4, ...rules("Hit and Run", "Rampage", "Soporific Musk") }, { models: 4, ...rules("Counter-attack") }, LONG)],
  ["grenades against a monster that heals", fight({ models: 4, ...rules("Krak Grenades") }, { type: "Monstrous Creature", t: 5, w: 2, ...rules("It Will Not Die", "Smash Attack") }, LONG)],
  ["Formless Horror", fight({ w: 2, t: 2, ...rules("Formless Horror") }, led({ s: 5, t: 5, i: 2, a: 2 }), LONG)],
  ...LOCI.map((locus) => [`the Locus of ${locus}, whose Herald falls first`, fight({ models: 3 }, led({ i: 2 }, `Locus of ${locus}`), LONG)]),
  ["wounds regained and gained", fight({ w: 2, ...weapon("Soulgreed"), ...rules("Souleater") }, { models: 3 }, { rounds: 3 })],
  ["Gets Hot over volleys", shooting({ models: 2, w: 2, ...firing({ type: "Rapid Fire" }, "Gets Hot", "Master-crafted") }, { models: 6, ...rules("Locus of Trickery") }, { volleys: 4 })],
  ["a Blast on a led Swarm", shooting(firing({}, "Blast", "Gets Hot", "Warpflame"), { ...led({ w: 3 }, "Look Out Sir"), ...rules("Swarms") }, { volleys: 3 })],
  ["units in turn, with removal", shooting([firing({}, "Template", "Soul Blaze"), firing({}, "Tesla")], pinks, { volleys: 2, inTurn: true, removal: 0.2, target: "weakest" })],
])("%s", async (_, scenario) => {
  const exact = await solve(scenario, { details: false });
  expect(exact.metrics.defenderModels.distribution.length).toBeGreaterThan(1);
  expectAgreement(await run(scenario, { method: "reference", trials: 6000, details: false }), exact);
  expectAgreement(await run(scenario, { method: "monte-carlo", trials: 30_000, details: false }), exact);
}, 30_000);
