import { THEME } from "../../art/theme.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { clamp } from "../../core/numbers.ts";
import { clipLine, type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { clip } from "../../core/text.ts";

/** Plain text takes the colour usual for where it goes. */
export type Text = string | Line;

/** How dark the left end of a bar is, as a share of the way to the panel's colour. */
const BAR_FADE = 0.45;

export function asLine(text: Text, colour: Colour): Line {
  return typeof text === "string" ? [span(text, colour)] : text;
}

/** Writes a panel from the top down, a row at a time. Nothing spills over its edges. */
export class Column {
  private y = 0;

  constructor(private readonly surface: Surface) {}

  get width(): number {
    return this.surface.width;
  }

  get rowsLeft(): number {
    return this.surface.height - this.y;
  }

  gap(rows = 1): void {
    this.y += rows;
  }

  /** Capitals, with a rule out to the edge. */
  heading(text: string): void {
    const end = this.surface.write(0, this.y, clip(text.toUpperCase(), this.width), THEME.label);
    for (let x = end + 1; x < this.width; x++) this.surface.put(x, this.y, "─", THEME.rule);
    this.y++;
  }

  line(text: Text): void {
    this.surface.writeLine(0, this.y++, clipLine(asLine(text, THEME.text), this.width));
  }

  paragraph(text: Text): void {
    for (const line of wrapLine(asLine(text, THEME.text), this.width)) this.line(line);
  }

  /** A label on the left and a value on the right. It is the label that gives way. */
  pair(label: Text, value: Text): void {
    const right = clipLine(asLine(value, THEME.bright), this.width);
    const valueColumn = this.width - lineWidth(right);
    const room = lineWidth(right) > 0 ? valueColumn - 1 : this.width;
    this.surface.writeLine(0, this.y, clipLine(asLine(label, THEME.label), room));
    this.surface.writeLine(valueColumn, this.y++, right);
  }

  /** A thin bar, `share` full. Anything above nothing shows. */
  bar(share: number, colour: Colour): void {
    const filled = Math.ceil(clamp(share, 0, 1) * this.width);
    for (let x = 0; x < this.width; x++) {
      const shade = mix(colour, THEME.panel, BAR_FADE * (1 - (x + 1) / filled));
      this.surface.put(x, this.y, x < filled ? "━" : "─", x < filled ? shade : THEME.rule);
    }
    this.y++;
  }
}
