/** What the morgue keeps of a game in a vault, from its last view. */
import { ITEM_CLASSES } from "../../content/vault/rules.ts";
import { TERRAIN, TERRAINS } from "../../content/vault/terrain.ts";
import type { Seed } from "../../core/seed.ts";
import { capitalised, counted, grouped, listed } from "../../core/words.ts";
import type { Slot } from "../../game/vault/state.ts";
import type { CarriedView, Discovery, VaultView } from "../../game/vault/view.ts";

const WORN: Record<Slot, string> = {
  weapon: "in hand",
  armour: "worn",
  left: "left hand",
  right: "right hand",
};

export function obituaryOf(view: VaultView, seed: Seed): string[] {
  const { hero, kills, depth, inventory, discoveries } = view;
  const figures = [
    `Ended at depth ${depth} with ${grouped(hero.gold)} gold and ${counted(kills, "kill")}.`,
    `Hp ${hero.health}(${hero.fullHealth}), Str ${hero.strength}(${hero.fullStrength}),`,
    `Arm ${hero.armour}, Exp ${hero.level}/${hero.xp}. Seed ${seed}.`,
  ];
  const carried = inventory.map(carriedText).join("; ") || "nothing";
  return [figures.join(" "), `Carried: ${carried}.`, ...discoveryLines(discoveries)];
}

/** The level as the hero knew it, without its blank margins. */
export function lastMapOf(view: VaultView): string[] {
  const { rows, terrain, stairs, traps, things, creatures, hero } = view;
  const glyphs = new Map<string, string>(TERRAINS.map((of) => [TERRAIN[of], terrain[of].glyph]));
  const cells = rows.map((row) => [...row].map((code) => glyphs.get(code) ?? " "));
  for (const { x, y, glyph } of [...stairs, ...traps, ...things, ...creatures, hero]) {
    cells[y]?.splice(x, 1, glyph);
  }
  const lines = cells.map((row) => row.join("").trimEnd());
  const drawn = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const margin = Math.min(...drawn.filter(Boolean).map((line) => line.search(/\S/)));
  return drawn.map((line) => line.slice(margin));
}

function carriedText({ name, slot }: CarriedView): string {
  return slot ? `${name} (${WORN[slot]})` : name;
}

function discoveryLines(discoveries: readonly Discovery[]): string[] {
  return ITEM_CLASSES.flatMap((family) => {
    const known = discoveries.filter((each) => each.class === family && each.name !== null);
    const names = known.map(({ name, guise }) => `${name} (${guise})`);
    return names.length > 0 ? `${capitalised(family)} lore: ${listed(names)}.` : [];
  });
}
