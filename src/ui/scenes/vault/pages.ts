/** What there is to read: the symbols, and your discoveries. */
import { THEME } from "../../../art/theme.ts";
import { SOUND } from "../../../art/vault/figures.ts";
import { TERRAINS, type Terrain } from "../../../content/vault/terrain.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import { plural } from "../../../core/words.ts";
import type { Discovery, Named, VaultView } from "../../../game/vault/view.ts";
import type { Pack } from "../../../world/pack/types.ts";
import { ASCII_GLYPHS } from "../../display/ascii-glyphs.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { quiet, symbolLabel } from "../../words/vault-names.ts";
import { VAULT_KEYS } from "./keys.ts";

const WIDTH = 76;
const COLUMNS = 4;
const COLUMN_WIDTH = 19;

export function showSymbols(navigator: Navigator, pack: Pack): void {
  const ground = terrainsOf(pack).map((terrain) => pack.terrain[terrain]);
  const sounds = pack.rules.hearing === "sounds" ? [{ ...SOUND, name: "a sound" }] : [];
  const traps = pack.traps.map((trap) => ({ ...trap, name: "trap" }));
  const items = pack.items.map((item) => {
    const family = pack.classes[item.class];
    const isApart = item.class === "prize" || item.glyph !== family.glyph;
    return isApart ? item : { ...family, name: item.class };
  });
  const groups = [
    [{ ...pack.hero, name: "you" }, ...ground, ...traps, ...sounds],
    items,
    pack.creatures.toSorted((a, b) => (a.glyph < b.glyph ? -1 : 1)),
  ].map(distinct);
  navigator.push(
    new ReadingPanel(navigator, {
      title: "Symbols",
      width: WIDTH,
      lines: groups.flatMap((group) => [[], ...inColumns(group)]).slice(1),
      words: groups.flat().map(({ glyph, name }) => `${ASCII_GLYPHS.get(glyph) ?? glyph}: ${name}`),
      closers: VAULT_KEYS.symbols.keys,
    }),
  );
}

/** The ground that a pack's levels can have. */
export function terrainsOf({ branches, rules }: Pack): Terrain[] {
  const layouts = new Set(
    branches.flatMap(({ layout, lastLayout }) => [layout, lastLayout ?? layout]),
  );
  const hasRooms = layouts.has("rooms");
  const hasOthers = layouts.size > Number(hasRooms);
  const hasDoors = rules.doors === "hinged";
  const isPaired = rules.stairs === "paired";
  const found: Record<Terrain, boolean> = {
    rock: false,
    floor: true,
    passage: hasRooms,
    doorway: hasRooms || !hasDoors,
    wallAcross: hasRooms,
    wallDown: hasRooms,
    wall: hasOthers,
    pillar: hasOthers,
    tree: layouts.has("town"),
    closedDoor: hasDoors,
    openDoor: hasDoors,
    lava: layouts.has("lair") || branches.some(({ lava }) => lava > 0),
    water: hasOthers,
    stairs: !isPaired,
    stairsUp: isPaired,
    stairsDown: isPaired,
    portal: branches.some(({ isPortal }) => isPortal),
  };
  return TERRAINS.filter((terrain) => found[terrain]);
}

function distinct(symbols: readonly Named[]): Named[] {
  return [...new Map(symbols.map((each) => [each.glyph + each.name, each])).values()];
}

function inColumns(symbols: readonly Named[]): Line[] {
  const cells = symbols.map((symbol) => {
    const label = clipLine(symbolLabel(symbol), COLUMN_WIDTH - 1);
    return [...label, span(" ".repeat(COLUMN_WIDTH - lineWidth(label)), THEME.text)];
  });
  const height = Math.ceil(cells.length / COLUMNS);
  return Array.from({ length: height }, (_, row) =>
    cells.filter((_cell, index) => index % height === row).flat(),
  );
}

export function showDiscoveries(navigator: Navigator, { discoveries }: VaultView): void {
  const groups = Array.from(
    Map.groupBy(discoveries, (found) => found.class),
    ([name, found]) => [[], [span(plural(name).toUpperCase(), THEME.label)], ...found.map(entryOf)],
  );
  const nothing = [quiet("Nothing yet. Try things, and what you learn of them is kept here.")];
  const lines = wrapped(groups.length > 0 ? groups.flat().slice(1) : nothing, WIDTH);
  const closers = VAULT_KEYS.discoveries.keys;
  navigator.push(
    new ReadingPanel(navigator, { title: "Discoveries", width: WIDTH, lines, closers }),
  );
}

function entryOf(found: Discovery): Line {
  const { name, guise, label } = found;
  const guess = label === null ? "tried" : `called "${label}"`;
  return [
    ...symbolLabel({ ...found, name: name ?? guise }, name ? THEME.bright : THEME.text),
    span(` (${name ? guise : guess})`, THEME.label),
  ];
}
