/**
 * Where screens come from: their classes, and the lines that open them. One class of panel asks
 * dozens of questions, so only the lines tell those apart.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Stage } from "../../../src/ui/stage.ts";

const ROOT = join(import.meta.dir, "../../..");
const SCENE_CLASS =
  /(?<!abstract )class (\w+)[^{]*?(?:implements Scene|extends \w+(?:Panel|Scene))\b/g;
const OPENING = /\.(?:push|replace|enter)\(\s*new \w+|\.push\(panel\)/g;
const QUESTION = /(?<!function )\baskToConfirm\(/g;
const OPENER = /(?:navigator|stage|this)$/;
const SOURCE_LINE = /src\/ui\/[\w/-]+\.ts:\d+/g;

const stacks = new WeakMap<object, string>();

/** Each class of scene by name, and as `file:line` each place that makes one and opens it. */
export function originsInSource(): string[] {
  const files = [...new Bun.Glob("src/ui/**/*.ts").scanSync(ROOT)].toSorted();
  return files.flatMap((file) => {
    const source = readFileSync(join(ROOT, file), "utf8");
    const classes = Array.from(source.matchAll(SCENE_CLASS), ([, name]) => name);
    const textsBefore = (pattern) =>
      Array.from(source.matchAll(pattern), ({ index }) => source.slice(0, index));
    const openings = [
      ...textsBefore(OPENING).filter((before) => OPENER.test(before)),
      ...textsBefore(QUESTION),
    ];
    return [...classes, ...openings.map((before) => `${file}:${before.split("\n").length}`)];
  });
}

/** From now on, notes what opens each scene. */
export function traceOpenings() {
  const { keep } = Stage.prototype;
  Stage.prototype.keep = function (count, ...added) {
    for (const scene of added) stacks.set(scene, new Error().stack);
    keep.call(this, count, ...added);
  };
}

export function originsOf(scene: object): string[] {
  return [scene.constructor.name, ...(stacks.get(scene).match(SOURCE_LINE) ?? [])];
}
