import { existsSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { expect, it } from "vitest";
import { PAGES } from "./pages.js";

/** As GitHub makes them from headings. */
const anchorsOf = ({ prose }) =>
  [...prose.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(page, link) {
  const [file, anchor] = link.split("#");
  const path = file === "" ? normalize(page.path) : join(dirname(page.path), file);
  const target = PAGES.find((each) => normalize(each.path) === path);
  return anchor === undefined ? existsSync(path) : target !== undefined && anchorsOf(target).includes(anchor);
}

it.each(PAGES)("$path has no link, anchor or source path that leads nowhere", (page) => {
  const links = [...page.prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);
  const paths = [...page.prose.matchAll(/`((?:src|test|bench|docs|scenarios)\/[\w./-]*)`/g)].map(([, path]) => path);
  expect([...links.filter((link) => !resolves(page, link)), ...paths.filter((path) => !existsSync(path))]).toEqual([]);
});

it("links to every page from the README", () => {
  const [readme, ...pages] = PAGES;
  expect(pages.map(({ path }) => path).filter((path) => !readme.prose.includes(`](${path})`))).toEqual([]);
});
