import { dungeonSvg } from "../../dungeon/svg.ts";
import type { ExportOptions, Subject } from "../subject.ts";
import { galaxySvg } from "./galaxy.ts";
import { mineSvg } from "./mine.ts";
import { shipSvg } from "./ship/ship.ts";
import { skySvg } from "./sky.ts";
import { systemSvg } from "./system.ts";
import { townSvg } from "./town/town.ts";

/** A whole SVG file. Throws a TooLargeError if it would be over the limit. */
export function svgOf(subject: Subject, options: ExportOptions): string {
  switch (subject.kind) {
    case "ship":
      return shipSvg(subject.derelict, options);
    case "town":
      return townSvg(subject.town, subject.weather, options);
    case "galaxy":
      return galaxySvg(subject.galaxy, options);
    case "system":
      return systemSvg(subject.system, subject.day, options);
    case "sky":
      return skySvg(subject.system, subject, options);
    case "dungeon":
      return dungeonSvg(subject.dungeon, options);
    case "mine":
      return mineSvg(subject.mine, subject.floor, options);
  }
}
