import { expect, it } from "vitest";
import { PAGES } from "./pages.js";

const GENERATED = /<!-- generated:.*?<!-- \/generated -->/gs;

/** A word is a run of characters between spaces that holds a letter or a digit, so a table's bars do not count. */
const wordsIn = (text) => text.split(/\s+/).filter((word) => /\w/.test(word)).length;

it("keeps the manual under 14,000 words, outside generated sections and code blocks", () => {
  const words = PAGES.reduce((sum, { prose }) => sum + wordsIn(prose.replace(GENERATED, "")), 0);
  expect(words).toBeLessThan(14_000);
});
