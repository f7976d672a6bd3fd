import { readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";

const EXAMPLE = readFileSync(new URL("../../scenarios/horrors-hold.yaml", import.meta.url), "utf8");
const fight = (attacker, defender, more = "") =>
  `kind: combat\n${more}attacker: [${attacker}]\ndefender: [${defender}]\n`;
const MINE = fight("10 Bloodletters", "17 Pink Horrors");

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** One browser profile. Each load is the page's state afresh, and only the latest load may be used. */
function profile() {
  const local = storage();
  return async (session = storage()) => {
    vi.resetModules();
    vi.stubGlobal("localStorage", local);
    vi.stubGlobal("sessionStorage", session);
    vi.stubGlobal("addEventListener", () => {});
    vi.stubGlobal("document", { getElementById: () => ({ textContent: JSON.stringify({ examples: [EXAMPLE] }) }) });
    return {
      session,
      ...(await import("../../src/web/state/history.js")),
      ...(await import("../../src/web/state/text.js")),
    };
  };
}

afterEach(() => vi.unstubAllGlobals());

describe("a user's work", () => {
  it("outlasts whatever an older tab does", async () => {
    const load = profile();
    const second = (await load()).session;
    (await load()).setText(MINE);
    (await load(second)).openKind("shooting");
    expect((await load()).text.value).toBe(MINE);

    const theirs = fight("5 Bloodcrushers", "10 Daemonettes");
    (await load(second)).openText(theirs);
    const later = await load();
    expect([later.text.value, later.recentTexts()]).toEqual([theirs, [theirs, MINE]]);
  });

  it("can be undone and redone after a reload, and so can a pin's removal", async () => {
    const load = profile();
    const first = await load();
    const pin = { id: 1, name: "Pin 1", text: MINE };
    first.pins.value = [pin];
    first.setText(MINE);
    first.removePin(pin);
    const second = await load(first.session);
    expect(second.pins.value).toEqual([]);
    second.undo();
    expect([second.pins.value, second.text.value]).toEqual([[pin], MINE]);
    second.undo();
    const third = await load(first.session);
    expect(third.text.value).toBe(EXAMPLE);
    third.redo();
    third.redo();
    expect([third.pins.value, third.text.value]).toEqual([[], MINE]);
  });

  it("loses an example's title when it asks something else, and not before", async () => {
    const { setText, change, text, draft } = await profile()();
    setText(`${text.value}# a comment\n`);
    change([["trials"], 500]);
    expect(draft.value.name).toBe("Can the Horrors hold?");
    setText(text.value.replace("models: 16", "models: 20"));
    expect([draft.value.name, draft.value.description]).toEqual([undefined, undefined]);
    change([["name"], "Mine"], [["rounds"], 2]);
    expect(draft.value.name).toBe("Mine");
  });
});
