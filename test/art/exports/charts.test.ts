import { expect, test } from "bun:test";
import { squareRound } from "../../../src/art/exports/boxes.ts";
import { dotOf } from "../../../src/art/exports/dot.ts";
import { TooLargeError } from "../../../src/art/exports/subject.ts";
import { layGalaxy, nameSystems } from "../../../src/art/exports/svg/charts/galaxy-layout.ts";
import { laySystem, namePlaces } from "../../../src/art/exports/svg/charts/system-layout.ts";
import { galaxySvg } from "../../../src/art/exports/svg/galaxy.ts";
import { systemSvg } from "../../../src/art/exports/svg/system.ts";
import { overlap } from "../../../src/core/geometry.ts";
import { encloses } from "../../../src/core/polygons.ts";
import { beaconsOn } from "../../../src/world/space/beacons.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { testWith } from "../../e2e/tools.ts";

const CAPTION = 'seed "<b>&amp; \\N \\';
const OPTIONS = { caption: CAPTION, cellSize: undefined, isForPlayers: false };
const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));
const galaxy = galaxyOf("1312");
const seat = systemOf("1312", galaxy.seats.qaari);

/** The names that touch another name, or another's mark. */
function clashes(tags) {
  const touches = (tag, other) =>
    overlap(tag.box, other.box) || overlap(tag.box, squareRound(other.at, other.radius));
  return tags
    .filter((tag) => tags.some((other) => other !== tag && touches(tag, other)))
    .map(({ lines }) => lines[0].words);
}

function run(command, input) {
  const { exitCode, stdout, stderr } = Bun.spawnSync(command, { stdin: Buffer.from(input) });
  expect([exitCode, stderr.toString()]).toEqual([0, ""]);
  return stdout;
}

test.each(SEEDS)("every system of galaxy %s has a name clear of the rest", (seed) => {
  const tags = nameSystems(layGalaxy(galaxyOf(seed)));
  expect(tags).toHaveLength(galaxyOf(seed).systems.length);
  expect(clashes(tags)).toEqual([]);
});

test.each(SEEDS)("every place in the seats of galaxy %s has a name clear of the rest", (seed) => {
  for (const n of Object.values(galaxyOf(seed).seats)) {
    const system = systemOf(seed, n);
    const tags = namePlaces(laySystem(system, n, beaconsOn(system, n)));
    expect(tags).toHaveLength(system.places.length);
    expect(clashes(tags)).toEqual([]);
  }
});

test("the players' chart leaves out the wrecks", () => {
  const [{ id }] = beaconsOn(seat, 0);
  expect(systemSvg(seat, 0, OPTIONS)).toContain(id);
  const forPlayers = systemSvg(seat, 0, { ...OPTIONS, isForPlayers: true });
  expect(forPlayers).not.toContain(id);
  expect(forPlayers).not.toContain("failing beacon");
});

test("the cell size scales a chart, up to the limit", () => {
  const widthAt = (cellSize) =>
    Number(systemSvg(seat, 0, { ...OPTIONS, cellSize }).match(/ width="(\d+)"/)[1]);
  expect(widthAt(20) / widthAt(undefined)).toBeCloseTo(2);
  expect(() => widthAt(200)).toThrow(TooLargeError);
  expect(() => galaxySvg(galaxy, { ...OPTIONS, cellSize: 200 })).toThrow(TooLargeError);
});

testWith("rsvg-convert")("librsvg opens both charts, whatever the caption", () => {
  for (const svg of [galaxySvg(galaxy, OPTIONS), systemSvg(seat, 0, OPTIONS)]) {
    expect(svg).not.toMatch(/NaN|undefined|<b>/);
    expect(run(["rsvg-convert", "-w", "300"], svg).toString("latin1", 1, 4)).toBe("PNG");
  }
});

testWith("dot")("Graphviz keeps the systems where they lie, with their facts", () => {
  const { objects, edges } = JSON.parse(run(["dot", "-Tjson0"], dotOf(galaxy, OPTIONS)).toString());
  expect(objects.map(({ people }) => people)).toEqual(galaxy.systems.map(({ people }) => people));
  expect(edges.map(({ days }) => Number(days))).toEqual(galaxy.lanes.map(({ days }) => days));
  const across = objects.map(({ pos }) => Number.parseFloat(pos));
  expect(across).toEqual(across.toSorted((a, b) => a - b));
});

testWith("neato")("Graphviz shows a caption as it was typed", () => {
  const { _ldraw_ } = JSON.parse(run(["neato", "-Tjson"], dotOf(galaxy, OPTIONS)).toString());
  expect(_ldraw_.find(({ text }) => text).text).toBe(CAPTION);
});

test.each(SEEDS.slice(0, 5))("each system of galaxy %s lies in its holders' space", (seed) => {
  const { spots, borders } = layGalaxy(galaxyOf(seed));
  for (const spot of spots) {
    const around = borders.filter(
      ({ rings }) => rings.filter((ring) => encloses(ring, spot)).length % 2,
    );
    expect(around.map(({ people }) => people)).toEqual([spot.site.people]);
  }
});
