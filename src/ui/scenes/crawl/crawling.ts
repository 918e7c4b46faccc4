import { type Point, plus, pointOf, samePoint, stepToward } from "../../../core/geometry.ts";
import type { Line } from "../../../core/spans.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import type { CrawlEnd, CrawlEvent } from "../../../game/crawl/events.ts";
import { menaceInSight } from "../../../game/crawl/hazards.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { stragglers } from "../../../game/crawl/survivors.ts";
import { canTouch } from "../../../game/crawl/terrain.ts";
import { explore } from "../../../game/crawl/trips.ts";
import { couldPatch, holdingsIn } from "../../../game/crawl/using.ts";
import { monstersInSight } from "../../../game/crawl/vision.ts";
import { openDoorsBeside } from "../../../game/crawl/walking.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { roundsLeft } from "../../../world/gear/weapon.ts";
import { exitOf, isRuin } from "../../../world/ruin/ruin.ts";
import { InventoryPanel } from "../../panels/inventory/panel.ts";
import type { Sorter } from "../../panels/inventory/sorter.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { pickUp } from "../../panels/pick-up.ts";
import type { KeyPress } from "../../scene.ts";
import { type Heading, headingOf, isCompassAction } from "../../turns/compass.ts";
import { OnFoot } from "../../turns/on-foot.ts";
import type { Outing } from "../../turns/view.ts";
import { describeCrawlEvents, describeSpotted, isStirring } from "../../words/crawl.ts";
import { wordsFor } from "../../words/premises.ts";
import { AimScene } from "./aim.ts";
import type { CrawlAction } from "./keys.ts";
import { confirmAbandoning, confirmLeaving, showLogs } from "./menus.ts";
import { WreckPlace } from "./place.ts";

/** On foot in a wreck or a ruin. Whether that is part of a voyage is left to a subclass. */
export abstract class CrawlingScene<Along extends Outing> extends OnFoot<
  CrawlCommand,
  CrawlEvent,
  WreckPlace,
  Along
