/** Small stages for one creature and a hero who can outlast it. */
import { vault } from "../fixture.ts";

export const HARDY = 100_000;

/** A game in which the hero has health to spare, and neither heals nor hungers. */
export function stage(drawing, options = {}) {
  const v = vault(drawing, { awake: true, ...options });
  v.pack.rules = { ...v.pack.rules, healing: "none", hunger: "none" };
  Object.assign(v.pack.figures, options.figures);
  Object.assign(v.hero, { health: HARDY, fullHealth: HARDY });
  return v;
}

/** One room, a cell high, with this row in it. */
export function hall(row, options) {
  const wall = "-".repeat(row.length + 2);
  return stage([wall, `|${row}|`, wall], options);
}

/** The hero beside a creature whose every attack hits. */
export function duel(glyph, options) {
  const v = hall(`.@${glyph}.`, options);
  v.creature(glyph).accuracy = 100;
  return v;
}

/** Figures with which the hero makes every saving throw, or none. */
export const SAVING = { poisonSave: 0, magicSave: 0 };
export const FAILING = { poisonSave: 99, magicSave: 99 };

/** All that happens over so many single rests. */
export function wait(v, turns) {
  return Array.from({ length: turns }, () => v.rest()).flat();
}

/** The share of seeds for which something is so. */
export function shareOfSeeds(count, test) {
  return Array.from({ length: count }, (_, seed) => test(seed)).filter(Boolean).length / count;
}

/** Kills the creature to the east with one blow. */
export function slay(v, glyph) {
  v.creature(glyph).health = 1;
  v.hero.accuracy = 100;
  return v.step("east");
}
