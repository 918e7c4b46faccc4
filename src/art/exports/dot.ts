/** A galaxy for Graphviz: systems pinned where they lie, and the facts as attributes. */
import { PEOPLES } from "../../content/peoples.ts";
import type { SystemKind } from "../../content/systems.ts";
import { mix } from "../../core/colour.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import type { Galaxy, Lane, Site } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";
import type { ExportOptions } from "./subject.ts";
import { scaleFor } from "./svg/charts/shapes.ts";
import { hex, short } from "./svg/markup.ts";

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const INCHES_PER_LIGHT_YEAR = 0.21;
const POINTS_PER_INCH = 72;
const FONT = "Helvetica";

const LOOKS: Record<SystemKind, Attributes> = {
  seat: { shape: "star", width: 0.5, fontsize: 17 },
  settled: { shape: "circle", width: 0.2 },
  frontier: { shape: "triangle", width: 0.22 },
  desolate: { shape: "circle", width: 0.14, style: "solid" },
  "rubble-field": { shape: "diamond", width: 0.22 },
  graveyard: { shape: "square", width: 0.17, style: "diagonals" },
};

export function dotOf(galaxy: Galaxy, options: ExportOptions): string {
  const sheet = {
    layout: "neato",
    label: options.caption,
    labelloc: "t",
    bgcolor: hex(THEME.space),
    fontcolor: hex(THEME.bright),
    fontname: FONT,
    fontsize: 24,
    pad: 0.5,
    outputorder: "edgesfirst",
    dpi: options.cellSize && POINTS_PER_INCH * scaleFor(options.cellSize),
  };
  const node = { label: "", fixedsize: true, regular: true, style: "filled", penwidth: 1.5 };
  const statements = [
    `graph ${listOf(sheet)}`,
    `node ${listOf({ ...node, fontname: FONT, fontsize: 11 })}`,
    `edge ${listOf({ penwidth: 1.3 })}`,
    ...galaxy.systems.map(nodeOf),
    ...galaxy.lanes.map((lane) => edgeOf(lane, galaxy)),
  ];
  return `graph galaxy {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}

function nodeOf(site: Site): string {
  const { n, name, people, kind, settlers, sellsFuel, x, y } = site;
  const { colour } = PEOPLES[people];
  const facts = { system: name, people, kind, settlers: settlers ?? undefined, sellsFuel, x, y };
  const look = {
    pos: `${short(x * INCHES_PER_LIGHT_YEAR)},${short(y * INCHES_PER_LIGHT_YEAR)}!`,
    xlabel: `${n} ${name}`,
    color: hex(colour),
    fontcolor: hex(mix(colour, THEME.bright, 0.6)),
    ...LOOKS[kind],
    height: LOOKS[kind].width,
  };
  return `${n} ${listOf({ ...facts, ...look })}`;
}

function edgeOf({ from, to, lightYears, days }: Lane, { systems }: Galaxy): string {
  const people = systems[from - 1]?.people;
  const look =
    people && people === systems[to - 1]?.people
      ? { color: hex(mix(THEME.space, PEOPLES[people].colour, 0.5)) }
      : { color: hex(THEME.label), style: "dashed" };
  return `${from} -- ${to} ${listOf({ lightYears, days, ...look })}`;
}

function listOf(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const pairs = given.map(
    ([key, value]) => `${key}=${typeof value === "string" ? quoted(value) : value}`,
  );
  return `[${pairs.join(", ")}]`;
}

/** Graphviz reads both backslash escapes and HTML entities in a label. */
function quoted(text: string): string {
  const plain = withStandIns(text);
  return `"${plain.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
}
