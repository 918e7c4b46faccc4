import type { Board } from "../../../content/contracts/boards.ts";
import { clamp, wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { hasTaken, type Offer, offersAt } from "../../../game/contracts/offers.ts";
import { bearingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { BOARD_KEYS } from "./keys.ts";
import { narrateBoard } from "./narration.ts";
import { performContract } from "./news.ts";
import { BY_PAY, ORDERS, type Order, sorted } from "./orders.ts";
import { drawBoard, type Reading } from "./view.ts";

type Action = keyof typeof BOARD_KEYS;

/** The order last asked for holds at the next board too. */
const habits = new WeakMap<Journey, Order>();

export function openBoard(journey: Journey, board: Board): void {
  journey.navigator.push(new BoardScene(journey, board));
}

/** Work on offer. What you take keeps its place in the list, so a second press takes nothing more. */
export class BoardScene implements Scene<Action> {
  readonly title = "Notice board";
  readonly keys = BOARD_KEYS;
  private readonly voyage: Voyage;
  private notices: Offer[];
  private order: Order;
  private picked = 0;
  private scroll = new Scroll();
  /** The open contracts against which the notices were weighed. The journal can change them. */
  private weighedWith: Voyage["ledger"]["open"];

  constructor(
    private readonly journey: Journey,
    private readonly board: Board,
  ) {
    this.voyage = journey.session.voyage;
    this.order = habits.get(journey) ?? BY_PAY;
    this.notices = sorted(offersAt(this.voyage, board), this.order);
    this.weighedWith = this.voyage.ledger.open;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "up" || action === "down") this.pick(this.picked + (action === "up" ? -1 : 1));
    else if (action === "readOn") this.scroll.act("pageDown");
    else if (action === "readBack") this.scroll.act("pageUp");
    else if (!isRepeat) this.actOnce(action);
  }

  offers(action: Action): boolean {
    const offer = this.notices[this.picked];
    if (action === "take")
      return !!offer && !offer.obstacle && !hasTaken(this.voyage, offer.contract);
    if (action === "readOn") return this.scroll.overflows;
    return (action !== "up" && action !== "sort") || this.notices.length > 1;
  }

  draw(screen: Surface): void {
    drawBoard(screen, this.reading());
  }

  narrate(): Narration {
    return { ...narrateBoard(this.reading()), news: this.journey.messages };
  }

  private actOnce(action: Action): void {
    const next = ORDERS[wrapIndex(ORDERS.indexOf(this.order) + 1, ORDERS.length)] ?? BY_PAY;
    if (isAnywhereAction(action)) actAnywhere(action, this.journey);
    else if (action === "sort") this.sortBy(next);
    else if (action === "take") this.take();
    else this.journey.navigator.pop();
  }

  private reading(): Reading {
    if (this.weighedWith !== this.voyage.ledger.open) this.weigh();
    const { voyage, board, notices, picked, order, scroll, pick, sortBy } = this;
    const { place, system } = bearingsOf(voyage);
    const people = place.people ?? system.people;
    const take = this.offers("take") ? this.take : undefined;
    return { voyage, board, people, offers: notices, picked, order, scroll, pick, sortBy, take };
  }

  private weigh(): void {
    const fresh = offersAt(this.voyage, this.board);
    this.notices = this.notices.map(
      (old) => fresh.find(({ contract }) => contract.id === old.contract.id) ?? old,
    );
    this.weighedWith = this.voyage.ledger.open;
  }

  private readonly pick = (index: number): void => {
    const picked = clamp(index, 0, Math.max(0, this.notices.length - 1));
    if (picked !== this.picked) this.scroll = new Scroll();
    this.picked = picked;
  };

  private readonly sortBy = (order: Order): void => {
    habits.set(this.journey, order);
    this.order = order;
    this.notices = sorted(
      this.notices.filter((offer) => !hasTaken(this.voyage, offer.contract)),
      order,
    );
    this.picked = 0;
    this.scroll = new Scroll();
  };

  private readonly take = (): void => {
    const id = this.notices[this.picked]?.contract.id;
    if (id === undefined || !this.offers("take")) return;
    performContract(this.journey, { type: "take", board: this.board, id });
    this.weigh();
  };
}
