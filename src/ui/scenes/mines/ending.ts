import { stratumOf } from "../../../art/mines/strata.ts";
import { paintVignette } from "../../../art/mines/vignettes.ts";
import { THEME } from "../../../art/theme.ts";
import { BOSS_LEVEL } from "../../../content/mines/demons.ts";
import { type Line, lineText, span, wrapLine } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { MineView } from "../../../game/mines/view.ts";
import { MENU_KEYS } from "../../panels/menu-panel.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { someDemon } from "../../words/mines-names.ts";
import { say } from "../../words/say.ts";

const WIDTH = 56;
const PICTURE_ROWS = 6;
const TITLES = { won: "The mine is clean", died: "You have died", gaveUp: "You have given up" };

/** Last words, or the win. No key that fights closes it, since one may still be going. */
export class MineEndingPanel implements Scene<"choose" | "close"> {
  readonly title: string;
  readonly isPanel = true;
  readonly keys = {
    choose: { ...MENU_KEYS.choose, help: "Go on", hint: "go on" },
    close: { keys: MENU_KEYS.close.keys, help: "Go on" },
  };

  constructor(
    private readonly navigator: Navigator,
    private readonly view: MineView,
    private readonly goOn: () => void,
  ) {
    this.title = TITLES[view.ending?.type ?? "gaveUp"];
  }

  act(_action: string, { isRepeat }: KeyPress): void {
    if (isRepeat) return;
    this.navigator.pop();
    this.goOn();
  }

  draw(screen: Surface): void {
    const { ending, path } = this.view;
    const lines = paragraphsOf(this.view).flatMap((each) => [[], ...wrapLine(each, WIDTH)]);
    const sheet = drawSheet(screen, this.title, {
      width: WIDTH,
      height: PICTURE_ROWS + lines.length,
    });
    const picture = sheet.part({ x: 0, y: 0, width: sheet.width, height: PICTURE_ROWS });
    const isWon = ending?.type === "won";
    paintVignette(picture, stratumOf(isWon ? "" : path), isWon);
    for (const [y, line] of lines.entries()) sheet.writeLine(0, PICTURE_ROWS + y, line);
    offerPointer(sheet, { click: () => this.act("choose", { name: "enter", isRepeat: false }) });
  }

  narrate(): Narration {
    return { status: paragraphsOf(this.view).map(lineText), items: [] };
  }
}

function paragraphsOf({ ending, name, mine, path, hero, round, kills }: MineView): Line[] {
  const where = `at depth ${path.length + 1} of ${mine.name}`;
  const deeds = [`Level ${hero.level}`, `${grouped(hero.xp)} XP`, counted(kills, "kill")];
  const tally = [span(`${[...deeds, counted(round, "round")].join(", ")}.`, THEME.text)];
  if (ending?.type === "won") {
    const boss = someDemon(BOSS_LEVEL);
    return [say`${boss} is dead. ${name} climbs out of ${mine.name}, into the morning.`, tally];
  }
  const heir = [span("An heir will have the map of every floor that you saw.", THEME.label)];
  if (ending?.type !== "died")
    return [[span(`${name} gave up ${where}.`, THEME.bright)], tally, heir];
  const fate = [
    span(name, THEME.bright),
    span(" fell to ", THEME.bright),
    someDemon(ending.killer),
  ];
  return [
    [span(`“${ending.lastWords}”`, THEME.money)],
    [...fate, span(` ${where}.`, THEME.bright)],
    tally,
    heir,
  ];
}
