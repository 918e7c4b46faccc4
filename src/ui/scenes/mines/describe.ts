/** What is in sight in a mine, and what a look at any cell tells. */
import { DAZED_COLOUR, glyphOfDemon, heroGlyph } from "../../../art/mines/figures.ts";
import { FEATURES } from "../../../art/mines/ground.ts";
import type { Survey } from "../../../art/mines/survey.ts";
import { THEME } from "../../../art/theme.ts";
import { demonKind, growthLimit } from "../../../content/mines/demons.ts";
import { type Point, pointOf, samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, counted, percent, rangeText } from "../../../core/words.ts";
import { CHART } from "../../../game/mines/chart.ts";
import { damageOf, demonDamage, pushChance } from "../../../game/mines/damage.ts";
import type { DemonView, MineView } from "../../../game/mines/view.ts";
import { isUpgrade } from "../../../game/mines/wayfinding.ts";
import { type Notes, noteAbout, noteTile } from "../../turns/notes.ts";
import type { Sight } from "../../turns/place.ts";
import { nearestTo } from "../../turns/sights.ts";
import { armLabel, glyphLabel } from "../../words/mines-names.ts";

const TILES: Readonly<Record<string, { name: string; about?: string }>> = {
  [CHART.unknown]: { name: "unexplored" },
  [CHART.wall]: { name: "rock" },
  [CHART.floor]: { name: "floor" },
  [CHART.inherited]: { name: "floor", about: "From an ancestor's map. Anything may be on it." },
  [CHART.door]: { name: "door", about: "Walk into it to open it." },
  [CHART.openDoor]: { name: "open door" },
  [CHART.up]: { name: "stair up" },
  [CHART.down]: { name: "stair down" },
  [CHART.potion]: { name: "potion", about: "It heals every wound." },
  [CHART.mushroom]: { name: "mushroom", about: "1 HP for you; far more for a demon." },
};

export const TRODDEN = {
  nobody: "untrodden",
  ancestor: "an ancestor's way",
  you: "taken before",
} as const;

const WORTH_LISTING: readonly string[] = [CHART.down, CHART.up, CHART.potion, CHART.mushroom];

export function featureLabel(code: string): Line {
  const name = TILES[code]?.name ?? "";
  const glyph = FEATURES[code];
  return glyph ? glyphLabel(glyph, name) : [span(name, THEME.text)];
}

/** Every cell that is charted with a code. */
export function cellsCharted({ rows }: MineView, code: string): Point[] {
  const cells: Point[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = row.indexOf(code); x >= 0; x = row.indexOf(code, x + 1)) cells.push({ x, y });
  }
  return cells;
}

export function sightsIn({ view, sight }: Survey): Sight[] {
  const demons = view.demons.map((demon) => ({
    at: pointOf(demon),
    label: demonLabel(demon),
    note: demonNote(demon),
  }));
  const weapons = view.weapons.map((lying) => ({ at: pointOf(lying), label: armLabel(lying) }));
  const features = WORTH_LISTING.map((code) =>
    cellsCharted(view, code).map((at) => ({ at, label: featureLabel(code) })),
  );
  return [demons, weapons, ...features].flatMap((sort: Sight[]) =>
    nearestTo(
      view.hero,
      sort.filter(({ at }) => sight.has(at.x, at.y)),
    ),
  );
}

function demonLabel(demon: DemonView): Line {
  return glyphLabel(glyphOfDemon(demon), demonKind(demon.level).name);
}

function demonNote({ knocked, alertness, health, fullHealth }: DemonView): Line {
  if (knocked > 0) return [span(`out ${knocked}`, DAZED_COLOUR)];
  if (alertness !== "awake") return [span(alertness, THEME.label)];
  return [span(`${health}/${fullHealth}`, health < fullHealth ? THEME.warning : THEME.text)];
}

export function describeCell(survey: Survey, cell: Point, notes: Notes): void {
  const { view } = survey;
  const isHere = (thing: Point) => samePoint(thing, cell);
  const demon = view.demons.find(isHere);
  const lying = view.weapons.find(isHere);
  const stair = view.stairs.find(isHere);
  const code = survey.codeAt(cell.x, cell.y);
  if (isHere(view.hero)) notes.line(glyphLabel(heroGlyph(view.hero), view.name));
  if (demon) describeDemon(view, demon, notes);
  if (lying) {
    const weapons = { [lying.weapon]: lying.quality };
    const damage = damageOf({ ...view.hero, weapons, charge: 0, wasHit: false }, lying.weapon);
    notes.pair(armLabel(lying), rangeText(damage));
    noteAbout(notes, isUpgrade(view, lying) ? "Worth taking." : "No better than yours.");
  }
  if (code === CHART.floor && (demon || lying)) return;
  noteTile(notes, TILES[code] ?? { name: "floor" });
  if (stair) noteAbout(notes, `To depth ${stair.to.length + 1}: ${TRODDEN[stair.trodden]}.`);
  if (code === CHART.up && view.path === "") noteAbout(notes, "There is no going home.");
}

function describeDemon({ hero, path }: MineView, demon: DemonView, notes: Notes): void {
  const { level, health, fullHealth, knocked } = demon;
  const { isWinged, summons } = demonKind(level);
  const blow = damageOf({ ...hero, charge: 0 });
  const blows = { min: Math.ceil(health / blow.max), max: Math.ceil(health / blow.min) };
  notes.pair(demonLabel(demon), `${health}/${fullHealth}`);
  notes.bar(health / fullHealth, THEME.danger);
  notes.pair("Hits you for", rangeText(demonDamage(level)));
  notes.pair("Blows to kill", rangeText(blows));
  if (hero.weapons.warhammer !== undefined)
    notes.pair("Chance to push", percent(pushChance(hero.weapons.warhammer, level)));
  if (knocked > 0) notes.pair("Knocked out", counted(knocked, "round"));
  else if (demon.alertness !== "awake") notes.line(capitalised(demon.alertness));
  if (isWinged) noteAbout(notes, "It flies and strikes eight ways.");
  if (health < fullHealth) noteAbout(notes, "A mushroom would heal it.");
  else if (level < growthLimit(path.length + 1)) noteAbout(notes, "A mushroom would make it grow.");
  else if (summons) noteAbout(notes, "A mushroom may bring it help.");
}
