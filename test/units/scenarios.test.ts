import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { example } from "../support/examples.js";

const FOLDER = new URL("../../scenarios/", import.meta.url);

it.each(readdirSync(FOLDER).filter((file) => file.endsWith(".yaml")))("reads %s with no warning", (file) => {
  const { scenario, warnings } = example(file);
  expect(scenario).toMatchObject({ name: expect.any(String), description: expect.any(String) });
  expect(warnings).toEqual([]);
});
