import type { Point } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { chartedSystems, type TowOffer, towOffer } from "../../../game/voyage/chart.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { galaxyOf } from "../../../world/space/galaxy.ts";
import { neighboursOf } from "../../../world/space/routes.ts";
import type { Galaxy, Site } from "../../../world/space/types.ts";
import type { Journey } from "../../journey.ts";
import type { KeyTable } from "../../keys.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { type Passage, passageTo } from "./passage.ts";
import { askForTow, askToJump } from "./questions.ts";
import { writeStarPanel } from "./star-panel.ts";
import { StarView } from "./star-view.ts";
import { nearestThatWay } from "./steering.ts";

const STEER = "Choose the nearest system that way";
const LANES = "Step through the lanes from here";

export const STAR_MAP_KEYS = {
  left: { keys: ["left", "h"], help: STEER, hint: "choose", shown: "←↑↓→" },
  up: { keys: ["up", "k"], help: STEER },
  down: { keys: ["down", "j"], help: STEER },
  right: { keys: ["right", "l"], help: STEER },
  jump: { keys: ["enter"], help: "Jump there", hint: "jump" },
  tow: { keys: ["t"], help: "Call a tow, if you are stranded", hint: "call a tow" },
  nextLane: { keys: ["tab"], help: LANES, hint: "lanes" },
  lastLane: { keys: ["shift+tab"], help: LANES },
  swap: { keys: ["m"], help: "Swap to the system map", hint: "system map" },
  close: { keys: ["esc", "g"], help: "Close the map", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof STAR_MAP_KEYS;

/** In the galaxy's axes, which have y up. */
const WAYS: Partial<Record<Action, Point>> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

/** Which system to jump to next. */
export class StarMap implements Scene<Action> {
  readonly title = "Star map";
  readonly keys = STAR_MAP_KEYS;
  private readonly voyage: Voyage;
  private readonly galaxy: Galaxy;
  private readonly here: Site;
  private readonly charted: Set<number>;
  /** One lane away, clockwise from the top. */
  private readonly neighbours: Site[];
  private readonly tow: TowOffer | undefined;
  private readonly view: StarView;
  private passage: Passage;

  constructor(
    private readonly journey: Journey,
    private readonly swap: () => void,
  ) {
    const { voyage } = journey.session;
    const galaxy = galaxyOf(voyage.seed);
    const here = galaxy.systems[voyage.whereabouts.system - 1];
    if (!here) throw new Error(`The galaxy has no system ${voyage.whereabouts.system}`);
    this.voyage = voyage;
    this.galaxy = galaxy;
    this.here = here;
    this.charted = chartedSystems(voyage);
    this.neighbours = clockwiseFrom(galaxy, here);
    this.tow = towOffer(voyage);
    this.view = new StarView(galaxy);
    this.passage = passageTo(voyage, galaxy, here);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const way = WAYS[action];
    if (way) this.choose(nearestThatWay(this.choices(), this.passage.to, way));
    else if (action === "nextLane" || action === "lastLane") this.stepLane(action === "nextLane");
    else if (!isRepeat && this.offers(action)) this.leave(action);
  }

  offers(action: Action): boolean {
    if (action === "jump") return this.passage.refusal === undefined;
    return action !== "tow" || this.tow !== undefined;
  }

  draw(screen: Surface): void {
    const { voyage, here, neighbours, passage, tow } = this;
    const frame = drawFrame(screen);
    this.view.draw(frame.main, {
      here,
      chosen: passage.to,
      route: passage.stops,
      fuel: voyage.ship.fuel,
      isCharted: (site) => this.charted.has(site.n),
      isKnown: (site) => isKnown(voyage, site),
    });
    writeStarPanel(frame, { voyage, here, neighbours, passage, tow });
  }

  private choices(): Site[] {
    const { galaxy, charted, voyage } = this;
    return galaxy.systems.filter((site) => charted.has(site.n) || isKnown(voyage, site));
  }

  private choose(site: Site | undefined): void {
    if (site) this.passage = passageTo(this.voyage, this.galaxy, site);
  }

  private stepLane(isForward: boolean): void {
    const { neighbours } = this;
    const current = neighbours.indexOf(this.passage.to);
    const next = isForward ? current + 1 : Math.max(0, current) - 1;
    this.choose(neighbours[wrapIndex(next, neighbours.length)]);
  }

  private leave(action: Action): void {
    if (action === "swap") this.swap();
    else if (action === "jump") askToJump(this.journey, this.passage);
    else if (action === "tow" && this.tow) askForTow(this.journey, this.tow);
    else this.journey.navigator.pop();
  }
}

function clockwiseFrom(galaxy: Galaxy, here: Site): Site[] {
  const bearing = ({ x, y }: Site) => wrapIndex(Math.atan2(x - here.x, y - here.y), 2 * Math.PI);
  return neighboursOf(galaxy, here.n)
    .flatMap((n) => galaxy.systems[n - 1] ?? [])
    .sort((a, b) => bearing(a) - bearing(b));
}
