import { paintVista } from "../../../art/space/vista.ts";
import { THEME } from "../../../art/theme.ts";
import type { Size } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { isAtBoard } from "../../../game/contracts/offers.ts";
import { delveHere } from "../../../game/delves/hiring.ts";
import { ruinHere } from "../../../game/ruins/here.ts";
import { offersFor } from "../../../game/trade/cargo.ts";
import { type Market, marketFor } from "../../../game/trade/market.ts";
import { tankJumps } from "../../../game/voyage/ship.ts";
import { type Surroundings, surroundingsOf } from "../../../game/voyage/surroundings.ts";
import { ANYWHERE_KEYS, actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import { prepareDescent } from "../../next-steps.ts";
import { openLockers } from "../../panels/inventory/lockers.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { showPauseMenu } from "../../panels/pause-menu.ts";
import { readAhead } from "../../read-ahead.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Scene } from "../../scene.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { PriceList } from "../../widgets/price-list.ts";
import { openWait } from "../almanac/wait-panel.ts";
import { openBoard } from "../board/scene.ts";
import { openTerms } from "../delve/terms.ts";
import { openSheet } from "../sheet/sheet.ts";
import { delveHint, delveNotice } from "./delve.ts";
import { narrateDock } from "./narration.ts";
import { ruinNotice } from "./ruin.ts";
import { drawNotices, drawPrices, writeDockSide } from "./view.ts";

export const DOCK_KEYS = {
  sellAll: { keys: ["s"], help: "Sell all your ore and salvage", hint: "sell all" },
  sell: { keys: ["enter"], help: "Sell just what is picked out", hint: "sell this" },
  up: { keys: ["up", "k"], help: "Pick out something to sell" },
  down: { keys: ["down", "j"], help: "Pick out something to sell" },
  fill: { keys: ["f"], help: "Fill the tank, as far as you can afford", hint: "fuel" },
  topUp: { keys: ["F"], help: "Buy fuel for one jump" },
  contracts: { keys: ["b"], help: "Read the board of contracts, at a station", hint: "work" },
  enterRuin: { keys: ["r"], help: "Go into the ruin, if there is one", hint: "ruin" },
  delve: { keys: ["d"], help: "See about a hired frame, at a mine or a vault", hint: "frame" },
  takeOff: { keys: ["l"], help: "Take off, or undock", hint: "take off" },
  goAboard: { keys: ["e"], help: "Walk about your ship", hint: "go aboard", isSpare: true },
  waitUntil: { keys: ["w"], help: "Wait here until a day or an event", hint: "wait" },
  inventory: { keys: ["i"], help: "Open your pack and lockers" },
  sheet: { keys: ["c"], help: "Show the character sheet" },
  ...ANYWHERE_KEYS,
  menu: { keys: ["esc"], help: "Open the menu", hint: "menu" },
} as const satisfies KeyTable;

type Action = keyof typeof DOCK_KEYS;

/** Landed or docked: the view from there, and a market if anyone keeps one. */
export class DockScene implements Scene<Action> {
  readonly title = "Landed or docked";
  private readonly here: Surroundings;
  private readonly market: Market | undefined;
  private readonly prices: PriceList;

  constructor(private readonly journey: Journey) {
    const { voyage } = journey.session;
    this.here = surroundingsOf(voyage);
    const market = marketFor(voyage, this.here.system, this.here.place);
    this.market = market;
    this.prices = new PriceList(() => (market ? offersFor(voyage, market) : []));
  }

  get keys(): KeyTable<Action> {
    const hint = this.isDocked ? "undock" : DOCK_KEYS.takeOff.hint;
    return { ...DOCK_KEYS, takeOff: { ...DOCK_KEYS.takeOff, hint } };
  }

  private get isDocked(): boolean {
    return this.here.place.type === "station";
  }

  act(action: Action): void {
    const { journey, prices } = this;
    const { navigator, session } = journey;
    if (isAnywhereAction(action)) {
      actAnywhere(action, journey);
      return;
    }
    const actions: Record<typeof action, () => void> = {
      sellAll: () => journey.perform({ type: "sell" }),
      sell: () => journey.perform({ type: "sell", lot: prices.pickedLot }),
      up: () => prices.move(-1),
      down: () => prices.move(1),
      fill: () => journey.perform({ type: "buyFuel", jumps: tankJumps(session.voyage.ship) }),
      topUp: () => journey.perform({ type: "buyFuel", jumps: 1 }),
      contracts: () => this.readBoard(),
      enterRuin: () => journey.perform({ type: "enterRuin" }),
      delve: () => openTerms(journey),
      takeOff: () => journey.perform({ type: "takeOff" }),
      goAboard: () => journey.perform({ type: "goAboard" }),
      waitUntil: () => openWait(journey),
      inventory: () => openLockers(navigator, session),
      sheet: () => openSheet(navigator, session),
      menu: () => this.showMenu(),
    };
    actions[action]();
  }

  offers(action: Action): boolean {
    const { voyage } = this.journey.session;
    const { ship } = voyage;
    if (action === "contracts") return isAtBoard(voyage, "dock");
    if (action === "enterRuin") return ruinHere(voyage) !== undefined;
    if (action === "delve") return delveHere(voyage) !== undefined;
    if (action === "sellAll") return this.prices.sellable.length > 0;
    if (action === "sell") return this.prices.sellable.length > 1;
    return action !== "fill" || (this.market !== undefined && ship.fuel < tankJumps(ship));
  }

  *workAhead(body?: Size): Iterable<unknown> {
    const { voyage } = this.journey.session;
    yield* prepareDescent(voyage, body);
    yield* readAhead(voyage, body);
  }

  draw(screen: Surface): void {
    const { voyage } = this.journey.session;
    const frame = drawFrame(screen);
    paintVista(frame.view, this.here.system, this.here.place, voyage.day);
    if (this.market) drawPrices(frame.view, this.prices);
    drawNotices(frame.view, [
      { text: delveNotice(voyage), action: "delve", ...DOCK_KEYS.delve, hint: delveHint(voyage) },
      { text: ruinNotice(voyage), action: "enterRuin", ...DOCK_KEYS.enterRuin, hint: "go in" },
    ]);
    this.journey.messages.draw(frame);
    writeDockSide(frame, voyage, this.here, this.market);
    this.journey.guide.draw(frame);
  }

  narrate(): Narration {
    const { session, guide, messages } = this.journey;
    const narration = narrateDock(session.voyage, this.here, this.market, this.prices);
    return { ...narration, status: [...narration.status, ...guide.narrate()], news: messages };
  }

  private showMenu(): void {
    const choice = (label: string, action: "takeOff" | "goAboard"): Choice => ({
      label,
      key: DOCK_KEYS[action].keys[0],
      choose: () => this.act(action),
    });
    const leave = choice(this.isDocked ? "Undock" : "Take off", "takeOff");
    showPauseMenu(this.journey, [leave, choice("Back to your ship", "goAboard")]);
  }

  private readBoard(): void {
    const { journey } = this;
    if (this.offers("contracts")) openBoard(journey, "dock");
    else journey.messages.add([span("Nobody posts work here.", THEME.warning)]);
  }
}
