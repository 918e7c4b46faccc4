import { UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, isAmong, type Point, plus } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import { type CreatureView, isInView, type VaultView } from "../view.ts";
import { isPeaceful, isStill } from "./walking.ts";

/**
 * What a player would bear in mind about one level: where they have searched, what they have left
 * lying, and what they have left asleep. It lasts from trip to trip but isn't saved, since losing
 * it costs only some turns.
 */
export class Notes {
  /** Exploring has said that it is done. Asked again, it tries the walls. */
  isExplored = false;
  /** The creatures that weren't moving when they were last seen. */
  sleepers: CreatureView[] = [];
  private level = "";
  private width = 0;
  private uncharted = 0;
  private readonly searches = new Map<number, number>();
  private left = new Set<number>();
  /** What was left on each level, in case it is still there on coming back. */
  private readonly leftOn = new Map<string, Set<number>>();

  /** Call it after every command, so that what the player drops isn't fetched again. */
  see(view: VaultView): void {
    const { hero, things } = view;
    const level = `${view.branch}/${view.depth}`;
    if (level !== this.level) this.beginLevel(level, view);
    const isOnThing = isAmong(hero, things);
    if (isOnThing && !hero.conditions.includes("levitating")) this.left.add(this.indexOf(hero));
    if (!isOnThing) this.left.delete(this.indexOf(hero));
    const unseen = this.sleepers.filter((sleeper) => !isInView(view, sleeper));
    const inSight = view.creatures.filter(
      (creature) => !creature.isSensed && isStill(creature) && !isPeaceful(creature),
    );
    this.sleepers = [...unseen, ...inSight];
  }

  /** As `see`; and a chart that has shrunk is of a new level, though the depth is the same. */
  open(view: VaultView): void {
    const uncharted = sumOf(view.rows, (row) => row.split(UNCHARTED).length - 1);
    if (view.isMapped && uncharted > this.uncharted) this.level = "";
    this.see(view);
    this.uncharted = uncharted;
  }

  wasLeft(cell: Point): boolean {
    return this.left.has(this.indexOf(cell));
  }

  searchesOf(cell: Point): number {
    return this.searches.get(this.indexOf(cell)) ?? 0;
  }

  searchedFrom(at: Point): void {
    for (const way of EIGHT_WAYS) {
      const cell = plus(at, way);
      this.searches.set(this.indexOf(cell), this.searchesOf(cell) + 1);
    }
  }

  forgetSearches(): void {
    this.searches.clear();
  }

  private beginLevel(level: string, { width, things }: VaultView): void {
    this.level = level;
    this.width = width;
    this.uncharted = Infinity;
    this.isExplored = false;
    this.sleepers = [];
    this.searches.clear();
    const earlier = this.leftOn.get(level);
    this.left = new Set(
      things.map((thing) => this.indexOf(thing)).filter((at) => earlier?.has(at)),
    );
    this.leftOn.set(level, this.left);
  }

  private indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }
}