> {
  readonly title: string;

  constructor(
    along: Along,
    protected readonly crawl: Crawl,
  ) {
    super(along, new WreckPlace(crawl));
    this.title = wordsFor(crawl.wreck).title;
  }

  /** Plays a command by the rules. */
  protected abstract rule(command: CrawlCommand): CrawlEvent[];
  /** Comes last after every command, with what was said of it. */
  protected abstract settle(end: CrawlEnd | undefined, lines: Line[]): void;
  /** The order that the inventory is kept in. */
  protected abstract sorter(): Sorter;
  /** Opens the `esc` menu, with the crawl's own choices at its foot. */
  protected abstract showMenu(local: Choice[]): void;

  act(action: CrawlAction, press: KeyPress): void {
    const isLet = this.brake.lets(press);
    if (isCompassAction(action)) {
      if (isLet) this.walk(headingOf(action), press);
    } else if (action === "wait" || action === "search") {
      if (isLet) this.linger(action);
    } else if (action === "reload" || action === "patch" || action === "closeDoor") {
      if (!press.isRepeat) this.perform({ type: action });
    } else if (action === "explore") {
      if (!press.isRepeat) this.travel(explore(this.crawl));
    } else {
      this.open(action);
    }
  }

  offers(action: CrawlAction): boolean {
    const { crawl } = this;
    if (action === "reload") return readyWeapon(crawl.gear, "gun").spent > 0;
    if (action === "explore" || action === "goTo") return !menaceInSight(crawl, this.place.sight);
    if (action === "search") return isRuin(crawl.wreck);
    if (action === "patch") return couldPatch(crawl);
    if (action === "pickUp") return pileAt(crawl, crawl.player) !== undefined;
    if (action === "closeDoor") return openDoorsBeside(crawl).length > 0;
    return true;
  }

  protected override click(cell: Point): void {
    const { crawl, place } = this;
    const isBeside = canTouch(crawl, crawl.player, cell);
    const isMonster = monstersInSight(crawl, place.sight).some((each) => samePoint(each, cell));
    this.endEffects();
    if (isMonster && !isBeside) {
      this.aim(cell);
    } else if (isBeside && samePoint(cell, exitOf(crawl.wreck))) {
      this.askToLeave(stepToward(crawl.player, cell));
    } else {
      super.click(cell);
    }
  }

  protected pickUp(): void {
    pickUp(this.journey.navigator, holdingsIn(this.crawl), this.perform);
  }

  private linger(type: "wait" | "search"): void {
    if (this.offers(type)) this.perform({ type });
  }

  /** Leaving can't be undone, so a held key stops short of the airlock. */
  private walk({ step, isStride }: Heading, press: KeyPress): void {
    const { crawl } = this;
    const isLeaving = samePoint(plus(crawl.player, step), exitOf(crawl.wreck));
    if (isLeaving && press.isRepeat) return;
    if (isLeaving && stragglers(crawl).length > 0) this.askToLeave(step);
    else this.perform({ type: isStride ? "run" : "step", step });
  }

  private askToLeave(step: Point): void {
    confirmLeaving(this.journey.navigator, this.crawl, () => this.perform({ type: "step", step }));
  }

  private open(action: CrawlAction): void {
    this.endEffects();
    if (action === "aim") this.aim();
    if (action === "pickUp") this.pickUp();
    if (action === "inventory") this.openInventory();
    if (action === "menu") this.showMenu(this.menuChoices());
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
      ...this.sorter(),
      takesTurns: true,
      perform: (command, close) => this.perform(command, close),
    });
    this.journey.navigator.push(panel);
  }

  private menuChoices(): Choice[] {
    const { crawl } = this;
    const { navigator } = this.journey;
    const logs = {
      label: wordsFor(crawl.wreck).reread,
      choose: () => showLogs(navigator, crawl, crawl.logsRead),
    };
    const abandon = {
      label: wordsFor(crawl.wreck).abandon,
      choose: () => confirmAbandoning(navigator, crawl, this.perform),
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
    const { navigator, messages } = journey;
    const turn = crawl.turn;
    const events = this.rule(command);
    const end = events.find((event) => event.type === "ended");
    const sightings = end ? [] : this.sightingsToTell(events);
    const rest = events.filter((event) => !sightings.includes(event));
    const lines = describeCrawlEvents(rest, crawl.wreck);
    const tookTime = crawl.turn !== turn || end !== undefined;
    if (!this.traveller.isUnderWay && (tookTime || lines.length > 0)) messages.age();
    for (const line of lines) messages.add(line);
    this.tellSightings(sightings);
    this.show(events);
    if (events.some(isAlarming)) this.brake.apply();

    if (tookTime) onTurnTaken?.();
    const log = events.find((event) => event.type === "logRead");
    if (log) showLogs(navigator, crawl, [log.index]);
    this.settle(end, lines);
    return { events, lines };
  }

  /**
   * The map shows what has come into sight, but a trip's end and a screen reader need it said. A quarry always is.
   * That such a monster stirs goes with it, so that it is seen before it does anything.
   */
  private sightingsToTell(events: readonly CrawlEvent[]): CrawlEvent[] {
    const tellsAll = this.traveller.isUnderWay || this.journey.navigator.settings.screenReader;
    const spotted = events
      .filter((event) => event.type === "spotted")
      .filter(({ monster }) => tellsAll || monster.name);
    const stirring = events
      .filter(isStirring)
      .filter(({ monster }) => spotted.some((event) => samePoint(event.monster, monster)));
    return [...spotted, ...stirring];
  }

  private tellSightings(sightings: readonly CrawlEvent[]): void {
    const { player, wreck } = this.crawl;
    const lines = [...describeSpotted(sightings, player), ...describeCrawlEvents(sightings, wreck)];
    for (const line of lines) this.journey.messages.add(line);
  }

  private show(events: readonly CrawlEvent[]): void {
    const { place } = this;
    place.refresh();
    if (this.isAnimated) place.effects.show(events, pointOf(place.you));
  }
}

function isAlarming(event: CrawlEvent): boolean {
  return ["spotted", "hurt", "survivorHurt", "survivorFound"].includes(event.type);
}
