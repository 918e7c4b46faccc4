/** Turns a page of Markdown into passages: the pieces that are searched, spoken and laid out. */
import { THEME } from "../../../art/theme.ts";
import type { Colour } from "../../../core/colour.ts";
import { lineText, type Span } from "../../../core/spans.ts";

/** Text that may lead somewhere: "travel.md", or "travel.md#the-star-map". */
export interface Run extends Span {
  link?: { to: string };
}

/** `cells` has one entry, except in a table. `section` is the heading that it comes under. */
export type Passage = { cells: Run[][]; section: string } & (
  | { kind: "title" | "heading" | "subheading" | "paragraph" | "code" }
  | { kind: "item"; bullet: string; depth: number }
  /** `table` is all of its rows, the headings first. */
  | { kind: "row"; table: Run[][][]; isHead: boolean }
);

export interface Context {
  file: string;
  /** The pages that a link can lead to. Any other link is left as plain text. */
  files: readonly string[];
  /** What to show for some text in backticks that may be a key, under that heading. */
  code(text: string, section: string): string;
}

/** What Bun's parser gives, which is shaped like HTML. */
type Node = string | Element;
interface Element {
  type: string;
  props: { children?: Node[]; href?: string; start?: number };
}

export const LINK_COLOUR = 0x68d0e0;
const HEADINGS: Readonly<Record<string, "title" | "heading">> = { h1: "title", h2: "heading" };
const INKS: Readonly<Record<string, Colour>> = { strong: THEME.bright, em: THEME.bright };
const BLOCKS = ["ul", "ol", "pre", "table"];
/** In a table's column with one of these headings, backticks hold what is drawn and never a key. */
const GLYPH_COLUMNS = ["Symbol", "Sign", "Mark", "Cell", "Letter"];

export function parsePage(markdown: string, context: Context): Passage[] {
  const page = Bun.markdown.react(markdown) as Element;
  const reader = new PageReader(context);
  for (const block of elementsIn(page)) reader.read(block, 0);
  return reader.passages;
}

export function textOf({ cells }: Passage): string {
  return cells.map(lineText).join(" · ");
}

class PageReader {
  readonly passages: Passage[] = [];
  private section = "";

  constructor(private readonly context: Context) {}

  read(block: Element, depth: number): void {
    const { type } = block;
    if (/^h\d$/.test(type)) this.readHeading(block);
    else if (type === "ul" || type === "ol") this.readList(block, depth);
    else if (type === "table") this.readTable(block);
    else if (type === "pre") this.readCode(block);
    else if (type === "p" || type === "blockquote")
      this.passages.push({ kind: "paragraph", cells: [this.runsOf(block)], section: this.section });
  }

  private readHeading(heading: Element): void {
    const runs = this.runsOf(heading, THEME.bright);
    this.section = lineText(runs);
    const kind = HEADINGS[heading.type] ?? "subheading";
    this.passages.push({ kind, cells: [runs], section: this.section });
  }

  private readList(list: Element, depth: number): void {
    for (const [index, item] of elementsIn(list).entries()) {
      const bullet = list.type === "ol" ? `${(list.props.start ?? 1) + index}.` : "•";
      const cells = [this.runsOf(item)];
      this.passages.push({ kind: "item", bullet, depth, cells, section: this.section });
      const nested = elementsIn(item).filter(({ type }) => BLOCKS.includes(type));
      for (const block of nested) this.read(block, depth + 1);
    }
  }

  private readTable(element: Element): void {
    const inkOf = ({ type }: Element) => (type === "th" ? THEME.label : THEME.text);
    const rows = elementsIn(element).flatMap(elementsIn).map(elementsIn);
    const holdsGlyphs = (rows[0] ?? []).map((head) => GLYPH_COLUMNS.includes(plainTextOf(head)));
    const table = rows.map((row) =>
      row.map((cell, column) => this.runsOf(cell, inkOf(cell), holdsGlyphs[column])),
    );
    for (const [index, cells] of table.entries())
      this.passages.push({ kind: "row", table, isHead: index === 0, cells, section: this.section });
  }

  private readCode(block: Element): void {
    for (const text of plainTextOf(block).trimEnd().split("\n")) {
      const cells = [[{ text, colour: THEME.bright }]];
      this.passages.push({ kind: "code", cells, section: this.section });
    }
  }

  private runsOf(node: Node, colour: Colour = THEME.text, isLiteral = false): Run[] {
    if (typeof node === "string") return [{ text: node.replaceAll("\n", " "), colour }];
    if (BLOCKS.includes(node.type)) return [];
    if (node.type === "code") {
      const written = plainTextOf(node);
      const text = isLiteral ? written : this.context.code(written, this.section);
      return [{ text, colour: THEME.key }];
    }
    const ink = INKS[node.type] ?? colour;
    const runs = (node.props.children ?? []).flatMap((child) => this.runsOf(child, ink, isLiteral));
    const link = this.linkOf(node);
    return link ? runs.map((run) => ({ ...run, colour: LINK_COLOUR, link })) : runs;
  }

  private linkOf({ props: { href } }: Element): Run["link"] {
    const { file, files } = this.context;
    const to = href?.startsWith("#") ? file + href : href;
    return to && files.includes(to.replace(/#.*/, "")) ? { to } : undefined;
  }
}

function elementsIn({ props }: Element): Element[] {
  return (props.children ?? []).filter((child) => typeof child !== "string");
}

function plainTextOf(node: Node): string {
  return typeof node === "string" ? node : (node.props.children ?? []).map(plainTextOf).join("");
}
