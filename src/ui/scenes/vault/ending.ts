import { THEME } from "../../../art/theme.ts";
import { HEADSTONE, paintGrave, paintSunrise, prepareGrave } from "../../../art/vault/memorials.ts";
import { stoneOf } from "../../../art/vault/stone.ts";
import { type Line, lineText, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised, counted, grouped } from "../../../core/words.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import { MENU_KEYS } from "../../panels/menu-panel.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { writeCentred } from "../../widgets/centre.ts";
import { Column } from "../../widgets/column.ts";
import { Scroll } from "../../widgets/scroll.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { levelWords } from "../../words/vault-ground.ts";

type Action = "up" | "down" | "choose" | "close";
type Ending = NonNullable<VaultView["ending"]>;

const WIDTH = 72;
const GRAVE = { width: WIDTH, height: HEADSTONE.height + 1 };
const SUNRISE_ROWS = 6;
const EPITAPH = { top: 4, width: HEADSTONE.width - 6, mostRows: 11 };
const TITLES = { won: "You have won", died: "You have died", gaveUp: "You have given up" };

export function prepareTombstone(view: VaultView): Iterable<unknown> {
  return prepareGrave(GRAVE, stoneOf(view));
}

/** A reckoning opens with what its score is chiefly made of. */
function unitOf({ reckoning }: Ending): string {
  return reckoning[0]?.name === "gold" ? "gold" : "points";
}

/** The tombstone, or the reckoning. No key that fights closes it, since one may still be going. */
export class VaultEndingPanel implements Scene<Action> {
  readonly title: string;
  readonly isPanel = true;
  readonly keys = {
    up: { ...MENU_KEYS.up, help: "Scroll", hint: "scroll" },
    down: { ...MENU_KEYS.down, help: "Scroll" },
    choose: { ...MENU_KEYS.choose, help: "Go on", hint: "go on" },
    close: { keys: MENU_KEYS.close.keys, help: "Go on" },
  };
  private readonly scroll = new Scroll();

  constructor(
    private readonly navigator: Navigator,
    private readonly view: VaultView,
    private readonly ending: Ending,
    private readonly goOn: () => void,
  ) {
    this.title = TITLES[ending.type];
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "up" || action === "down") this.scroll.act(action);
    else if (!isRepeat) this.close();
  }

  offers(action: Action): boolean {
    return action !== "up" || this.scroll.overflows;
  }

  draw(screen: Surface): void {
    if (this.ending.type === "died") this.drawTombstone(screen);
    else this.drawReckoning(screen);
  }

  narrate(): Narration {
    const { ending } = this;
    const fate = ending.type === "died" ? this.epitaph().map(lineText).join(" ") : this.fate();
    const items = ending.reckoning.map(({ name, worth }) => `${name}: ${worth}`);
    const focus = this.scroll.focusAmong(items.length);
    return { status: [fate, this.tally(), `Score ${ending.score}`], items, focus };
  }

  private close(): void {
    this.navigator.pop();
    this.goOn();
  }

  private tally(): string {
    const { hero, kills, turn } = this.view;
    return `Experience level ${hero.level}, ${counted(kills, "kill")}, ${counted(turn, "turn")}.`;
  }

  private fate(): string {
    const { hero, deepest, victory } = this.view;
    if (this.ending.type !== "won") return `${hero.name} turned back on ${levelWords(this.view)}.`;
    if (victory === "foe")
      return `${hero.name} went down ${counted(deepest, "level")}, and slew the foe.`;
    return `${hero.name} went down ${counted(deepest, "level")}, and lived to see the sun.`;
  }

  private epitaph(): Line[] {
    const { ending, view } = this;
    const killer = ending.type === "died" ? ending.killer : "";
    return [
      [span("HERE LIES", THEME.text)],
      [],
      [span(view.hero.name, 0xffffff)],
      [],
      [span(`killed by ${killer}`, THEME.bright)],
      [span(`on ${levelWords(view)}`, THEME.text)],
      [],
      [span(`${grouped(ending.score)} ${unitOf(ending)}`, THEME.money)],
    ];
  }

  private drawTombstone(screen: Surface): void {
    const { height } = GRAVE;
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height: height + 2 });
    paintGrave(sheet.part({ x: 0, y: 0, width: sheet.width, height }), stoneOf(this.view));
    const lines = this.epitaph().flatMap((line) => wrapLine(line, EPITAPH.width));
    for (const [y, line] of lines.slice(0, EPITAPH.mostRows).entries())
      writeCentred(sheet, EPITAPH.top + y, line);
    writeCentred(sheet, height + 1, [span(this.tally(), THEME.label)]);
    offerPointer(sheet, { click: () => this.close() });
  }

  /** The score stays at the foot while the list above it scrolls. */
  private drawReckoning(screen: Surface): void {
    const { type, reckoning, score } = this.ending;
    const picture = type === "won" ? SUNRISE_ROWS + 1 : 0;
    const fate = wrapLine([span(this.fate(), THEME.bright)], WIDTH);
    const story = [...fate, [span(this.tally(), THEME.label)]];
    const head = picture + story.length + 1;
    const sheet = drawSheet(screen, this.title, {
      width: WIDTH,
      height: head + reckoning.length + 1,
    });
    const rows = (y: number, height: number) => sheet.part({ x: 0, y, width: sheet.width, height });
    offerPointer(sheet, { click: () => this.close() });
    if (type === "won") paintSunrise(rows(0, SUNRISE_ROWS));
    for (const [y, line] of story.entries()) writeCentred(sheet, picture + y, line);
    const list = new Column(
      this.scroll.window(rows(head, sheet.height - head - 1), reckoning.length),
    );
    for (const { name, worth } of reckoning) list.pair(capitalised(name), grouped(worth));
    const total = new Column(
      sheet.part({ x: 0, y: sheet.height - 1, width: list.width, height: 1 }),
    );
    total.pair([span("Score", THEME.money)], [span(grouped(score), THEME.money)]);
  }
}
