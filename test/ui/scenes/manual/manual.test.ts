import { expect, test } from "bun:test";
import { lineText, lineWidth } from "../../../../src/core/spans.ts";
import { readConfig } from "../../../../src/store/settings/reading.ts";
import { applyKeymap } from "../../../../src/ui/keymap/apply.ts";
import { readKeys } from "../../../../src/ui/keymap/reading.ts";
import { Book } from "../../../../src/ui/scenes/manual/book.ts";
import { layOutPage } from "../../../../src/ui/scenes/manual/layout.ts";
import { parsePage, textOf } from "../../../../src/ui/scenes/manual/markdown.ts";
import { narratePage } from "../../../../src/ui/scenes/manual/narration.ts";
import { search } from "../../../../src/ui/scenes/manual/search.ts";
import { readTopics } from "../../../../src/ui/scenes/manual/topics.ts";

const TOPICS = readTopics();

const PAGE = `# Title

Press \`f\` to **fire** at a
[rust-mite](#more), or see [elsewhere](gone.md).

1. One, which is long enough to wrap
   - Nested

| Ore | Found |
| --- | --- |
| iron | In almost any belt at all |

## More

\`\`\`toml
a = 1
\`\`\`
`;

const passages = parsePage(PAGE, { file: "a.md", files: ["a.md"], code: (text) => text });
const bookOf = () => new Book([{ file: "a.md", title: "Title", passages }]);

test("Markdown is laid out to a width", () => {
  expect(layOutPage(passages, 26, "").map(({ runs }) => lineText(runs).trimEnd())).toEqual([
    "TITLE",
    "",
    "Press f to fire at a",
    "rust-mite, or see",
    "elsewhere.",
    "",
    "1. One, which is long",
    "   enough to wrap",
    "  • Nested",
    "",
    "Ore   Found",
    "iron  In almost any belt",
    "      at all",
    "",
    "More ─────────────────────",
    "",
    " a = 1",
  ]);
});

test("a match is highlighted in any case, and across a change of colour", () => {
  const runs = layOutPage(passages, 26, "MITE, any").flatMap((row) => row.runs);
  expect(lineText(runs.filter((run) => run.background))).toBe("mite,any");
});

test("a link leads to its heading and back, and one that leaves the manual is only text", () => {
  const book = bookOf();
  expect(book.links).toHaveLength(1);
  book.pickLink(1);
  book.follow(book.link);
  expect(textOf(passages[book.spot.passage])).toBe("More");
  book.goBack();
  expect(book.spot.passage).toBe(1);
});

test("a table is spoken with its headings", () => {
  expect(narratePage(bookOf()).items).toContain("Ore: iron; Found: In almost any belt at all");
});

test.each([55, 86])("every topic fits %d columns, with nothing lost", (width) => {
  const letters = (text) => [...text.toLowerCase().replace(/[^a-z]/g, "")].sort().join("");
  for (const topic of TOPICS) {
    const rows = layOutPage(topic.passages, width, "").map(({ runs }) => runs);
    expect(rows.filter((row) => lineWidth(row) > width).map(lineText)).toEqual([]);
    expect(letters(rows.map(lineText).join(""))).toBe(letters(topic.passages.map(textOf).join("")));
  }
});

test("a search covers every topic, wants every word, and takes signs literally", () => {
  const topicsWith = (query) =>
    new Set(search(TOPICS, query).map(({ topic }) => TOPICS[topic].title));
  expect([...topicsWith("fuel")]).toEqual(expect.arrayContaining(["Travel", "Trade", "Keys"]));
  expect([...topicsWith("(!) failing")]).toContain("Travel");
  for (const query of ["fuel zzz", ".*z", "\\w", " "]) expect(search(TOPICS, query)).toEqual([]);
  expect(search(TOPICS, "\\\\")).not.toBeEmpty();
});

test("what is for programmers is left out", () => {
  expect(search(TOPICS, "src/")).toEqual([]);
  expect(search(TOPICS, "twin-hulled tender")).toHaveLength(1);
});

test("the page of keys gives their names in config.toml", () => {
  const rows = TOPICS.find(({ file }) => file === "keys.md").passages.map(textOf);
  expect(rows).toContainEqual(expect.stringMatching(/\[keys\.wreck\].*\bfire, /));
});

/** The lines of a page, as they read with that config.toml. */
function linesWith(toml, page) {
  const bind = (text) => applyKeymap(readKeys(readConfig(text).keys).keymap);
  try {
    bind(toml);
    return readTopics()
      .find(({ file }) => file === page)
      .passages.map(textOf);
  } finally {
    bind("");
  }
}

test("a rebound key is shown as it is bound, but not a glyph of the same letter", () => {
  const lines = linesWith('[keys.wreck]\nfire = "space"\nsearch = "z"', "ruins.md");
  expect(lines).toContainEqual(expect.stringContaining("Press z to search"));
  expect(lines).toContainEqual(expect.stringContaining("f · Rime moths"));
});

test("Doom's keys and Downfall's each follow their own bindings", () => {
  const toml = '[keys.vault]\nfight = "f5"\n[keys.downfall]\nfire = "f6"';
  const lines = linesWith(toml, "vaults.md");
  expect(lines).toContainEqual(expect.stringMatching(/^f5 F · Fight one monster/));
  expect(lines).toContainEqual(expect.stringMatching(/^f6 · Fire a projectile/));
});
