/**
 * Watches a scene being drawn, and finds text that doesn't reach the player whole. A finished
 * picture can't show that: what was cut off or drawn over has left no trace in it.
 */
import { Surface } from "../../../src/core/surface.ts";
import { characters, characterWidth } from "../../../src/core/text.ts";
import { Scroll } from "../../../src/ui/widgets/scroll.ts";

const WORDY = /[\p{L}\p{N}]/u;
/** Half-blocks, shades and braille, which say nothing without their colours. */
const PIXELS = /[▀▄█░▒▓\u2800-\u28ff]/g;

export interface Audit {
  /** What is wrong, a sentence each. */
  flaws: string[];
  /** The texts that were cut short with an ellipsis. */
  shortened: string[];
  /** The rows that were drawn, without what `art` painted but for its lettering. */
  lettering: string[];
}

/** Runs `draw`, which draws on `screen`. It calls `begin` to leave out all that it has drawn so far. */
export function audit(screen: Surface, draw: (begin: () => void) => void): Audit {
  const watcher = new Watcher(screen);
  const restorers = [
    wrap(Surface.prototype, "part", watcher.part),
    wrap(Surface.prototype, "write", watcher.write),
    wrap(Surface.prototype, "putCode", watcher.putCode),
    wrap(Surface.prototype, "fill", watcher.fill),
    wrap(Scroll.prototype, "window", watcher.window),
  ];
  try {
    draw(() => watcher.begin());
  } finally {
    for (const restore of restorers) restore();
  }
  return watcher.report();
}

class Watcher {
  private readonly flaws = new Set<string>();
  private readonly shortened = new Set<string>();
  /** By cell, the text that has a letter there. */
  private readonly owners = new Map<number, string>();
  /** By cell, the glyphs that belong in `lettering`. */
  private readonly kept = new Set<number>();
  /** For a scrolled page and its parts, all that scrolling can bring into view. */
  private readonly reaches = new WeakMap();
  private readonly paintings = new WeakMap<Surface, boolean>();
  /** The text that is being written just now. */
  private writing: { text: string; isText: boolean } | undefined;

  constructor(private readonly screen: Surface) {}

  begin() {
    for (const record of [this.flaws, this.shortened, this.owners, this.kept]) record.clear();
  }

  report(): Audit {
    const { width, height, glyphs } = this.screen.cells;
    const copy = Surface.blank(width, height);
    for (const index of this.kept) copy.cells.glyphs[index] = glyphs[index];
    const lettering = copy.rows().map((row) => row.replace(PIXELS, " ").trimEnd());
    return { flaws: [...this.flaws], shortened: [...this.shortened], lettering };
  }

  readonly window = (_, proceed, area) => {
    const page = proceed();
    const { x, width } = this.reachOf(area);
    this.reaches.set(page, overlap(page.area, { ...page.area, x, width }));
    return page;
  };

  readonly part = (surface, proceed) => {
    const part = proceed();
    if (this.reaches.has(surface))
      this.reaches.set(part, overlap(part.area, this.reachOf(surface)));
    return part;
  };

  /** Lettering on the ground may run off the view's edge, and be walked over. A chart's may not. */
  readonly write = (surface, proceed, x, y, text) => {
    if (surface.cells !== this.screen.cells) return proceed();
    const isText = text.trim() !== "" && mustBeWhole(text, new Error().stack);
    if (isText && !this.fits(surface, x, y, text)) this.flaws.add(`"${text}" is cut off`);
    if (text.endsWith("…")) this.shortened.add(text);
    this.writing = { text, isText };
    const end = proceed();
    this.writing = undefined;
    return end;
  };

  readonly putCode = (surface, proceed, x, y, code) => {
    const index = surface.cells === this.screen.cells ? surface.indexOf(x, y) : -1;
    if (index >= 0 && code !== surface.cells.glyphs[index]) this.cover(index);
    if (index >= 0) this.claim(surface, index, code);
    return proceed();
  };

  readonly fill = (surface, proceed) => {
    const { x, y, width, height } = surface.visible;
    for (let row = y; row < y + height && surface.cells === this.screen.cells; row++) {
      for (let column = x; column < x + width; column++)
        this.cover(row * this.screen.width + column);
    }
    return proceed();
  };

  private cover(index: number) {
    const owner = this.owners.get(index);
    const by = this.writing ? ` by "${this.writing.text}"` : "";
    if (owner) this.flaws.add(`"${owner}" is drawn over${by}`);
    this.owners.delete(index);
    this.kept.delete(index);
  }

  private claim(surface: Surface, index: number, code: number) {
    const { writing } = this;
    if (writing?.isText && code !== " ".charCodeAt(0)) this.owners.set(index, writing.text);
    if (writing || !this.isPainting(surface)) this.kept.add(index);
  }

  /** Asking for every cell would be slow, so a surface is known by the first glyph put on it. */
  private isPainting(surface: Surface) {
    if (!this.paintings.has(surface)) this.paintings.set(surface, isFromArt(new Error().stack));
    return this.paintings.get(surface);
  }

  private fits(surface, x: number, y: number, text: string) {
    const reach = this.reachOf(surface);
    const row = surface.area.y + y - reach.y;
    let column = surface.area.x + x - reach.x;
    return characters(text).every((character) => {
      const start = column;
      column += characterWidth(character);
      const isInside = start >= 0 && column <= reach.width && row >= 0 && row < reach.height;
      return isInside || character === " ";
    });
  }

  private reachOf(surface) {
    return this.reaches.get(surface) ?? surface.visible;
  }
}

function mustBeWhole(text: string, stack: string) {
  return isFromChart(stack) || (WORDY.test(text) && !isFromArt(stack));
}

/** Whether the nearest caller outside `core` is a painter. */
function isFromArt(stack: string) {
  return /\/src\/(art|ui)\//.exec(stack)?.[1] === "art";
}

/** Whether this is a label on the star map, the system map or one of their kin. */
function isFromChart(stack: string) {
  return stack.includes("/src/art/maps/");
}

function overlap(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.min(a.y + a.height, b.y + b.height) - y };
}

/** Sends a method's calls through `around`, until the result is called. */
function wrap(prototype, name: string, around) {
  const method = prototype[name];
  prototype[name] = function (...args) {
    return around(this, () => method.apply(this, args), ...args);
  };
  return () => {
    prototype[name] = method;
  };
}
