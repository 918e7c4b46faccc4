import { expect, test } from "bun:test";
import { decode } from "fast-png";
import { pngOf } from "../../../src/art/exports/png.ts";
import { TooLargeError } from "../../../src/art/exports/subject.ts";
import { svgOf } from "../../../src/art/exports/svg/svg.ts";
import { inkedShare, OPTIONS, SUBJECTS, sizeOf } from "./subjects.ts";

const SMALL = { ...OPTIONS, cellSize: 3 };

test.each(Object.keys(SUBJECTS))("a %s is the size of its SVG, and not blank", async (kind) => {
  const subject = SUBJECTS[kind]("9");
  const image = decode(await pngOf(subject, SMALL));
  expect({ width: image.width, height: image.height }).toEqual(sizeOf(svgOf(subject, SMALL)));
  expect(inkedShare(image)).toBeGreaterThan(0.25);
});

test("words are drawn", async () => {
  const subject = SUBJECTS.ship("2");
  const pixelsWith = async (caption) => decode(await pngOf(subject, { ...SMALL, caption })).data;
  expect(await pixelsWith("one")).toEqual(await pixelsWith("one"));
  expect(await pixelsWith("one")).not.toEqual(await pixelsWith("two"));
});

test("a picture over the limit is refused", async () => {
  const making = pngOf(SUBJECTS.ship("2"), { ...OPTIONS, cellSize: 500 });
  await expect(making).rejects.toThrow(TooLargeError);
});
