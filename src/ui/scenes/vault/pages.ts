/** What there is to read: the symbols, and your discoveries. */
import { THEME } from "../../../art/theme.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import { plural } from "../../../core/words.ts";
import type { Discovery, Named, VaultView } from "../../../game/vault/view.ts";
import type { Pack } from "../../../world/pack/types.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { quiet, symbolLabel } from "../../words/vault-names.ts";
import { VAULT_KEYS } from "./keys.ts";

const WIDTH = 76;
const COLUMNS = 4;
const COLUMN_WIDTH = 19;

export function showSymbols(navigator: Navigator, pack: Pack): void {
  const ground = Object.values(pack.terrain).filter(({ glyph }) => glyph !== " ");
  const traps = pack.traps.map((trap) => ({ ...trap, name: "trap" }));
  const items = pack.items.map((item) => {
    if (item.class === "prize") return item;
    return { ...pack.classes[item.class], name: item.class };
  });
  const groups = [
    [{ ...pack.hero, name: "you" }, ...ground, ...traps],
    items,
    pack.creatures.toSorted((a, b) => (a.glyph < b.glyph ? -1 : 1)),
  ].map(distinct);
  navigator.push(
    new ReadingPanel(navigator, {
      title: "Symbols",
      width: WIDTH,
      lines: groups.flatMap((group) => [[], ...inColumns(group)]).slice(1),
      words: groups.flat().map(({ glyph, name }) => `${glyph}: ${name}`),
      closers: VAULT_KEYS.symbols.keys,
    }),
  );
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
