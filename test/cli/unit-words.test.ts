import { expect, it } from "vitest";
import { unitsIn } from "../../src/cli/unit-words.js";

it.each([
  ["Pink Horrors", ["Pink Horrors"]],
  ["flesh hounds Herald of Khorne", ["flesh hounds", "Herald of Khorne"]],
  ["10 Bloodletters 16 Pink Horrors", ["10 Bloodletters", "16 Pink Horrors"]],
  ["Khorne Slaanesh army.rosz", ["Khorne", "Slaanesh", "army.rosz"]],
  ["Bloodletters Daemonettes", ["Bloodletters", "Daemonettes"]],
])("reads the unquoted words %s as units", (typed, units) => {
  expect(unitsIn(typed.split(" "), ["opponents"])).toEqual(units);
});

it("asks for quotes when a flag has taken the first word of a name", () => {
  expect(() => unitsIn(["Khorne", "Boyz"], ["Ork"])).toThrow('needs quotes: "Ork Boyz"');
  expect(() => unitsIn(["Bloodletters"], ["10"])).toThrow('needs quotes: "10 Bloodletters"');
});
