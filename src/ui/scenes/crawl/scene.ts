import { type Point, plus, pointOf, samePoint, stepToward } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { CrawlEvent } from "../../../game/crawl/events.ts";
import { menaceInSight } from "../../../game/crawl/hazards.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { canTouch } from "../../../game/crawl/terrain.ts";
import { explore } from "../../../game/crawl/trips.ts";
import { couldPatch, holdingsIn } from "../../../game/crawl/using.ts";
import { monstersInSight } from "../../../game/crawl/vision.ts";
import { openDoorsBeside } from "../../../game/crawl/walking.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { playAboard } from "../../../game/voyage/boarding.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import { roundsLeft } from "../../../world/gear/weapon.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { pickUp } from "../../panels/pick-up.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { compassKeys, type Heading, headingOf, isCompassAction } from "../../turns/compass.ts";
import { GO_TO, KNOWING_KEYS, OnFoot } from "../../turns/on-foot.ts";
import { describeCrawlEvents, describeSpotted } from "../../words/crawl.ts";
import { AimScene } from "./aim.ts";
import { HomecomingPanel } from "./homecoming.ts";
import { confirmAbandoning, confirmLeaving, showLogs } from "./menus.ts";
import { WreckPlace } from "./place.ts";

export const CRAWL_KEYS = {
  ...compassKeys(
    {
      help: "Move; into a monster to hit it, a door to open it, the airlock to leave",
      hint: "move",
    },
    { help: "Run until something changes" },
  ),
  wait: { keys: [".", "5", "begin"], help: "Wait a turn", listed: [".", "keypad-5"] },
  aim: { keys: ["f"], help: "Aim your gun; again to fire", hint: "fire" },
  reload: { keys: ["r"], help: "Reload", hint: "reload" },
  patch: { keys: ["m"], help: "Use a medpatch", hint: "medpatch" },
  pickUp: { keys: ["g", ","], help: "Pick up what is here", hint: "pick up" },
  explore: {
    keys: ["o"],
    help: "Explore, and pick up what fits; any key stops you",
    hint: "explore",
  },
  goTo: GO_TO,
  inventory: { keys: ["i"], help: "Open your inventory", hint: "inventory" },
  closeDoor: { keys: ["c"], help: "Shut the door beside you", hint: "shut door" },
  ...KNOWING_KEYS,
  menu: { keys: ["esc"], help: "Open the menu", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof CRAWL_KEYS;

/** On foot aboard a wreck. */
export class CrawlScene
  extends OnFoot<CrawlCommand, CrawlEvent, WreckPlace>
  implements Scene<Action>
{
  readonly title = "Aboard a wreck";
  readonly keys = CRAWL_KEYS;
  private readonly brake = new Brake();

  constructor(
    journey: Journey,
    private readonly crawl: Crawl,
  ) {
    super(journey, new WreckPlace(crawl));
  }

  act(action: Action, press: KeyPress): void {
    const isHeld = !this.brake.lets(press);
    if (isCompassAction(action)) {
      if (!isHeld) this.walk(headingOf(action), press);
    } else if (action === "wait") {
      if (!isHeld) this.perform({ type: "wait" });
    } else if (action === "reload" || action === "patch" || action === "closeDoor") {
      if (!press.isRepeat) this.perform({ type: action });
    } else if (action === "explore") {
      if (!press.isRepeat) this.travel(explore(this.crawl));
    } else {
      this.open(action);
    }
  }

  offers(action: Action): boolean {
    const { crawl } = this;
    if (action === "reload") return readyWeapon(crawl.gear, "gun").spent > 0;
    if (action === "explore" || action === "goTo") return !menaceInSight(crawl, this.place.sight);
    if (action === "patch") return couldPatch(crawl);
    if (action === "pickUp") return pileAt(crawl, crawl.player) !== undefined;
    if (action === "closeDoor") return openDoorsBeside(crawl).length > 0;
    return true;
  }

  override isMoving(): boolean {
    return super.isMoving() || this.place.effects.isRunning;
  }

  override tick(): void {
    this.place.effects.tick();
    super.tick();
  }

  protected override click(cell: Point): void {
    const { crawl, place } = this;
    const isBeside = canTouch(crawl, crawl.player, cell);
    const isMonster = monstersInSight(crawl, place.sight).some((each) => samePoint(each, cell));
    place.effects.clear();
    if (isMonster && !isBeside) {
      this.aim(cell);
    } else if (isBeside && samePoint(cell, crawl.wreck.airlock)) {
      const step = stepToward(crawl.player, cell);
      confirmLeaving(this.journey.navigator, () => this.perform({ type: "step", step }));
    } else {
      super.click(cell);
    }
  }

  protected pickUp(): void {
    pickUp(this.journey.navigator, holdingsIn(this.crawl), this.perform);
  }

  /** Leaving can't be undone, so a held key stops short of the airlock. */
  private walk({ step, isStride }: Heading, press: KeyPress): void {
    const { player, wreck } = this.crawl;
    if (press.isRepeat && samePoint(plus(player, step), wreck.airlock)) return;
    this.perform({ type: isStride ? "run" : "step", step });
  }

  private open(action: Action): void {
    // What is on top stops this scene's ticks, and would freeze an effect halfway.
    this.place.effects.clear();
    if (action === "aim") this.aim();
    if (action === "pickUp") this.pickUp();
    if (action === "inventory") this.openInventory();
    if (action === "menu") showPauseMenu(this.journey, this.menuChoices());
    this.actOnFoot(action);
  }

  /** An empty gun is left to the rules to refuse, which says so. */
  private aim(start?: Point): void {
    const { view, place, perform } = this;
    const { navigator } = this.journey;
    const isEmpty = roundsLeft(readyWeapon(this.crawl.gear, "gun")) === 0;
    if (isEmpty) perform({ type: "fire", at: this.crawl.player });
    else navigator.push(new AimScene(navigator, { view, place, start, perform }));
  }

  private openInventory(): void {
    const panel = new InventoryPanel(this.journey.navigator, {
      holdings: () => holdingsIn(this.crawl),
      sort: this.journey.session.voyage.sort,
      takesTurns: true,
      perform: (command, close) => this.perform(command, close),
    });
    this.journey.navigator.push(panel);
  }

  private menuChoices(): Choice[] {
    const { crawl } = this;
    const { navigator } = this.journey;
    const logs = {
      label: "Reread the ship's log",
      choose: () => showLogs(navigator, crawl, crawl.logsRead),
    };
    const abandon = {
      label: "Abandon ship",
      choose: () => confirmAbandoning(navigator, this.perform),
    };
    return crawl.logsRead.length > 0 ? [logs, abandon] : [abandon];
  }

  private readonly perform = (command: CrawlCommand, onTurnTaken?: () => void): Line[] =>
    this.play(command, onTurnTaken).lines;

  /** Plays a command and shows what came of it, calling `onTurnTaken` first if it took any time. */
  protected play(
    command: CrawlCommand,
    onTurnTaken?: () => void,
  ): { events: CrawlEvent[]; lines: Line[] } {
    const { crawl, journey } = this;
    const { navigator, session, messages } = journey;
    const turn = crawl.turn;
    const { events, homecoming } = playAboard(session.voyage, command);
    const lines = describeCrawlEvents(events);
    const tookTime = crawl.turn !== turn || homecoming !== undefined;
    if (!this.traveller.isUnderWay && (tookTime || lines.length > 0)) messages.age();
    for (const line of lines) messages.add(line);
    if (!homecoming) this.tellSpotted(events);
    this.show(events);
    if (events.some(isAlarming)) this.brake.apply();

    if (homecoming) session.save({ isFinal: true });
    else session.touch();
    if (tookTime) onTurnTaken?.();
    const log = events.find((event) => event.type === "logRead");
    if (log) showLogs(navigator, crawl, [log.index]);
    if (homecoming) navigator.push(new HomecomingPanel(journey, homecoming, lines));
    return { events, lines };
  }

  /** The map shows what has come into sight, but a trip's end and a screen reader need it said. */
  private tellSpotted(events: readonly CrawlEvent[]): void {
    const { navigator, messages } = this.journey;
    if (!this.traveller.isUnderWay && !navigator.settings.screenReader) return;
    for (const line of describeSpotted(events, this.crawl.player)) messages.add(line);
  }

  private show(events: readonly CrawlEvent[]): void {
    const { place } = this;
    place.refresh();
    if (!wantsStillness(this.journey.navigator.settings))
      place.effects.show(events, pointOf(place.you));
  }
}

function isAlarming(event: CrawlEvent): boolean {
  return event.type === "spotted" || event.type === "hurt";
}
