import type { StarChart } from "../../../art/maps/star-chart.ts";
import type { Point } from "../../../core/geometry.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { chartedSystems, type TowOffer, towOffer } from "../../../game/voyage/chart.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { galaxyOf } from "../../../world/space/galaxy.ts";
import { neighboursOf } from "../../../world/space/routes.ts";
import type { Galaxy, Site } from "../../../world/space/types.ts";
import { ANYWHERE_KEYS, isAnywhereAction } from "../../anywhere-keys.ts";
import { withStep } from "../../guide/wording.ts";
import type { Journey } from "../../journey.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Scene } from "../../scene.ts";
import { button, type Prompt } from "../../widgets/buttons.ts";
import { drawFrame } from "../../widgets/frame.ts";
import { signsOf } from "./annotations.ts";
import { type Passage, passagesFrom } from "./passage.ts";
import { askForTow, askToJump } from "./questions.ts";
import { Selection } from "./selection.ts";
import { type Exits, HELM_PROMPT, isAtTheHelm } from "./set-out.ts";
import { narrateStars } from "./star-narration.ts";
import { type Outlook, writeStarPanel } from "./star-panel.ts";
import { StarView } from "./star-view.ts";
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
  private readonly selection: Selection<Passage>;

  /** It opens on system `first`, or else on where you are. */
  constructor(
    private readonly journey: Journey,
    private readonly exits: Exits,
    first?: number,
  ) {
    const { voyage } = journey.session;
    const galaxy = galaxyOf(voyage.seed);
    const passages = passagesFrom(voyage, galaxy);
    const [staying] = passages;
    if (!staying) throw new Error(`The galaxy has no system ${voyage.whereabouts.system}`);
    this.voyage = voyage;
    this.here = staying.to;
    this.charted = chartedSystems(voyage);
    this.neighbours = clockwiseFrom(galaxy, this.here);
    this.tow = isAtTheHelm(voyage) ? towOffer(voyage) : undefined;
    this.selection = new Selection(
      passages,
      passages.find(({ to }) => to.n === first) ?? staying,
      this.jump,
    );
    this.view = new StarView(galaxy, this.selection);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const way = WAYS[action];
    if (way) this.steer(way);
    else if (action === "nextLane" || action === "lastLane") this.stepLane(action === "nextLane");
    else if (action === "further") this.selection.step(1);
    else if (action === "nearer") this.selection.step(-1);
    else if (!isRepeat) this.leave(action);
  }

  offers(action: Action): boolean {
    if (action === "jump") return isAtTheHelm(this.voyage) && !this.selection.chosen.refusal;
    return action !== "tow" || this.tow !== undefined;
  }

  draw(screen: Surface): void {
    const { voyage, here, selection } = this;
    const frame = drawFrame(screen);
    offerPointer(
      screen,
      selection.target(() => undefined),
    );
    const { stops, directions } = selection.chosen;
    const uncharted = directions.findIndex(({ n }) => !this.charted.has(n));
    const chart: StarChart = {
      here,
      chosen: selection.chosen.to,
      shown: selection.shown.to,
      route: uncharted < 0 ? stops : directions,
      fuel: uncharted < 0 ? voyage.ship.fuel : Math.min(voyage.ship.fuel, uncharted),
      isCharted: (site) => this.charted.has(site.n),
      isKnown: (site) => isKnown(voyage, site),
      signsOf: (site) => signsOf(this.passageTo(site)?.marks ?? []),
    };
    this.view.draw(frame.main, chart, this.prompt(), this.step);
    writeStarPanel(frame, this.outlook(selection.shown));
  }

  narrate(): Narration {
    const { chosen, options } = this.selection;
    return withStep(narrateStars(this.outlook(chosen), options, this.keys), this.step);
  }

  private outlook(passage: Passage): Outlook {
    const { voyage, here, neighbours, tow } = this;
    return { voyage, here, neighbours, passage, tow, towKey: firstKey(this.keys.tow) };
  }

  private get step(): Line | undefined {
    return this.journey.guide.stepOver({ type: "starMap" });
  }

  private prompt(): Prompt | undefined {
    if (!isAtTheHelm(this.voyage)) return HELM_PROMPT;
    if (this.tow) return button(this.keys.tow, "Call a tow", () => this.leave("tow"));
    const label = `Jump to ${this.selection.chosen.to.name}`;
    return this.offers("jump") ? button(this.keys.jump, label, this.jump) : undefined;
  }

  private passageTo(site: Site | undefined): Passage | undefined {
    return this.selection.options.find(({ to }) => to === site);
  }

  private steer(way: Point): void {
    const { selection } = this;
    const sites = selection.options.map(({ to }) => to);
    selection.choose(this.passageTo(nearestThatWay(sites, selection.chosen.to, way)));
  }

  private stepLane(isForward: boolean): void {
    const { neighbours, selection } = this;
    const current = neighbours.indexOf(selection.chosen.to);
    const next = isForward ? current + 1 : Math.max(0, current) - 1;
    selection.choose(this.passageTo(neighbours[wrapIndex(next, neighbours.length)]));
  }

  private leave(action: Action): void {
    if (isAnywhereAction(action)) this.exits.anywhere(action);
    else if (action === "swap") this.exits.swap();
    else if (action === "jump") this.jump();
    else if (action === "close") this.journey.navigator.pop();
    else if (this.tow) askForTow(this.journey, this.tow);
  }

  private readonly jump = (): void => {
    if (this.offers("jump")) askToJump(this.journey, this.selection.chosen);
  };
}

function clockwiseFrom(galaxy: Galaxy, here: Site): Site[] {
  const bearing = ({ x, y }: Site) => wrapIndex(Math.atan2(x - here.x, y - here.y), 2 * Math.PI);
  return neighboursOf(galaxy, here.n)
    .flatMap((n) => galaxy.systems[n - 1] ?? [])
    .sort((a, b) => bearing(a) - bearing(b));
}
