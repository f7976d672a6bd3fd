import * as z from "zod";
import { KINDS } from "../kinds/kinds.js";

/** A JSON Schema for editors. It knows keys by their clean spelling, and does not check what values mean together. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const scenario = z.union(KINDS.map((kind) => kind.schema())).meta({
    title: "warpodds scenario",
    description: "A question about Chaos Daemons for warpodds to answer.",
  });
  return z.toJSONSchema(scenario, { target: "draft-7", reused: "ref" });
}
