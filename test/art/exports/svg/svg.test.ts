import { describe, expect, test } from "bun:test";
import { decode } from "fast-png";
import { TooLargeError } from "../../../../src/art/exports/subject.ts";
import { escaped } from "../../../../src/art/exports/svg/markup.ts";
import { pageOf } from "../../../../src/art/exports/svg/page.ts";
import { svgOf } from "../../../../src/art/exports/svg/svg.ts";
import { testWith } from "../../../e2e/tools.ts";
import { inkedShare, OPTIONS, SUBJECTS, sizeOf } from "../subjects.ts";

const AWKWARD = '</text><b a="1"> & ]]> \u0000\u001b\ud800\uffff é';

test("escaping keeps text as text, with stand-ins for what XML forbids", () => {
  expect(escaped(AWKWARD)).toBe("&lt;/text&gt;&lt;b a=&quot;1&quot;&gt; &amp; ]]&gt; ␀␛?? é");
  expect(escaped("🚀 世界")).toBe("🚀 世界");
});

test("a page over the limit is refused before its map is drawn", () => {
  let isDrawn = false;
  const draw = () => {
    isDrawn = true;
    return "";
  };
  const page = { title: "", subtitle: "", caption: "", legend: [], draw };
  expect(() => pageOf({ ...page, size: { width: 1000, height: 1000 }, scale: 10 })).toThrow(
    TooLargeError,
  );
  expect(isDrawn).toBe(false);
});

describe.each(Object.keys(SUBJECTS))("a %s", (kind) => {
  const subject = SUBJECTS[kind]("3");

  testWith("rsvg-convert")("is drawn by rsvg-convert, whatever its caption holds", () => {
    const svg = svgOf(subject, { ...OPTIONS, caption: AWKWARD });
    const run = Bun.spawnSync(["rsvg-convert", "--width", "300"], { stdin: Buffer.from(svg) });
    expect(run.stderr.toString()).toBe("");
    expect(inkedShare(decode(run.stdout))).toBeGreaterThan(0.25);
    expect(svg).toContain(escaped(AWKWARD));
  });

  test("has no broken figure or reference", () => {
    const svg = svgOf(subject, OPTIONS);
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    const ids = [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    const used = [...svg.matchAll(/(?:href="|url\()#([^")]+)/g)].map(([, id]) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(used.filter((id) => !ids.includes(id))).toEqual([]);
  });

  test("is scaled by the cell size, up to the limit", () => {
    const [small, large] = [4, 8].map((cellSize) =>
      sizeOf(svgOf(subject, { ...OPTIONS, cellSize })),
    );
    expect(Math.abs(large.width - 2 * small.width)).toBeLessThanOrEqual(1);
    expect(Math.abs(large.height - 2 * small.height)).toBeLessThanOrEqual(1);
    expect(() => svgOf(subject, { ...OPTIONS, cellSize: 2000 })).toThrow(TooLargeError);
  });
});
