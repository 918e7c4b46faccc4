import { paintCone, paintLineOfFire } from "../../../art/crawl/reticle.ts";
import { paintBrackets, paintFocus } from "../../../art/cursor.ts";
import { THEME } from "../../../art/theme.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, percent, wholePercent } from "../../../core/words.ts";
import { shotAt } from "../../../game/crawl/attacks.ts";
import { FUEL_BLAST } from "../../../game/crawl/harm.ts";
import { isShielded, type Odds, oddsOf, type Shot } from "../../../game/crawl/shooting.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { monstersInSight, tilesInSight } from "../../../game/crawl/vision.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { cellsBetween } from "../../../game/turns/flight-path.ts";
import { kindAt } from "../../../world/derelict/deck.ts";
import { tileIn } from "../../../world/ruin/ruin.ts";
import type { KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { compassKeys } from "../../turns/compass.ts";
import { Cursor } from "../../turns/cursor.ts";
import type { Notes } from "../../turns/notes.ts";
import type { PlaceView } from "../../turns/view.ts";
import { damageSpan, REACTION_MARKS, reactionWords } from "../../words/monsters.ts";
import type { WreckPlace } from "./place.ts";
import { writeVitals } from "./vitals.ts";

export const AIM_KEYS = {
  fire: { keys: ["f", "enter"], help: "Fire", hint: "fire" },
  next: {
    keys: ["tab"],
    help: "Aim at the next or the previous monster or drum",
    hint: "next target",
  },
  previous: { keys: ["shift+tab"], help: "Aim at the next or the previous monster or drum" },
  ...compassKeys({ help: "Move the aim", hint: "move the aim" }, { help: "Move it five cells" }),
  reload: { keys: ["r"], help: "Reload instead", hint: "reload" },
  cancel: { keys: ["esc"], help: "Lower the gun", hint: "lower the gun" },
} as const satisfies KeyTable;

type Action = keyof typeof AIM_KEYS;

type Deed = { type: "fire"; at: Point } | { type: "reload" };

interface Aiming {
  view: PlaceView;
  place: WreckPlace;
  /** Without it, the aim starts on the nearest monster. */
  start?: Point | undefined;
  /** Called after the scene has closed. */
  perform(command: Deed): void;
}

/** Choosing where to shoot. */
export class AimScene implements Scene<Action> {
  readonly title = "Aiming";
  readonly keys = AIM_KEYS;
  private readonly crawl: Crawl;
  private readonly sight: CellSet;
  private readonly targets: Monster[];
  private readonly cursor: Cursor;

  constructor(
    private readonly navigator: Navigator,
    private readonly aiming: Aiming,
  ) {
    const { crawl, sight } = aiming.place;
    this.crawl = crawl;
    this.sight = sight;
    this.targets = monstersInSight(crawl, sight);
    const drums = tilesInSight(crawl, sight, (tile) => tile.fire === "explodes");
    const start = aiming.start ?? this.targets[0] ?? crawl.player;
    this.cursor = new Cursor(crawl.wreck.deck, [...this.targets, ...drums], start);
  }

  act(action: Action): void {
    if (this.cursor.steer(action)) return;
    if (action === "fire") this.close({ type: "fire", at: this.cursor.at });
    else this.close(action === "reload" ? { type: "reload" } : undefined);
  }

  offers(action: Action): boolean {
    if (action === "reload") return readyWeapon(this.crawl.gear, "gun").spent > 0;
    return action !== "next" || this.cursor.hasElsewhere;
  }

  draw(screen: Surface): void {
    const { crawl, sight, cursor } = this;
    const { at } = cursor;
    const shot = shotAt(crawl, at);
    const odds = this.oddsFor(shot);
    this.aiming.view.draw(screen, {
      cursor: at,
      paintUnder: (map) => {
        if (!samePoint(at, crawl.player)) {
          paintCone(map, crawl, shot, sight);
          paintLineOfFire(map, crawl, shot, sight);
        }
        paintBrackets(map, at, THEME.danger, { odds: odds?.any });
      },
      paintOver: (map) => paintFocus(map, at, true),
      writeSide: (side) => {
        side.heading("Aiming");
        this.describe(side, shot, odds);
        side.gap();
      },
      hover: (cell) => cursor.pointAt(cell),
      click: (cell) => this.close({ type: "fire", at: cell }),
    });
  }

  narrate(): Narration {
    const { crawl, cursor } = this;
    const shot = shotAt(crawl, cursor.at);
    return cursor.narrate(crawl.player, (notes) => this.describe(notes, shot, this.oddsFor(shot)));
  }

  private close(deed: Deed | undefined): void {
    this.navigator.pop();
    if (deed) this.aiming.perform(deed);
  }

  /** Odds for a cell that you can't see would tell you what is in the dark. */
  private oddsFor(shot: Shot): Odds | undefined {
    const { by, toward } = shot;
    const isAimed = !samePoint(by, toward) && this.sight.has(toward.x, toward.y);
    return isAimed ? oddsOf(this.crawl, shot) : undefined;
  }

  private describe(side: Notes, shot: Shot, odds: Odds | undefined): void {
    const target = this.targets.find((monster) => samePoint(monster, shot.toward));
    if (target) writeVitals(side, target);
    else if (odds) this.writeFuel(side, shot.toward);
    if (odds) writeOdds(side, shot, odds);
    else side.pair(samePoint(shot.by, shot.toward) ? "Move the aim to choose" : "Out of sight", "");
    if (target) this.writeEffect(side, shot, target);
  }

  private writeFuel(side: Notes, { x, y }: Point): void {
    const { wreck } = this.crawl;
    const { glyph, name, colour, fire } = tileIn(wreck, kindAt(wreck.deck, x, y));
    if (fire !== "explodes") return;
    const isTooNear = cellsBetween(this.crawl.player, { x, y }) <= FUEL_BLAST.radius;
    const { min, max } = FUEL_BLAST.damage;
    side.pair(
      [span(`${glyph} `, colour), span(name, colour)],
      [damageSpan("burn"), span(` ${min}-${max}`, THEME.text)],
    );
    if (isTooNear) side.line([span("You are inside its blast", THEME.danger)]);
  }

  private writeEffect(side: Notes, { damageType }: Shot, target: Monster): void {
    const reaction = this.crawl.lore[target.kind]?.reactions[damageType];
    const mark = reaction ? REACTION_MARKS[reaction] : span("untried", THEME.label);
    const isTold = this.navigator.settings.screenReader;
    if (isShielded(target)) side.line([span("Its shield is up", THEME.danger)]);
    else if (isTold) side.line(reactionWords(damageType, reaction));
    else side.pair([span("Takes ", THEME.label), damageSpan(damageType)], [mark]);
  }
}

/** The chance to hit, and the sum that gives it. */
function writeOdds(side: Notes, { by, toward, gun }: Shot, { inTheOpen, each, any }: Odds): void {
  const working = (label: string, value: string) => side.pair(label, [span(value, THEME.label)]);
  const cells = cellsBetween(by, toward);
  side.pair([span("Chance to hit", THEME.text)], [span(percent(any), THEME.key)]);
  if (cells > gun.range) {
    working(counted(cells, "cell"), `range is ${gun.range}`);
    return;
  }
  const spread = Number(gun.spread.toFixed(1));
  working(`±${spread}° at ${counted(cells, "cell")}`, percent(inTheOpen));
  // Taken between the rounded figures, so that the sum adds up as it is shown.
  const cover = wholePercent(inTheOpen) - wholePercent(each);
  if (cover > 0) working("less cover", `-${cover}%`);
  if ((gun.pellets ?? 1) > 1) working(`for each of ${gun.pellets} pellets`, "");
}
