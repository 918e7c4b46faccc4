import { MineEffects } from "../../../art/mines/effects.ts";
import { paintMine } from "../../../art/mines/paint.ts";
import { CELL, Survey } from "../../../art/mines/survey.ts";
import { THEME } from "../../../art/theme.ts";
import { BOSS_LEVEL, demonKind } from "../../../content/mines/demons.ts";
import { armName } from "../../../content/mines/weapons.ts";
import { FOUR_WAYS, type Point, plus, type Size, samePoint } from "../../../core/geometry.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, rangeText } from "../../../core/words.ts";
import { CHART, codeAt } from "../../../game/mines/chart.ts";
import type { MineCommand } from "../../../game/mines/commands.ts";
import { damageOf } from "../../../game/mines/damage.ts";
import type { MineEvent } from "../../../game/mines/events.ts";
import type { MineParts } from "../../../game/mines/mines.ts";
import { goTo, type MineTrip } from "../../../game/mines/trips.ts";
import type { MineView } from "../../../game/mines/view.ts";
import { isUpgrade, wayTo } from "../../../game/mines/wayfinding.ts";
import type { Halt } from "../../../game/turns/trip.ts";
import type { Settings } from "../../../store/settings/settings.ts";
import { screenDepth } from "../../../terminal/colour-depth.ts";
import type { Notes } from "../../turns/notes.ts";
import type { Sight, Stop, ViewedPlace } from "../../turns/place.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { captionOf } from "../../words/mines.ts";
import { armLabel } from "../../words/mines-names.ts";
import { say } from "../../words/say.ts";
import { describeHalt } from "../../words/trips.ts";
import { writeInfoBar } from "./bar.ts";
import { cellsCharted, describeCell, featureLabel, sightsIn, TRODDEN } from "./describe.ts";
import { writeMineSide } from "./side.ts";

type MineStop = Stop<MineCommand, MineEvent>;

/** A floor of a mine. */
export class MinePlace implements ViewedPlace<MineParts> {
  readonly ways = FOUR_WAYS;
  readonly cellWidth = CELL;
  readonly overshoot = 8;
  readonly isSafe = false;
  readonly effects = new MineEffects();
  private survey: Survey;

  constructor(
    view: MineView,
    private readonly settings: () => Readonly<Settings>,
  ) {
    this.survey = new Survey(view);
  }

  get view(): MineView {
    return this.survey.view;
  }

  get size(): Size {
    return this.view.mine;
  }

  get you(): Point {
    return this.view.hero;
  }

  show(view: MineView, events: readonly MineEvent[], isAnimated: boolean): void {
    this.survey = new Survey(view);
    if (isAnimated) this.effects.show(events, view.hero, captionOf(events));
  }

  status(): string[] {
    const { hero, mine, path, round } = this.view;
    const arm = armName({ weapon: hero.wielded, quality: hero.weapons[hero.wielded] ?? 0 });
    const damage = damageOf(hero);
    const charge = hero.charge > 0 ? `, charge ${hero.charge}` : "";
    return [
      `${mine.name}, depth ${path.length + 1}, round ${round}`,
      `Health ${hero.health} of ${hero.fullHealth}`,
      `Level ${hero.level}, ${hero.xp} XP${hero.nextXp === null ? "" : ` of ${hero.nextXp}`}`,
      `Mood ${hero.mood}, ${hero.temper}`,
      `${counted(hero.potions, "potion")}, ${counted(hero.mushrooms, "mushroom")}`,
      `Wielding ${arm}, damage ${rangeText(damage)}${charge}${damage.isFuzzy ? ", fuzzy" : ""}`,
    ];
  }

  isOpen(way: Point): boolean {
    return codeAt(this.view.rows, plus(this.you, way)) !== CHART.wall;
  }

  private hasDemonAt(cell: Point): boolean {
    return this.view.demons.some((demon) => samePoint(demon, cell));
  }

  inSight(): Sight[] {
    return sightsIn(this.survey);
  }

  describe(cell: Point, notes: Notes): void {
    describeCell(this.survey, cell, notes);
  }

  stops(): MineStop[] {
    const { view } = this;
    const down = view.stairs.flatMap((stair) => {
      const label = [...featureLabel(CHART.down), span(`, ${TRODDEN[stair.trodden]}`, THEME.label)];
      return this.stopAt(label, [stair], ">");
    });
    const weapons = view.weapons
      .filter((lying) => isUpgrade(view, lying))
      .flatMap((lying) => this.stopAt(armLabel(lying), [lying]));
    const nearest = (code: string) =>
      this.stopAt(featureLabel(code), cellsCharted(view, code), code);
    return [
      ...down.sort((a, b) => a.steps - b.steps),
      ...(view.path === "" ? [] : nearest(CHART.up)),
      ...weapons,
      ...nearest(CHART.potion),
      ...nearest(CHART.mushroom),
    ];
  }

  routeTo(cell: Point): Point[] {
    if (this.survey.codeAt(cell.x, cell.y) === CHART.unknown) return [];
    return wayTo(this.view, (step) => samePoint(step, cell));
  }

  *tripTo(cell: Point): MineTrip {
    const step = this.ways.find((way) => samePoint(plus(this.you, way), cell));
    if (!step || !this.hasDemonAt(cell)) return yield* goTo(() => this.view, cell);
    yield { type: "step", step };
    return { reason: "arrived" };
  }

  describeHalt(halt: Halt): Line | undefined {
    if (halt.reason === "besideExit") return say`You stop short of the stair.`;
    const boss = demonKind(BOSS_LEVEL).name;
    return describeHalt(halt)?.map((part) => ({
      ...part,
      text: part.text.replace(`the ${boss}`, boss),
    }));
  }

  writeBar(row: Surface): void {
    writeInfoBar(row, this.view);
  }

  paint(screen: Surface, camera: Point, underlay: () => void): void {
    const { survey, effects } = this;
    const { ascii, colours } = this.settings();
    const isSpelled = ascii || ["16", "none"].includes(screenDepth(colours, process.env).depth);
    paintMine(screen, { survey, effects, camera, underlay, isSpelled });
  }

  writeSide(frame: Frame, aside?: (side: Column) => void): void {
    writeMineSide(frame, this.survey, aside);
  }

  /** The nearest of some cells, if there is a way to any. */
  private stopAt(label: Line, cells: readonly Point[], key?: string): MineStop[] {
    const isGoal = (cell: Point) => cells.some((goal) => samePoint(goal, cell));
    const isHere = isGoal(this.you);
    const way = isHere || cells.length === 0 ? [] : wayTo(this.view, isGoal);
    const goal = isHere ? this.you : way.at(-1);
    return goal ? [{ label, key, steps: way.length, trip: () => this.tripTo(goal) }] : [];
  }
}
