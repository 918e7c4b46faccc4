import { type Point, plus, samePoint } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { CrawlEvent } from "../../../game/crawl/events.ts";
import { menaceInSight } from "../../../game/crawl/hazards.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { explore, goInWreck } from "../../../game/crawl/trips.ts";
import { couldPatch, holdingsIn } from "../../../game/crawl/using.ts";
import { openDoorsBeside } from "../../../game/crawl/walking.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { playAboard } from "../../../game/voyage/boarding.ts";
import { roundsLeft } from "../../../world/gear/weapon.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { HISTORY, showHistory } from "../../panels/history.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { pickUp } from "../../panels/pick-up.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Brake } from "../../turns/brake.ts";
import { compassKeys, type Heading, headingOf, isCompassAction } from "../../turns/compass.ts";
import { GO_TO } from "../../turns/go-to.ts";
import { Traveller } from "../../turns/traveller.ts";
import { describeCrawlEvents } from "../../words/crawl.ts";
import { AimScene } from "./aim.ts";
import { HomecomingPanel } from "./homecoming.ts";
import { LookScene } from "./look.ts";
import { confirmAbandoning, showLogs } from "./menus.ts";
import { showPlaces } from "./places.ts";
import { CrawlView } from "./view.ts";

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
  look: { keys: ["x"], help: "Look about", hint: "look" },
  history: HISTORY,
  menu: { keys: ["esc"], help: "Open the menu", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof CRAWL_KEYS;

/** On foot aboard a wreck. */
export class CrawlScene implements Scene<Action> {
  readonly title = "Aboard a wreck";
  readonly keys = CRAWL_KEYS;
  private readonly view: CrawlView;
  private readonly brake = new Brake();
  private readonly traveller: Traveller<CrawlCommand, CrawlEvent>;

  constructor(
    private readonly journey: Journey,
    private readonly crawl: Crawl,
  ) {
    this.view = new CrawlView(crawl, journey.messages);
    this.traveller = new Traveller(journey.messages, (command) => this.play(command).events);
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
      if (!press.isRepeat) this.traveller.start(explore(this.crawl));
    } else {
      this.open(action);
    }
  }

  offers(action: Action): boolean {
    const { crawl } = this;
    if (action === "reload") return readyWeapon(crawl.gear, "gun").spent > 0;
    if (action === "explore" || action === "goTo") return !menaceInSight(crawl, this.view.sight);
    if (action === "patch") return couldPatch(crawl);
    if (action === "pickUp") return pileAt(crawl, crawl.player) !== undefined;
    if (action === "closeDoor") return openDoorsBeside(crawl).length > 0;
    return true;
  }

  draw(screen: Surface): void {
    this.view.draw(screen);
  }

  interrupt(): boolean {
    return this.traveller.stop();
  }

  isMoving(): boolean {
    return this.traveller.isUnderWay || this.view.effects.isRunning;
  }

  tick(): void {
    this.view.effects.tick();
    this.traveller.tick();
  }

  /** Leaving can't be undone, so a held key stops short of the airlock. */
  private walk({ step, isStride }: Heading, press: KeyPress): void {
    const { player, wreck } = this.crawl;
    if (press.isRepeat && samePoint(plus(player, step), wreck.airlock)) return;
    this.perform({ type: isStride ? "run" : "step", step });
  }

  private open(
    action: "aim" | "goTo" | "pickUp" | "inventory" | "look" | "history" | "menu",
  ): void {
    const { view } = this;
    const { navigator, messages } = this.journey;
    // What is on top stops this scene's ticks, and would freeze an effect halfway.
    view.effects.clear();
    if (action === "aim") this.aim();
    if (action === "goTo") showPlaces(navigator, view, this.goTo);
    if (action === "pickUp") pickUp(navigator, holdingsIn(this.crawl), this.perform);
    if (action === "inventory") this.openInventory();
    if (action === "look") navigator.push(new LookScene(navigator, view));
    if (action === "history") showHistory(navigator, messages.messages);
    if (action === "menu") showPauseMenu(this.journey, this.menuChoices());
  }

  private readonly goTo = (cell: Point): void => this.traveller.start(goInWreck(this.crawl, cell));

  /** An empty gun is left to the rules to refuse, which says so. */
  private aim(): void {
    const isEmpty = roundsLeft(readyWeapon(this.crawl.gear, "gun")) === 0;
    if (isEmpty) this.perform({ type: "fire", at: this.crawl.player });
    else this.journey.navigator.push(new AimScene(this.journey.navigator, this.view, this.perform));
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
  private play(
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
    this.view.show(events);
    if (events.some(isAlarming)) this.brake.apply();

    if (homecoming) session.save({ isFinal: true });
    else session.touch();
    if (tookTime) onTurnTaken?.();
    const log = events.find((event) => event.type === "logRead");
    if (log) showLogs(navigator, crawl, [log.index]);
    if (homecoming) navigator.push(new HomecomingPanel(journey, homecoming, lines));
    return { events, lines };
  }
}

function isAlarming(event: CrawlEvent): boolean {
  return event.type === "spotted" || event.type === "hurt";
}
