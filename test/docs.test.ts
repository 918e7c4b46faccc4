/** Whatever the README and the pages of docs/ point at is there. */
import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const ROOT = join(import.meta.dir, "..");
const namesIn = (folder, options) => readdirSync(join(ROOT, folder), options);
const exists = (path) => existsSync(join(ROOT, path));

const DOCS = namesIn("docs").filter((name) => name.endsWith(".md"));
const PAGES = new Map(
  ["README.md", ...DOCS.map((name) => `docs/${name}`)].map((path) => [path, readPage(path)]),
);

const TOP_FOLDERS = ["src", "test", "scripts", "docs", ".github"];
/** A path in the source may leave off `src/`. */
const LAYERS = namesIn("src");
const SOURCE_FILES = new Set(namesIn("src", { recursive: true }).map((path) => basename(path)));

function readPage(path) {
  const page = { links: [], anchors: [], words: [] };
  const keep = (list, read) => (text, details) => {
    list.push(...read(text, details));
    return text;
  };
  Bun.markdown.render(readFileSync(join(ROOT, path), "utf8"), {
    heading: keep(page.anchors, (text) => [anchorOf(text)]),
    link: keep(page.links, (_, { href }) => [href]),
    image: keep(page.links, (_, { src }) => [src]),
    codespan: keep(page.words, (text) => text.split(/\s+/)),
    code: keep(page.words, (text, details) =>
      details?.language === "sh" ? text.split(/\s+/) : [],
    ),
  });
  return page;
}

/** As GitHub makes it. */
function anchorOf(heading) {
  const plain = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
  return plain.replaceAll(" ", "-");
}

function isBroken(link, from) {
  if (link.startsWith("https://")) return false;
  const [file, anchor] = link.split("#");
  const path = file ? join(dirname(from), file) : from;
  return anchor ? !PAGES.get(path)?.anchors.includes(anchor) : !exists(path);
}

/** Whether a word is written as a file or folder of the project, and there is none. */
function isMissing(word) {
  if (/^[\w-]+\.ts$/.test(word)) return !SOURCE_FILES.has(word);
  const [, folder] = /^([\w.-]+)\//.exec(word) ?? [];
  if (TOP_FOLDERS.includes(folder)) return !exists(word);
  return LAYERS.includes(folder) && !exists(`src/${word}`);
}

/** Each item of that list, on any page, that is at fault. */
function faultsAmong(list, isFaulty) {
  const items = [...PAGES].flatMap(([path, page]) => page[list].map((item) => [path, item]));
  expect(items).not.toBeEmpty();
  return items.filter(([path, item]) => isFaulty(item, path)).map((found) => found.join(": "));
}

test("every link and picture leads to a file, and to a heading if it names one", () => {
  expect(faultsAmong("links", isBroken)).toEqual([]);
});

test("every source file, test and script that is named exists", () => {
  expect(faultsAmong("words", isMissing)).toEqual([]);
});

test("the README links to every page", () => {
  const { links } = PAGES.get("README.md");
  expect(DOCS.filter((name) => !links.includes(`docs/${name}`))).toEqual([]);
});
