import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { readableSystems } from "../../../game/sky/almanacs.ts";
import { isPlacedFor } from "../../../game/voyage/play.ts";
import { LONGEST_WAIT } from "../../../game/voyage/wait.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import type { Journey } from "../../journey.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { Clock } from "./clock.ts";
import { ALMANAC_KEYS, DAY_STEPS } from "./keys.ts";
import { Listing, type Sieve } from "./listing.ts";
import { narrateAlmanac } from "./narration.ts";
import type { Spread } from "./spread.ts";
import { drawAlmanac } from "./view.ts";
import { openWait } from "./wait-panel.ts";

type Action = keyof typeof ALMANAC_KEYS;

const MOVES: Partial<Record<Action, number>> = { up: -1, down: 1, pageUp: -10, pageDown: 10 };

/** What is coming in the sky. Reading it changes nothing, until you choose to wait. */
export class Almanac implements Scene<Action> {
  readonly title = "Almanac";
  readonly keys = ALMANAC_KEYS;
  private readonly systems: StarSystem[];
  private readonly clock: Clock;
  private readonly listScroll = new Scroll();
  private readonly detailScroll = new Scroll();
  private listing: Listing;

  constructor(private readonly journey: Journey) {
    const { voyage } = journey.session;
    this.systems = readableSystems(voyage);
    this.listing = new Listing(voyage, this.systems[0] as StarSystem);
    this.clock = new Clock(voyage.day, voyage.day + LONGEST_WAIT.berthed, () => this.isStill);
  }

  private get isStill(): boolean {
    return wantsStillness(this.journey.navigator.settings);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const [move, days] = [MOVES[action], DAY_STEPS[action]];
    if (move) this.pick(this.listing.picked + move);
    else if (days) this.clock.step(days);
    else if (action === "readOn") this.detailScroll.act("pageDown");
    else if (action === "readBack") this.detailScroll.act("pageUp");
    else if (!isRepeat) this.commands[action]?.();
  }

  offers(action: Action): boolean {
    const { voyage } = this.journey.session;
    if (action === "waitUntil") return isPlacedFor(voyage, "wait");
    if (action === "nextSystem") return this.systems.length > 1;
    if (action === "readOn") return this.detailScroll.overflows;
    if (action === "play") return !this.isStill;
    return action !== "today" || this.clock.wanted !== voyage.day;
  }

  isMoving(): boolean {
    return this.clock.isMoving;
  }

  tick(): void {
    this.clock.tick();
  }

  draw(screen: Surface): void {
    drawAlmanac(screen, this.spread);
  }

  narrate(): Narration {
    return narrateAlmanac(this.spread);
  }

  private readonly commands: Partial<Record<Action, () => void>> = {
    waitUntil: () => this.wait(),
    nextSystem: () => this.turnSystem(1),
    previousSystem: () => this.turnSystem(-1),
    play: () => this.clock.startOrStop(),
    toEvent: () => this.pick(this.listing.picked),
    today: () => this.clock.goTo(this.journey.session.voyage.day),
    voice: () => this.listing.nextVoice(),
    filter: () => this.sift("filter"),
    kind: () => this.sift("kind"),
    vantage: () => this.sift("vantage"),
    close: () => this.journey.navigator.pop(),
  };

  private get spread(): Spread {
    const { listing, clock, systems, listScroll, detailScroll, pick } = this;
    const shelf = { index: systems.indexOf(listing.system), count: systems.length };
    const { voyage } = this.journey.session;
    return { voyage, listing, clock, shelf, listScroll, detailScroll, pick };
  }

  private readonly pick = (index: number): void => {
    const { listing, clock } = this;
    listing.pick(index);
    this.detailScroll.goTo(0);
    if (listing.chosen) clock.goTo(listing.chosen.event.day);
  };

  private sift(sieve: Sieve): void {
    this.listing.turn(sieve);
    this.pick(this.listing.picked);
  }

  private turnSystem(by: number): void {
    const { systems, listing } = this;
    const system = systems[wrapIndex(systems.indexOf(listing.system) + by, systems.length)];
    if (!system || system === listing.system) return;
    this.listing = new Listing(this.journey.session.voyage, system);
    this.pick(this.listing.picked);
  }

  /** Until the orrery has been run, the day meant is the chosen event's. */
  private wait(): void {
    const { journey, clock, listing } = this;
    const { day } = journey.session.voyage;
    if (!this.offers("waitUntil")) {
      journey.navigator.warn("This is no place to wait. Go back to your ship first.");
      return;
    }
    const { chosen, system } = listing;
    const isForEvent = chosen && [day, chosen.event.day].includes(clock.wanted);
    clock.goTo(clock.wanted);
    if (isForEvent) openWait(journey, chosen.event.day, { system, event: chosen.event });
    else openWait(journey, Math.floor(clock.wanted));
  }
}
