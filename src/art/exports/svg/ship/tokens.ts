/** What only the game master sees: monsters by their letters, and loot by number. */
import { MONSTERS, type MonsterKind } from "../../../../content/monsters.ts";
import { mix } from "../../../../core/colour.ts";
import { ORIGIN, type Point, plus, samePoint } from "../../../../core/geometry.ts";
import { counted } from "../../../../core/words.ts";
import type { Derelict } from "../../../../world/derelict/derelict.ts";
import { itemColour, stackName } from "../../../../world/gear/describe.ts";
import type { Stack } from "../../../../world/gear/item.ts";
import { THEME } from "../../../theme.ts";
import { centredBox } from "../../boxes.ts";
import type { Grid } from "../grid.ts";
import type { LegendSection } from "../legend.ts";
import { label } from "../lettering.ts";
import { group, path } from "../markup.ts";
import { filled, placed, stroked } from "../paints.ts";
import { disc, rounded } from "../shapes.ts";

const DEN = 0x38090c;
/** How far a monster and the loot that it stands on move apart. */
const SHARING = 8;

function monsterToken(kind: MonsterKind): string {
  const { glyph, colour } = MONSTERS[kind];
  return (
    path(disc(ORIGIN, 8.5), { ...stroked(THEME.danger, 1.8), ...filled(DEN) }) +
    label(glyph, { x: 0, y: -0.5 }, { size: 12, colour: mix(colour, 0xffffff, 0.4), isBold: true })
  );
}

function lootToken(number: number, { item }: Stack): string {
  const tag = rounded(centredBox(ORIGIN, 16, 16), 3);
  return (
    path(tag, { ...stroked(THEME.panel, 1), ...filled(itemColour(item)) }) +
    label(String(number), ORIGIN, { size: 11, colour: THEME.panel, isBold: true })
  );
}

/** The stacks in each cell that has any, from stern to bow. */
function heapsOf({ items, deck }: Derelict): (Point & Stack)[][] {
  const inOrder = items.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...Map.groupBy(inOrder, ({ x, y }) => y * deck.width + x).values()];
}

export function tokensOn(derelict: Derelict, grid: Grid): string {
  const { monsters, items } = derelict;
  const inCell = (token: string, cell: Point, others: readonly Point[], shift: number) => {
    const y = others.some((other) => samePoint(other, cell)) ? shift : 0;
    return placed(plus(grid.middle(cell), { x: 0, y }), token);
  };
  const loot = heapsOf(derelict).map(([top], index) =>
    top ? inCell(lootToken(index + 1, top), top, monsters, SHARING) : "",
  );
  const pack = monsters.map((each) => inCell(monsterToken(each.kind), each, items, -SHARING));
  return group({ id: "loot" }, ...loot) + group({ id: "monsters" }, ...pack);
}

export function tokenLegend(derelict: Derelict): LegendSection[] {
  const packs = [...Map.groupBy(derelict.monsters, ({ kind }) => kind)];
  const monsters = packs.map(([kind, pack]) => ({
    symbol: monsterToken(kind),
    label: counted(pack.length, MONSTERS[kind].name),
  }));
  const loot = heapsOf(derelict).flatMap((heap, index) =>
    heap.map((stack) => ({ symbol: lootToken(index + 1, stack), label: stackName(stack) })),
  );
  return [
    { heading: "Monsters", entries: monsters },
    { heading: "Loot", entries: loot },
  ];
}
