import {
  paintBrackets,
  paintCone,
  paintFocus,
  paintLineOfFire,
} from "../../../art/crawl/reticle.ts";
import { THEME } from "../../../art/theme.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, percent } from "../../../core/words.ts";
import { shotAt } from "../../../game/crawl/attacks.ts";
import { FUEL_BLAST } from "../../../game/crawl/harm.ts";
import { isShielded, type Odds, oddsOf, type Shot } from "../../../game/crawl/shooting.ts";
import type { Monster } from "../../../game/crawl/state.ts";
import { monstersInSight, tilesInSight } from "../../../game/crawl/vision.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { cellsBetween } from "../../../game/turns/flight-path.ts";
import { tileAt } from "../../../world/derelict/deck.ts";
import type { KeyTable } from "../../keys.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { compassKeys, headingOf, isCompassAction } from "../../turns/compass.ts";
import { Cursor } from "../../turns/cursor.ts";
import type { Column } from "../../widgets/column.ts";
import { damageSpan, REACTION_MARKS } from "../../words/monsters.ts";
import type { CrawlView } from "./view.ts";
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

/** Choosing where to shoot. It closes before `perform` is called. */
export class AimScene implements Scene<Action> {
  readonly title = "Aiming";
  readonly keys = AIM_KEYS;
  private readonly targets: Monster[];
  private readonly stops: Point[];
  private readonly cursor: Cursor;

  constructor(
    private readonly navigator: Navigator,
    private readonly view: CrawlView,
    private readonly perform: (command: { type: "fire"; at: Point } | { type: "reload" }) => void,
  ) {
    const { crawl, sight } = view;
    this.targets = monstersInSight(crawl, sight);
    this.stops = [
      ...this.targets,
      ...tilesInSight(crawl, sight, (tile) => tile.fire === "explodes"),
    ];
    this.cursor = new Cursor(crawl.wreck.deck, this.stops, this.targets[0] ?? crawl.player);
  }

  act(action: Action): void {
    if (isCompassAction(action)) {
      this.cursor.move(headingOf(action));
    } else if (action === "next" || action === "previous") {
      this.cursor.cycle(action === "next" ? 1 : -1);
    } else {
      this.navigator.pop();
      if (action === "fire") this.perform({ type: "fire", at: this.cursor.at });
      if (action === "reload") this.perform({ type: "reload" });
    }
  }

  offers(action: Action): boolean {
    if (action === "reload") return readyWeapon(this.view.crawl.gear, "gun").spent > 0;
    return action !== "next" || this.stops.some((stop) => !samePoint(stop, this.cursor.at));
  }

  draw(screen: Surface): void {
    const { crawl, sight } = this.view;
    const { at } = this.cursor;
    const shot = shotAt(crawl, at);
    // Odds for a cell that you can't see would tell you what is in the dark.
    const isAimed = !samePoint(at, crawl.player);
    const odds = isAimed && sight.has(at.x, at.y) ? oddsOf(crawl, shot) : undefined;
    this.view.draw(screen, {
      cursor: at,
      paintUnder: (map) => {
        if (isAimed) {
          paintCone(map, crawl, shot, sight);
          paintLineOfFire(map, crawl, shot, sight);
        }
        paintBrackets(map, at, THEME.danger, odds?.any);
      },
      paintOver: (map) => paintFocus(map, at, true),
      writeSide: (side) => this.writeSide(side, shot, odds),
    });
  }

  private writeSide(side: Column, shot: Shot, odds: Odds | undefined): void {
    const target = this.targets.find((monster) => samePoint(monster, shot.toward));
    side.heading("Aiming");
    if (target) writeVitals(side, target);
    else if (odds) this.writeFuel(side, shot.toward);
    if (odds) writeOdds(side, shot, odds);
    else side.pair(samePoint(shot.by, shot.toward) ? "Move the aim to choose" : "Out of sight", "");
    if (target) this.writeEffect(side, shot, target);
    side.gap();
  }

  private writeFuel(side: Column, { x, y }: Point): void {
    const { glyph, name, colour, fire } = tileAt(this.view.crawl.wreck.deck, x, y);
    if (fire !== "explodes") return;
    const isTooNear = cellsBetween(this.view.crawl.player, { x, y }) <= FUEL_BLAST.radius;
    const { min, max } = FUEL_BLAST.damage;
    side.pair(
      [span(`${glyph} ${name}`, colour)],
      [damageSpan("burn"), span(` ${min}-${max}`, THEME.text)],
    );
    if (isTooNear) side.line([span("You are inside its blast", THEME.danger)]);
  }

  private writeEffect(side: Column, { damageType }: Shot, target: Monster): void {
    const reaction = this.view.crawl.lore[target.kind]?.reactions[damageType];
    const mark = reaction ? REACTION_MARKS[reaction] : span("untried", THEME.label);
    if (isShielded(target)) side.line([span("Its shield is up", THEME.danger)]);
    else side.pair([span("Takes ", THEME.label), damageSpan(damageType)], [mark]);
  }
}

/** The chance to hit, and the sum that gives it. */
function writeOdds(side: Column, { by, toward, gun }: Shot, { inTheOpen, each, any }: Odds): void {
  const working = (label: string, value: string) => side.pair(label, [span(value, THEME.label)]);
  const cells = cellsBetween(by, toward);
  side.pair([span("Chance to hit", THEME.text)], [span(percent(any), THEME.key)]);
  if (cells > gun.range) {
    working(counted(cells, "cell"), `range is ${gun.range}`);
    return;
  }
  working(`±${gun.spread}° at ${counted(cells, "cell")}`, percent(inTheOpen));
  if (each < inTheOpen) working("less cover", `-${percent(inTheOpen - each)}`);
  if ((gun.pellets ?? 1) > 1) working(`for each of ${gun.pellets} pellets`, "");
}
