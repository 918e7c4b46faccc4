import type { Surface } from "../../../core/surface.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator } from "../../scene.ts";
import type { Row } from "../../widgets/report.ts";
import { drawReport, reportHeight, reportInWords } from "../../widgets/report.ts";
import { drawSheet } from "../../widgets/sheet.ts";

const WIDTH = 66;

/** A menu with figures over its choices. The figures scroll, and the choices stay in view. */
export class SumsPanel extends MenuPanel {
  constructor(
    navigator: Navigator,
    title: string,
    private readonly rows: readonly Row[],
    choices: readonly Choice[],
  ) {
    super(navigator, { title, choices });
  }

  override draw(screen: Surface): void {
    const { length } = this.menu.choices;
    const height = reportHeight(this.rows, WIDTH) + 1 + length;
    const sheet = drawSheet(screen, this.title, { width: WIDTH, height });
    const top = sheet.height - length;
    drawReport(
      sheet.part({ x: 0, y: 0, width: sheet.width, height: top - 1 }),
      this.rows,
      this.scroll,
    );
    this.drawChoices(sheet, top);
  }

  override narrate(): Narration {
    const status = reportInWords(this.rows).map((row) => row.replace(" − ", " minus "));
    return { ...super.narrate(), status };
  }
}
