import { paintBrackets, paintFocus } from "../../../art/crawl/reticle.ts";
import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { type Point, samePoint, stepsBetween } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised, counted, kilograms, percent } from "../../../core/words.ts";
import { meleeOdds } from "../../../game/crawl/attacks.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { DISGUISE, isDisguised, monsterAt } from "../../../game/crawl/terrain.ts";
import { fallenInSight, monstersInSight } from "../../../game/crawl/vision.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { hasSeen } from "../../../game/turns/memory.ts";
import { tileAt } from "../../../world/derelict/deck.ts";
import { entryOf, stackGrams } from "../../../world/gear/describe.ts";
import type { KeyTable } from "../../keys.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { compassKeys, headingOf, isCompassAction } from "../../turns/compass.ts";
import { Cursor } from "../../turns/cursor.ts";
import type { Column } from "../../widgets/column.ts";
import { stackLabel } from "../../words/labels.ts";
import { damageSpan, knownReactions } from "../../words/monsters.ts";
import type { CrawlView } from "./view.ts";
import { writeVitals } from "./vitals.ts";

export const LOOK_KEYS = {
  next: { keys: ["tab"], help: "Look at the next or the previous thing in sight", hint: "next" },
  previous: { keys: ["shift+tab"], help: "Look at the next or the previous thing in sight" },
  ...compassKeys({ help: "Move the cursor", hint: "look about" }, { help: "Move it five cells" }),
  close: { keys: ["esc", "x"], help: "Stop looking", hint: "done" },
} as const satisfies KeyTable;

type Action = keyof typeof LOOK_KEYS;

/** Looking about takes no time. */
export class LookScene implements Scene<Action> {
  readonly title = "Looking";
  readonly keys = LOOK_KEYS;
  private readonly cursor: Cursor;

  constructor(
    private readonly navigator: Navigator,
    private readonly view: CrawlView,
  ) {
    const { crawl, sight } = view;
    const things = [
      ...crawl.piles,
      ...crawl.monsters.filter(isDisguised),
      ...fallenInSight(crawl, sight),
      ...crawl.wreck.logs,
    ]
      .filter((thing) => sight.has(thing.x, thing.y))
      .sort((a, b) => stepsBetween(a, crawl.player) - stepsBetween(b, crawl.player));
    const monsters = monstersInSight(crawl, sight);
    const stops = [...monsters, ...things].filter(
      (stop, index, all) => all.findIndex((other) => samePoint(other, stop)) === index,
    );
    this.cursor = new Cursor(crawl.wreck.deck, stops, stops[0] ?? crawl.player);
  }

  act(action: Action): void {
    if (isCompassAction(action)) this.cursor.move(headingOf(action));
    else if (action === "close") this.navigator.pop();
    else this.cursor.cycle(action === "next" ? 1 : -1);
  }

  draw(screen: Surface): void {
    const { at } = this.cursor;
    this.view.draw(screen, {
      cursor: at,
      paintUnder: (map) => paintBrackets(map, at, THEME.key),
      paintOver: (map) => paintFocus(map, at, false),
      writeSide: (side) => {
        side.heading("Looking");
        this.writeCell(side, at);
        side.gap();
      },
    });
  }

  private writeCell(side: Column, at: Point): void {
    const { crawl, sight } = this.view;
    const monster = monsterAt(crawl, at) ?? crawl.monsters.find((fallen) => samePoint(fallen, at));
    if (!hasSeen(crawl.memory, at.x, at.y)) {
      writeAbout(side, "You haven't seen there.");
    } else if (monster && isDisguised(monster)) {
      side.line(stackLabel({ item: DISGUISE, count: 1 }));
      if (sight.has(at.x, at.y)) writeAbout(side, "You could swear that it moved.");
    } else if (monster && sight.has(at.x, at.y)) {
      writeMonster(side, crawl, monster);
    } else {
      writeGround(side, crawl, at);
      const isAlight = sight.has(at.x, at.y) && crawl.fires.some((fire) => samePoint(fire, at));
      if (isAlight) side.paragraph([span("On fire. Anything beside it may catch.", THEME.warning)]);
    }
  }
}

function writeAbout(side: Column, about: string): void {
  side.paragraph([span(about, THEME.label)]);
}

function writeMonster(side: Column, crawl: Crawl, monster: Monster): void {
  const { about, attack, plating } = MONSTERS[monster.kind];
  writeVitals(side, monster);
  if (attack) {
    const { min, max } = attack.damage;
    side.pair("It does", [damageSpan(attack.damageType), span(` ${min}-${max}`, THEME.bright)]);
  }
  if (plating > 0) side.pair("Plating", String(plating));
  if (monster.awareness === "fallen")
    side.pair("Gets up in", counted(Math.max(1, monster.cooldown), "turn"));
  else side.pair("Your blows land", percent(meleeOdds(crawl, monster)));
  const known = knownReactions(crawl.lore, monster.kind, true);
  if (known.length > 0) side.paragraph(known);
  side.paragraph(about);
}

function writeGround(side: Column, crawl: Crawl, at: Point): void {
  const stacks = pileAt(crawl, at)?.stacks ?? [];
  const tile = tileAt(crawl.wreck.deck, at.x, at.y);
  for (const stack of stacks) side.pair(stackLabel(stack), kilograms(stackGrams(stack)));
  if (stacks.length === 1 && stacks[0]) writeAbout(side, entryOf(stacks[0].item).about);
  if (stacks.length > 0) return;
  side.line(samePoint(at, crawl.player) ? "You" : capitalised(tile.name));
  if (tile.about) writeAbout(side, tile.about);
}
