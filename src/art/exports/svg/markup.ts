/** Writes SVG elements. Text and attributes are escaped here, so that no caller has to. */
import type { Colour } from "../../../core/colour.ts";
import { withStandIns } from "../../../core/stand-ins.ts";

/** One that is undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

export function escaped(text: string): string {
  return withStandIns(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark);
}

/** A number to two decimal places at most. */
export function short(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function hex(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/** `children` are markup already: words go through `text` or `escaped`. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`;
  }
  const content = children.join("");
  return content === "" ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}

export function group(attributes: Attributes, ...children: string[]): string {
  return `${element("g", attributes, ...children)}\n`;
}

/** Nothing at all, if there is no outline to draw. */
export function path(outline: string, attributes: Attributes): string {
  return outline === "" ? "" : element("path", { ...attributes, d: outline });
}

/** A copy of the element that has this `id`. Older editors know only the xlink form. */
export function use(id: string, attributes: Attributes): string {
  return element("use", { "xlink:href": `#${id}`, ...attributes });
}

/** An outline that is painted more than once is written once, and painted by `use`. */
export function defined(id: string, outline: string): string {
  return element("defs", {}, path(outline, { id }));
}

export function text(words: string, attributes: Attributes): string {
  return element("text", attributes, escaped(words));
}
