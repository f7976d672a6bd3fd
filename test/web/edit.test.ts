import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/input/problem.js";
import { KINDS } from "../../src/kinds/kinds.js";
import { parseDraft } from "../../src/scenario/parse.js";
import { withValueAt } from "../../src/web/state/data.js";
import { edited } from "../../src/web/state/edit.js";
import { fragmentOf, textIn } from "../../src/web/state/link.js";
import { MARKUP } from "../support/markup.js";

const dataOf = (text) => parseDraft(text).data;
const commentsIn = (text) => [...text.matchAll(/(?:^|\s)(# .*)$/gm)].map(([, comment]) => comment.trim()).sort();

const TYPED = `# my list
Kind: Combat
Title: Hold?   # the question
Attackers: 10 Assault Marines   # a shorthand
defender:
  - &horrors
    unit: Pink Horrors
    Count: 16   # by another name
    melee: {name: Claw, s: +2}
    profile: {sv: 3+/4++}
  - *horrors   # the same again
charge-through-cover: yes
`;

describe("an edit by form", () => {
  it("changes only the value's own characters, however its key is spelled", () => {
    expect(edited(TYPED, ["chargeThroughCover"], false)).toBe(TYPED.replace("cover: yes", "cover: false"));
    const plain = TYPED.replace(/ {2}- \*horrors.*\n/, "");
    expect(edited(plain, ["defender", 0, "models"], "20")).toBe(plain.replace("Count: 16", "Count: 20"));
  });

  it("keeps the sign of s: +2, and the keys as they were typed", () => {
    const text = edited(TYPED, ["rounds"], 3);
    expect(text).toContain("s: +2");
    expect(text).toContain("Title: Hold?");
    expect(dataOf(text).defender[0].melee[0].s).toBe("user+2");
  });

  it("changes one of two units that share an anchor", () => {
    const { defender } = dataOf(edited(TYPED, ["defender", 0, "models"], 11));
    expect(defender.map(({ models }) => models)).toEqual([11, 16]);
  });

  it("leaves nothing behind when the last key goes", () => {
    const text = "kind: combat\nattacker:\n  - unit: Bloodletters\n";
    const path = ["attacker", 0, "profile", "t"];
    expect(edited(edited(text, path, "5"), path, undefined)).toBe(text);
  });

  it("writes no key for a field that is undefined", () => {
    expect(edited("kind: charge\n", ["unit"], { unit: "Seekers", at: undefined })).toBe(
      "kind: charge\nunit:\n  unit: Seekers\n",
    );
  });

  it("refuses a value that cannot be read, and says why", () => {
    const tooHigh = () => edited(TYPED, ["defender", 0, "profile", "ws"], "11");
    expect(tooHigh).toThrow(InputError);
    expect(tooHigh).toThrow("from 0 to 10");
  });

  it("sets just that field and keeps every comment, in any run of edits to any layout", () => {
    const starter = KINDS.find(({ kind }) => kind === "combat").starter;
    const layouts = [
      TYPED,
      starter,
      `\ufeff${starter.replaceAll("\n", "\r\n")}`,
      JSON.stringify(dataOf(starter)),
      "kind: combat\nattacker: {unit: Seekers} # one\ndefender:\n  unit: Nurglings # two\n  upgrades:\n",
    ];
    const side = fc.constantFrom("attacker", "defender");
    const ofUnit = (keys, value) =>
      fc.tuple(
        side.map((key) => [key, 0, ...keys]),
        fc.option(value, { nil: undefined }),
      );
    const edit = fc.oneof(
      ofUnit(["models"], fc.integer({ min: 1, max: 20 })),
      ofUnit(["profile", "inv"], fc.constantFrom("2+", "none")),
      ofUnit(["profile", "t"], fc.integer({ min: 1, max: 10 })),
      ofUnit(["upgrades"], fc.constant(["Icon of Chaos", { name: "Chainfist", count: 2 }])),
      ofUnit(["joined", 0], fc.constant({ unit: "Herald of Khorne" })),
      fc.tuple(
        side.map((key) => [key, 1]),
        fc.constantFrom({ unit: "Seekers" }, undefined),
      ),
      fc.tuple(fc.constant(["name"]), fc.constantFrom("null", "a: b", "-", "007", "[x]", MARKUP, undefined)),
      fc.tuple(fc.constant(["readings", "leadershipFloor"]), fc.constantFrom(2, "none", undefined)),
    );
    const check = (layout, edits) => {
      let text = layout;
      for (const [path, value] of edits) {
        const wanted = dataOf(JSON.stringify(withValueAt(dataOf(text), path, value)));
        text = edited(text, path, value);
        expect(dataOf(text)).toEqual(wanted);
      }
      expect(commentsIn(text)).toEqual(commentsIn(layout));
    };
    fc.assert(fc.property(fc.constantFrom(...layouts), fc.array(edit, { maxLength: 5 }), check), {
      seed: 1,
      numRuns: 150,
    });
  });

  it("reaches a size that is written beside its unit", () => {
    const text = edited("kind: instability # why\nunit: Bloodletters\nmodels: 10\nlostBy: 2\n", ["unit", "models"], 12);
    expect(dataOf(text)).toEqual({ kind: "instability", unit: { unit: "Bloodletters", models: 12 }, lostBy: 2 });
    expect(text).toContain("# why");
  });
});

describe("a link's fragment", () => {
  it("carries any text, in characters that need no escaping", () => {
    const check = (text) => {
      expect(fragmentOf(text)).toMatch(/^#s=[\w-]+$/);
      expect(textIn(fragmentOf(text))).toBe(text);
    };
    fc.assert(fc.property(fc.string({ unit: "grapheme" }), check), { seed: 1, numRuns: 50 });
  });

  it("never gives another text when it is cut short or mistyped", () => {
    const fragment = fragmentOf(TYPED);
    for (let at = 3; at < fragment.length - 1; at += 3) {
      expect(textIn(fragment.slice(0, at))).toBeUndefined();
      expect([undefined, TYPED]).toContain(textIn(`${fragment.slice(0, at)}A${fragment.slice(at + 1)}`));
    }
  });

  it("is refused if it holds more than a scenario file may", () => {
    expect(textIn(fragmentOf("#".repeat(1_000_001)))).toBeUndefined();
  });
});
