import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { KINDS } from "../src/kinds/kinds.js";

/** A folder imports only from rows above its own. docs/architecture.md shows the same rows. */
const LAYERS = [
  ["input", "dice", "stats", "geometry"],
  ["engine"],
  ["rules"],
  ["units"],
  ["kinds"],
  ["scenario"],
  ["results"],
  ["run", "map", "battlescribe"],
  ["list"],
  ["study"],
  ["review"],
  ["report"],
  ["index"],
  ["node", "web"],
  ["cli"],
];

const src = fileURLToPath(new URL("../src", import.meta.url));
const partsOf = (path) =>
  normalize(path)
    .replace(/\.\w+$/, "")
    .split(/[\\/]/);
const layerOf = ([folder]) => LAYERS.findIndex((row) => row.includes(folder));

const files = readdirSync(src, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => {
    const text = readFileSync(join(src, file), "utf8");
    const named = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => name);
    const imports = named.filter((name) => name.startsWith(".")).map((name) => partsOf(join(dirname(file), name)));
    return { file, parts: partsOf(file), text, named, imports: imports.filter(([folder]) => folder !== "..") };
  });

const offenders = (test) => files.filter(test).map(({ file }) => file);

describe("the source tree", () => {
  it("has every folder in a layer", () => {
    expect(files.length).toBeGreaterThan(100);
    expect(offenders(({ parts }) => layerOf(parts) < 0)).toEqual([]);
  });

  it("imports one way", () => {
    const upward = ({ parts, imports }) => imports.some((to) => to[0] !== parts[0] && layerOf(to) >= layerOf(parts));
    expect(offenders(upward)).toEqual([]);
  });

  it("has a folder in kinds for each kind, and one for what they share", () => {
    const folders = files.filter(({ parts }) => parts[0] === "kinds" && parts.length > 2).map(({ parts }) => parts[1]);
    expect(new Set(folders)).toEqual(new Set([...KINDS.map(({ kind }) => kind), "shared"]));
  });

  it("has no import cycle, even of types", () => {
    const importsOf = new Map(files.map(({ parts, imports }) => [parts.join("/"), imports.map((to) => to.join("/"))]));
    const cleared = new Set();
    const cycles = [];
    const visit = (file, path) => {
      if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" > "));
      if (path.includes(file) || cleared.has(file)) return;
      for (const next of importsOf.get(file) ?? []) visit(next, [...path, file]);
      cleared.add(file);
    };
    for (const file of importsOf.keys()) visit(file, []);
    expect(cycles).toEqual([]);
  });

  it("keeps the kinds apart", () => {
    const kindOf = ([folder, name]) => folder === "kinds" && KINDS.find(({ kind }) => kind === name);
    const sideways = ({ parts, imports }) =>
      kindOf(parts) && imports.some((to) => kindOf(to) && kindOf(to) !== kindOf(parts));
    expect(offenders(sideways)).toEqual([]);
  });

  it("uses Node's own modules only where a browser never goes", () => {
    const needsNode = ({ parts, named }) =>
      !["node", "cli"].includes(parts[0]) && named.some((name) => name.startsWith("node:"));
    expect(offenders(needsNode)).toEqual([]);
  });

  it("keeps a trial to arithmetic that is the same in every JavaScript engine", () => {
    const inexact = /Math\.(sin|cos|tan|asin|acos|atan2?|exp|log\w*|pow|hypot|random)\(/;
    const inTrials = ["dice", "geometry", "engine", "rules"];
    expect(offenders(({ parts, text }) => inTrials.includes(parts[0]) && inexact.test(text))).toEqual([]);
  });

  it("is drawn as it is in docs/architecture.md", () => {
    const doc = readFileSync(new URL("../docs/architecture.md", import.meta.url), "utf8");
    const rows = [...doc.split("\n## ")[1].matchAll(/^\| (`[\w.]+\/?`(?:, `[\w.]+\/?`)*) \|/gm)].map(([, cell]) =>
      cell.match(/\w+(?=[/.])/g),
    );
    expect(rows).toEqual(LAYERS);
  });
});
