import type { Point } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { chartedSystems, type TowOffer, towOffer } from "../../../game/voyage/chart.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { galaxyOf } from "../../../world/space/galaxy.ts";
import { neighboursOf } from "../../../world/space/routes.ts";
import type { Galaxy, Site } from "../../../world/space/types.ts";
import { ANYWHERE_KEYS, actAnywhere, isAnywhereAction } from "../../anywhere.ts";
import type { Journey } from "../../journey.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { type Passage, passagesFrom } from "./passage.ts";
import { askForTow, askToJump } from "./questions.ts";
import { type Outlook, writeStarPanel } from "./star-panel.ts";
import { StarView } from "./star-view.ts";
import { narrateStars } from "./star-words.ts";
import { nearestThatWay } from "./steering.ts";

const STEER = "Choose the nearest system that way";
const LANES = "Step through the lanes from here";
const LIST = "Step through the systems that you know, nearest first";

export const STAR_MAP_KEYS = {
  left: { keys: ["left", "h"], help: STEER, hint: "choose", shown: "←↑↓→" },
  up: { keys: ["up", "k"], help: STEER },
  down: { keys: ["down", "j"], help: STEER },
  right: { keys: ["right", "l"], help: STEER },
  jump: { keys: ["enter"], help: "Jump there", hint: "jump" },
  tow: { keys: ["t"], help: "Call a tow, if you are stranded", hint: "call a tow" },
  nextLane: { keys: ["tab"], help: LANES, hint: "lanes" },
  lastLane: { keys: ["shift+tab"], help: LANES },
  further: { keys: ["]", "pagedown"], help: LIST },
  nearer: { keys: ["[", "pageup"], help: LIST },
  ...ANYWHERE_KEYS,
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
  private readonly here: Site;
  private readonly charted: Set<number>;
  /** One lane away, clockwise from the top. */
  private readonly neighbours: Site[];
  private readonly tow: TowOffer | undefined;
  private readonly view: StarView;
  private readonly passages: Passage[];
  private passage: Passage;

  constructor(
    private readonly journey: Journey,
    private readonly swap: () => void,
  ) {
    const { voyage } = journey.session;
    const galaxy = galaxyOf(voyage.seed);
    this.passages = passagesFrom(voyage, galaxy);
    const [staying] = this.passages;
    if (!staying) throw new Error(`The galaxy has no system ${voyage.whereabouts.system}`);
    const here = staying.to;
    this.voyage = voyage;
    this.here = here;
    this.charted = chartedSystems(voyage);
    this.neighbours = clockwiseFrom(galaxy, here);
    this.tow = towOffer(voyage);
    this.view = new StarView(galaxy);
    this.passage = staying;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const way = WAYS[action];
    if (way) this.choose(nearestThatWay(this.choices(), this.passage.to, way));
    else if (action === "nextLane" || action === "lastLane") this.stepLane(action === "nextLane");
    else if (action === "further" || action === "nearer") this.step(action === "further" ? 1 : -1);
    else if (isAnywhereAction(action)) actAnywhere(action, this.journey);
    else if (!isRepeat && this.offers(action)) this.leave(action);
  }

  offers(action: Action): boolean {
    if (action === "jump") return this.passage.refusal === undefined;
    return action !== "tow" || this.tow !== undefined;
  }

  draw(screen: Surface): void {
    const { voyage, here, passage } = this;
    const frame = drawFrame(screen);
    this.view.draw(frame.main, {
      here,
      chosen: passage.to,
      route: passage.stops,
      fuel: voyage.ship.fuel,
      isCharted: (site) => this.charted.has(site.n),
      isKnown: (site) => isKnown(voyage, site),
    });
    writeStarPanel(frame, this.outlook());
  }

  narrate(): Narration {
    return narrateStars(this.outlook(), this.passages);
  }

  private outlook(): Outlook {
    const { voyage, here, neighbours, passage, tow } = this;
    return { voyage, here, neighbours, passage, tow, towKey: firstKey(this.keys.tow) };
  }

  private choices(): Site[] {
    return this.passages.map(({ to }) => to);
  }

  private choose(site: Site | undefined): void {
    this.passage = this.passages.find(({ to }) => to === site) ?? this.passage;
  }

  private step(by: number): void {
    const { passages, passage } = this;
    this.choose(passages[wrapIndex(passages.indexOf(passage) + by, passages.length)]?.to);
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
