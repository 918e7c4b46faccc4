/** A captain who counts the seconds that a practised player would have spent on its commands. */

import { lookAround, monstersInSight } from "../../../src/game/crawl/vision.ts";
import { TICK_SECONDS } from "../../../src/game/flight/state.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { Captain } from "../captain/captain.ts";

const KEY = 0.4;
/** Reading a screen or a list, and choosing from it. */
const DECISION = 2;
/** A place picked from `G`, and the longest that the walk there is shown for. */
const WALK = 2 * KEY + 24 * TICK_SECONDS;
/** `o` takes two steps to a tick. */
const TRAVEL_STEP = TICK_SECONDS / 2;
/** In a new city, `o` until the six shops are found, at about 100 steps apiece. */
const FINDING_SHOPS = 6 * (KEY + 100 * TRAVEL_STEP);
/** A board has up to five notices, at a decision each. */
const READING_A_BOARD = 5 * DECISION;
/** A map or a list is opened, a row is picked, and `enter` is pressed. */
const CHOICE = DECISION + 3 * KEY;
const ONE_KEY = ["land", "board", "sit", "getUp", "takeOff", "disembark", "goAboard", "enterRuin"];
const PACK_COMMANDS = ["ready", "wear", "takeOff", "eat", "drop", "take"];

export class TimedCaptain extends Captain {
  seconds = 0;
  private standing = "";
  private isTravelling = false;
  private readonly cities = new Set();
  private readonly monstersMet = new WeakSet();

  constructor(voyage) {
    super(voyage, (sent, events) => {
      this.seconds += this.costOf(sent, events);
    });
  }

  /** Walks are charged for, and not played. */
  stride(goal) {
    const { system, place } = this.voyage.whereabouts;
    const city = cityOf(this.voyage) && `${system}/${place}`;
    if (city && !this.cities.has(city)) this.seconds += FINDING_SHOPS;
    this.cities.add(city);
    const standing = `${this.voyage.day}/${goal}`;
    if (standing !== this.standing) this.seconds += WALK;
    this.standing = standing;
  }

  readBoards(count) {
    this.seconds += count * READING_A_BOARD;
  }

  /** Each task at the controls begins with the autopilot's list. */
  fly(task) {
    this.seconds += CHOICE;
    super.fly(task);
  }

  private costOf({ scene, command }, events) {
    if (scene === "flight")
      return TICK_SECONDS + events.filter(({ rock }) => rock).length * 2 * KEY;
    if (scene === "crawl") return this.costInWreck(command, events);
    return ONE_KEY.includes(command.type) ? KEY : CHOICE;
  }

  /** With nothing in sight, a run of steps is one travel key. In a fight, every turn is a key. */
  private costInWreck({ type }, events) {
    const { crawl } = this.voyage;
    const monsters = crawl ? monstersInSight(crawl, lookAround(crawl)) : [];
    const newcomers = monsters.filter((monster) => !this.monstersMet.has(monster));
    for (const monster of newcomers) this.monstersMet.add(monster);
    const keys = PACK_COMMANDS.includes(type) ? CHOICE : (type === "fire" ? 2 : 1) * KEY;
    const cost = type === "step" && this.isTravelling ? TRAVEL_STEP : keys;
    this.isTravelling = type === "step" && monsters.length === 0;
    const finds = events.filter((event) => event.type === "took").length;
    return cost + finds * KEY + (newcomers.length > 0 ? DECISION : 0);
  }
}
