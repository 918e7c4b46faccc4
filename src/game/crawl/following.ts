/** The survivors' turn, which comes between yours and the monsters'. */
import { type Point, pointOf, stepsBetween } from "../../core/geometry.ts";
import { type Flood, stepsOut } from "../../core/paths.ts";
import { kindAt, setTile } from "../../world/derelict/deck.ts";
import type { Crawl, Survivor } from "./state.ts";
import { speak } from "./survivors.ts";
import { isOccupied, standing, stepsFromYou, walkableIn } from "./terrain.ts";
import type { Turn } from "./turn.ts";

/** A hunting monster this near, and in your sight, sets them cowering. */
const FEAR_STEPS = 4;
/** However afraid, they stay within so many steps of you. */
const LEASH_STEPS = 2;
/** They hurry by a second step when they have fallen behind. */
const STEPS_A_TURN = 2;

export function moveSurvivors(turn: Turn): void {
  const { crawl, sight } = turn;
  const found = crawl.survivors.filter(({ bearing }) => bearing !== "hiding");
  if (found.length === 0) return;
  const steps = stepsFromYou(crawl);
  const hunters = standing(crawl).filter(
    ({ awareness, x, y }) => awareness === "hunting" && sight.has(x, y),
  );
  const safetyOf = (cell: Point) => Math.min(...hunters.map((each) => stepsBetween(each, cell)));
  for (const survivor of found) {
    const isAfraid = safetyOf(survivor) <= FEAR_STEPS;
    survivor.bearing = isAfraid ? "cowering" : "following";
    if (isAfraid && steps.at(survivor) <= LEASH_STEPS) cower(crawl, survivor, steps, safetyOf);
    else keepUp(crawl, survivor, steps);
    speak(turn, survivor, isAfraid ? "afraid" : "walking");
  }
}

/** Gets as far from danger as the leash allows, which is usually behind you. */
function cower(
  crawl: Crawl,
  survivor: Survivor,
  steps: Flood,
  safetyOf: (cell: Point) => number,
): void {
  const near = waysOut(crawl, survivor).filter((cell) => steps.at(cell) <= LEASH_STEPS);
  const [safest] = [pointOf(survivor), ...near].sort(
    (a, b) => safetyOf(b) - safetyOf(a) || steps.at(a) - steps.at(b),
  );
  if (safest) enter(crawl, survivor, safest);
}

function keepUp(crawl: Crawl, survivor: Survivor, steps: Flood): void {
  for (let taken = 0; taken < STEPS_A_TURN && steps.at(survivor) > 1; taken++) {
    // A step that gets no nearer is still a way round whoever is in front.
    const [next] = waysOut(crawl, survivor)
      .filter((cell) => steps.at(cell) <= steps.at(survivor))
      .sort((a, b) => steps.at(a) - steps.at(b));
    if (next) enter(crawl, survivor, next);
  }
}

function waysOut(crawl: Crawl, survivor: Survivor): Point[] {
  const isFree = (cell: Point) =>
    !isOccupied(crawl, cell) && kindAt(crawl.wreck.deck, cell.x, cell.y) !== "airlock";
  return stepsOut(survivor, walkableIn(crawl)).filter(isFree);
}

/** A shut door doesn't slow them. */
function enter({ wreck: { deck } }: Crawl, survivor: Survivor, { x, y }: Point): void {
  if (kindAt(deck, x, y) === "door") setTile(deck, x, y, "open-door");
  Object.assign(survivor, { x, y });
}
