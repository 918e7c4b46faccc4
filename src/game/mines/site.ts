import type { CellSet } from "../../core/cell-set.ts";
import { cellsBeside, type Point } from "../../core/geometry.ts";
import type { TextMap } from "../../core/text-map.ts";
import { CHART, codeAt, isSolid, isStair, isUnseen, packChart } from "./chart.ts";
import { cellNumber } from "./packing.ts";
import type { Plan } from "./plan.ts";
import type { Demon, Visit } from "./state.ts";

/** The floor that you are on as it really is, indexed for one round. Changes go through to `visit`. */
export class Site {
  /** Undefined until the hero has looked, in this round. */
  sight: CellSet | undefined;
  private readonly demons: Map<number, Demon>;
  private readonly mushrooms: Set<number>;

  constructor(
    readonly plan: Plan,
    readonly visit: Visit,
    readonly chart: string[],
  ) {
    this.demons = new Map(visit.demons.map((demon) => [this.numberOf(demon), demon]));
    this.mushrooms = new Set(visit.mushrooms);
  }

  numberOf(cell: Point): number {
    return cellNumber(this.plan, cell);
  }

  isInSight({ x, y }: Point): boolean {
    return this.sight?.has(x, y) ?? false;
  }

  /** No door opens unseen, so the chart knows which are open. */
  tileAt(cell: Point): string {
    const tile = codeAt(this.plan.rows, cell);
    const isOpened = tile === CHART.door && codeAt(this.chart, cell) === CHART.openDoor;
    return isOpened ? CHART.openDoor : tile;
  }

  /** Every cell's `tileAt`. */
  floor(): TextMap {
    const { width, height } = this.plan;
    const rows = this.plan.rows.map((row, y) =>
      this.chart[y]?.includes(CHART.openDoor)
        ? row.replaceAll(CHART.door, (_, x: number) => this.tileAt({ x, y }))
        : row,
    );
    return { width, height, rows };
  }

  /** How a cell would be charted if it were seen now. */
  lookOf(cell: Point): string {
    const tile = this.tileAt(cell);
    if (tile !== CHART.floor) return tile;
    if (this.hasMushroom(cell)) return CHART.mushroom;
    const hadPotion = this.plan.finds.get(this.numberOf(cell))?.kind === "potion";
    return hadPotion && this.visit.potions.includes(this.numberOf(cell)) ? CHART.potion : tile;
  }

  /** Demons open no doors, keep off stairs, and don't tread on those who have yet to be found. */
  bearsDemons(cell: Point): boolean {
    const tile = this.tileAt(cell);
    if (isSolid(tile) || isStair(tile)) return false;
    return !(isUnseen(codeAt(this.chart, cell)) && this.plan.sleepers.has(this.numberOf(cell)));
  }

  demonAt(cell: Point): Demon | undefined {
    return this.demons.get(this.numberOf(cell));
  }

  /** The cells round one that a demon could be put on, were you not there. */
  roomAround(cell: Point): Point[] {
    const neighbours = cellsBeside(cell);
    return neighbours.filter((beside) => this.bearsDemons(beside) && !this.demonAt(beside));
  }

  addDemon(demon: Demon): void {
    this.visit.demons.push(demon);
    this.demons.set(this.numberOf(demon), demon);
  }

  moveDemon(demon: Demon, to: Point): void {
    this.demons.delete(this.numberOf(demon));
    demon.x = to.x;
    demon.y = to.y;
    this.demons.set(this.numberOf(demon), demon);
  }

  removeDemon(demon: Demon): void {
    this.visit.demons = this.visit.demons.filter((other) => other !== demon);
    this.demons.delete(this.numberOf(demon));
  }

  hasMushroom(cell: Point): boolean {
    return this.mushrooms.has(this.numberOf(cell));
  }

  addMushroom(cell: Point): void {
    this.mushrooms.add(this.numberOf(cell));
    this.visit.mushrooms.push(this.numberOf(cell));
  }

  removeMushroom(cell: Point): void {
    this.mushrooms.delete(this.numberOf(cell));
    this.visit.mushrooms = [...this.mushrooms];
  }

  /** Puts away what you know of the floor, so that it can be charted just so when you come back. */
  leave(): void {
    const codes = this.chart.join("");
    const isGone = (cell: number) => codes[cell] === CHART.mushroom && !this.mushrooms.has(cell);
    this.visit.seen = packChart(this.plan, this.chart);
    this.visit.eaten = [...Array(codes.length).keys()].filter(isGone);
  }
}
