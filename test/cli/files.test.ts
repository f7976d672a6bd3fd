import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { CLI, workspace } from "../support/command.js";

const FEW = ["--trials", "20"];
const ENDLESS = "--trials 1e12";

function armies() {
  const space = workspace();
  for (const army of ["orks", "marines"]) {
    mkdirSync(space.path(army));
    copyFileSync(space.path("instability.yaml"), space.path(`${army}/fight.yaml`));
  }
  for (const name of ["a.ros", "b.ros"]) copyFileSync("scenarios/rosters/four-powers.ros", space.path(name));
  const reportOf = async (...args) => /Report: (.*)/.exec((await space.warpodds(...args, ...FEW)).stdout)[1];
  return { ...space, reportOf, read: (name) => readFileSync(space.path(name), "utf8") };
}

describe("a file of the user's", () => {
  it.each([
    `run combat.yaml ${ENDLESS} --out mine.html`,
    `run combat.yaml ${ENDLESS} --out linked/mine.html`,
    `run combat.yaml ${ENDLESS} --out link.html`,
    `matrix Khorne ${ENDLESS} --out mine.html`,
    `review a.ros ${ENDLESS} --out mine.html`,
    "map deep-strike.yaml --out mine.html",
    "import a.ros --out mine.html",
    "init combat mine.html",
    "ui --out mine.html",
  ])("is kept by %s, which refuses before its work", async (command) => {
    const { warpodds, path, read } = armies();
    writeFileSync(path("mine.html"), "mine");
    symlinkSync(".", path("linked"));
    symlinkSync("mine.html", path("link.html"));
    expect(await warpodds(...command.split(" "))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--force"),
    });
    expect(read("mine.html")).toBe("mine");
  });

  it.each(["matrix a.ros --out a.ros", "import a.ros --out linked/a.ros --force"])(
    "is kept by %s, which reads it",
    async (command) => {
      const { warpodds, path, read } = armies();
      symlinkSync(".", path("linked"));
      expect((await warpodds(...command.split(" "))).status).toBe(2);
      expect(read("a.ros")).toBe(read("b.ros"));
    },
  );

  it("is replaced with --force, and passed over where it has the default name", async () => {
    const { reportOf, path, read } = armies();
    mkdirSync(path("reports"));
    writeFileSync(path("reports/fight.html"), "mine");
    expect(await reportOf("run", "orks/fight.yaml")).toBe("reports/fight-2.html");
    expect(read("reports/fight.html")).toBe("mine");
    await reportOf("run", "orks/fight.yaml", "--out", "reports/fight.html", "--force");
    expect(read("reports/fight.html")).toBe(read("reports/fight-2.html"));
  });

  it("is kept if it appears while the command runs", async () => {
    const { folder, path, read } = armies();
    const child = spawn(process.execPath, [CLI, "run", "combat.yaml", "shooting.yaml", "--out", ".", ...FEW], {
      cwd: folder,
    });
    child.stdout.once("data", () => writeFileSync(path("shooting.html"), "mine"));
    expect(await once(child, "exit")).toEqual([0, null]);
    expect([read("shooting.html"), read("shooting-2.html")]).toEqual(["mine", expect.stringContaining("</html>")]);
  });
});

it("keeps the reports of two scenarios of one name, and each replaces its own", async () => {
  const { reportOf, path, read, folder } = armies();
  expect(await reportOf("run", "orks/fight.yaml")).toBe("reports/fight.html");
  expect(await reportOf("run", "marines/fight.yaml")).toBe("reports/fight-2.html");
  rmSync(path("reports/fight.html"));
  appendFileSync(path("marines/fight.yaml"), "description: Since edited\n");
  expect(await reportOf("run", "./orks/../marines/fight.yaml", "--seed", "other")).toBe("reports/fight-2.html");
  expect(read("reports/fight-2.html")).toContain("Since edited");
  expect(read("reports/fight-2.html")).not.toContain(folder);
});

it("tells apart two folders that write to one above them", async () => {
  const { path } = armies();
  for (const army of ["orks", "marines", "orks"]) {
    await once(
      spawn(process.execPath, [CLI, "run", "fight.yaml", "--out", "../all/", ...FEW], { cwd: path(army) }),
      "exit",
    );
  }
  expect(readdirSync(path("all")).sort()).toEqual(["fight-2.html", "fight.html"]);
});

it("keeps the reports of one study of two units", async () => {
  const { reportOf } = armies();
  const fair = (unit, ...more) =>
    reportOf(
      "fair-points",
      unit,
      "--field",
      "Lootas",
      "--template",
      "combat",
      "--trials",
      "5",
      "--workers",
      "1",
      ...more,
    );
  expect([await fair("Riptide"), await fair("Fire Warriors"), await fair("Riptide", "--seed", "2")]).toEqual(
    ["", "-2", ""].map((number) => `reports/fair-points${number}.html`),
  );
});

it.each([
  ["units.yaml", []],
  ["units.json", ["--json"]],
])("replaces an imported %s only for its own roster, and until it is edited", async (name, flags) => {
  const { warpodds, path, read } = armies();
  const from = (roster) => warpodds("import", roster, "--out", name, ...flags);
  expect([(await from("a.ros")).status, (await from("a.ros")).status]).toEqual([0, 0]);
  expect(parse(read(name))).toMatchObject(parse((await warpodds("import", "a.ros", ...flags)).stdout));
  expect(await from("b.ros")).toMatchObject({ status: 2, stderr: expect.stringContaining("another job") });
  const edited = read(name).replace("Bloodletter", "Bloodletters of mine");
  writeFileSync(path(name), edited);
  expect(await from("a.ros")).toMatchObject({ status: 2, stderr: expect.stringContaining("edited") });
  expect(read(name)).toBe(edited);
});
