import { VaultEffects } from "../../../art/vault/effects.ts";
import { paintVault } from "../../../art/vault/paint.ts";
import { rollText } from "../../../content/vault/rolls.ts";
import { TERRAIN } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, type Point, plus, type Size, samePoint } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import type { Halt } from "../../../game/turns/trip.ts";
import type { VaultCommand } from "../../../game/vault/commands.ts";
import type { Blow, VaultEvent } from "../../../game/vault/events.ts";
import { canCross } from "../../../game/vault/ground.ts";
import { hasWallsToTry } from "../../../game/vault/trips/explore.ts";
import { Notes as LevelNotes } from "../../../game/vault/trips/notes.ts";
import { goTo } from "../../../game/vault/trips/travel.ts";
import type { VaultTrip } from "../../../game/vault/trips/walking.ts";
import { wayTo } from "../../../game/vault/trips/ways.ts";
import type { VaultParts } from "../../../game/vault/vault.ts";
import type { Named, VaultView } from "../../../game/vault/view.ts";
import type { Notes } from "../../turns/notes.ts";
import type { Sight, Stop, ViewedPlace } from "../../turns/place.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { describeHalt } from "../../words/trips.ts";
import { bad, quiet, symbolLabel } from "../../words/vault-names.ts";
import { describeCell, groundBeside, sightsIn, signposted } from "./describe.ts";
import { writeVaultSide } from "./side.ts";
import { statesOf } from "./status.ts";

type VaultStop = Stop<VaultCommand, VaultEvent>;

/** A level of a vault. */
export class VaultPlace implements ViewedPlace<VaultParts> {
  readonly ways = EIGHT_WAYS;
  readonly cellWidth = 1;
  readonly isSafe = false;
  readonly effects = new VaultEffects();
  readonly notes = new LevelNotes();
  readonly look = () => this.view;
  private lastBlow: Blow | undefined;

  constructor(public view: VaultView) {}

  get size(): Size {
    return this.view;
  }

  /** Among panels the map is small, so you stay in its middle. */
  get overshoot(): number {
    return this.view.screen === "panels" ? this.view.width : 0;
  }

  get you(): Point {
    return this.view.hero;
  }

  show(view: VaultView, events: readonly VaultEvent[], isAnimated: boolean): void {
    if (isAnimated) this.effects.show(events, this.view, view);
    const blow = events.findLast((event) => event.type === "struck")?.blow;
    this.lastBlow = view.creatures.length > 0 ? (blow ?? this.lastBlow) : undefined;
    this.view = view;
  }

  status(): string[] {
    const { hero, depth, branch, things, stairs, screen } = this.view;
    const underfoot = [...things, ...stairs.map(signposted)].find((thing) =>
      samePoint(thing, hero),
    );
    const hasPanels = screen === "panels";
    const reserve = hasPanels
      ? `magic ${hero.magic} of ${hero.fullMagic}`
      : `strength ${hero.strength} of ${hero.fullStrength}`;
    return [
      `${capitalised(branch)}, level ${depth}`,
      `Health ${hero.health} of ${hero.fullHealth}, ${reserve}`,
      `Armour ${hero.armour}, damage ${rollText(hero.damage)}, gold ${hero.gold}`,
      ...(hasPanels ? [`Accuracy ${hero.toHit}, evasion ${hero.evasion}`] : []),
      `Experience level ${hero.level}, ${hero.xp} points`,
      ...groundBeside(this.view),
      ...statesOf(hero).map(({ text }) => text),
      ...(underfoot ? [`Here: ${underfoot.name}`] : []),
    ];
  }

  isOpen(way: Point): boolean {
    return canCross(this.view.rows, this.view.diagonals, this.you, way);
  }

  hasCreatureAt(cell: Point): boolean {
    return this.view.creatures.some((creature) => samePoint(creature, cell));
  }

  inSight(): Sight[] {
    return sightsIn(this.view);
  }

  describe(cell: Point, notes: Notes): void {
    describeCell(this.view, cell, notes);
  }

  stops(): VaultStop[] {
    const { stairs, things } = this.view;
    const loot = things.flatMap((thing) => this.stopAt(thing));
    return [
      ...stairs.flatMap((stair) => this.stopAt(signposted(stair), stair.glyph)),
      ...loot.sort((a, b) => a.steps - b.steps),
    ];
  }

  routeTo(cell: Point): Point[] {
    return this.wayTo(cell) ?? [];
  }

  /** Toward a creature it is a single step, or a blow. */
  *tripTo(cell: Point): VaultTrip {
    if (!this.hasCreatureAt(cell)) return yield* goTo(this.look, cell, this.notes);
    const [next = cell] = this.routeTo(cell);
    const step = this.ways.find((way) => samePoint(plus(this.you, way), next));
    if (step) yield { type: "step", step };
    return { reason: step ? "arrived" : "noWay" };
  }

  describeHalt(halt: Halt): Line | undefined {
    const { hero, stairs } = this.view;
    if (halt.reason === "hazard") return bad("A trap is in the way. Step on it yourself, or not.");
    if (halt.reason === "noWay" && hero.conditions.includes("blind"))
      return bad("You can't find the way blind.");
    if (halt.reason === "noWay" && !this.view.isMapped)
      return bad("You can't keep track of this place. Find your own way.");
    if (halt.reason !== "explored") return describeHalt(halt);
    const news = stairs.length > 0 ? "You have seen all that is in plain sight." : "No stairs yet.";
    const mayHideDoors = this.view.rows.some((row) => row.includes(TERRAIN.wallAcross));
    const isWorthIt = mayHideDoors && hasWallsToTry(this.view, this.notes);
    return quiet(isWorthIt ? `${news} Explore again to try the walls.` : news);
  }

  paint(screen: Surface, camera: Point, underlay: () => void): void {
    paintVault(screen, { view: this.view, effects: this.effects, camera, underlay });
  }

  writeSide(frame: Frame, aside?: (side: Column) => void): void {
    writeVaultSide(frame, this.view, this.lastBlow, aside);
  }

  private wayTo(cell: Point): Point[] | undefined {
    const daring = { creatures: this.hasCreatureAt(cell) };
    return wayTo(this.view, (step) => samePoint(step, cell), daring);
  }

  private stopAt(thing: Named & Point, key?: string): VaultStop[] {
    const way = this.wayTo(thing);
    const trip = () => this.tripTo(thing);
    return way ? [{ label: symbolLabel(thing), key, steps: way.length, trip }] : [];
  }
}
