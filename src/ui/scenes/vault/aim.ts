import { paintBrackets, paintFocus } from "../../../art/cursor.ts";
import { THEME } from "../../../art/theme.ts";
import { isClearCode, TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, type Point, plus, samePoint, stepToward } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Forecast } from "../../../game/vault/combat/forecast.ts";
import { isPeaceful } from "../../../game/vault/trips/walking.ts";
import { chartedAt } from "../../../game/vault/trips/ways.ts";
import type { CreatureView, VaultView } from "../../../game/vault/view.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { headingOf, isCompassAction } from "../../turns/compass.ts";
import { paintRoute } from "../../turns/marks.ts";
import { noteAbout } from "../../turns/notes.ts";
import { bearingWords } from "../../words/bearings.ts";
import { describeCreature } from "./describe.ts";
import { VAULT_AIM_KEYS } from "./keys.ts";
import type { VaultPicture } from "./picture.ts";

type Action = keyof typeof VAULT_AIM_KEYS;

export interface Aiming {
  /** "Throw". */
  verb: string;
  /** How many steps off a creature may be marked. */
  reach: number;
  /** Of what is being aimed, if that is not a blow by hand. */
  forecast?(target: CreatureView): Forecast | null;
  /** Called after the scene has closed. */
  go(way: Point): void;
}

/** One of the eight ways, as far as the first thing known to stop a missile. */
interface Lane {
  way: Point;
  path: Point[];
  target: CreatureView | undefined;
}

function laneOf(view: VaultView, way: Point, reach: number): Lane {
  const path: Point[] = [];
  for (let cell = plus(view.hero, way); path.length < reach; cell = plus(cell, way)) {
    const code = chartedAt(view, cell);
    const target = view.creatures.find((creature) => samePoint(creature, cell));
    path.push(cell);
    if (target) return { way, path, target };
    if (code === TERRAIN.doorway || !(isClearCode(code) || code === UNCHARTED)) break;
  }
  return { way, path, target: undefined };
}

const NONE_IN_LINE = "No monster is in line";

/** Asks for a direction, with the nearest monster in line marked. It never picks on the peaceful. */
export class VaultAimScene implements Scene<Action> {
  readonly title: string;
  readonly keys = VAULT_AIM_KEYS;
  private readonly marks: Lane[];
  private marked: Lane | undefined;

  constructor(
    private readonly navigator: Navigator,
    private readonly picture: VaultPicture,
    private readonly aiming: Aiming,
  ) {
    this.title = `${aiming.verb} which way?`;
    this.marks = EIGHT_WAYS.map((way) => laneOf(picture.place.view, way, aiming.reach))
      .filter(({ target }) => target && !isPeaceful(target))
      .sort((a, b) => a.path.length - b.path.length);
    [this.marked] = this.marks;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (isRepeat) return;
    if (isCompassAction(action)) this.go(headingOf(action).step);
    else if (action === "close") this.navigator.pop();
    else if (action !== "confirm") this.cycle(action === "next" ? 1 : -1);
    else if (this.marked) this.go(this.marked.way);
  }

  offers(action: Action): boolean {
    if (action === "confirm") return this.marked !== undefined;
    return action !== "next" || this.marks.length > 1;
  }

  draw(screen: Surface): void {
    const { target, path = [] } = this.marked ?? {};
    this.picture.draw(screen, {
      paintUnder: (map) => {
        paintRoute(map, path, 1);
        if (target) paintBrackets(map, target, THEME.danger);
      },
      paintOver: (map) => target && paintFocus(map, target, true),
      writeSide: (side) => {
        side.line([span(this.title, THEME.key)]);
        const { view } = this.picture.place;
        if (target) describeCreature(view, target, side, this.aiming.forecast?.(target));
        else if (this.isOutOfLine) noteAbout(side, `${NONE_IN_LINE}, straight or diagonally.`);
      },
      hover: (cell) => this.pointAt(cell),
      click: (cell) => {
        this.pointAt(cell);
        if (this.marked) this.go(this.marked.way);
      },
    });
  }

  narrate(): Narration {
    const { you } = this.picture.place;
    const items = this.marks.flatMap(({ target }) =>
      target ? [`${target.name}, ${bearingWords(you, target)}`] : [],
    );
    const focus = this.marked ? this.marks.indexOf(this.marked) : undefined;
    return { status: items.length > 0 ? [] : [NONE_IN_LINE], items, focus };
  }

  /** Whether there is something to shoot at, but not in any of the eight ways. */
  private get isOutOfLine(): boolean {
    const hasQuarry = this.picture.place.view.creatures.some((each) => !isPeaceful(each));
    return hasQuarry && this.aiming.reach > 1 && this.marks.length === 0;
  }

  private cycle(by: 1 | -1): void {
    const index = this.marked ? this.marks.indexOf(this.marked) : -1;
    this.marked = this.marks[wrapIndex(index + by, this.marks.length)];
  }

  private pointAt(cell: Point | undefined): void {
    const { view, you } = this.picture.place;
    if (!cell || samePoint(cell, you)) return;
    this.marked = laneOf(view, stepToward(you, cell), Math.max(1, this.aiming.reach));
  }

  private go(way: Point): void {
    this.navigator.pop();
    this.aiming.go(way);
  }
}
