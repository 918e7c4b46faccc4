/** A map for Tiled. Each tile embeds its own picture, so the file needs no other. */
import { everyCell } from "./patches.ts";
import type { ExportOptions, Subject } from "./subject.ts";
import { element, hex } from "./svg/markup.ts";
import type { Board, Layer, Marker, Properties } from "./tiles/board.ts";
import { boardOf, cellSizeOf } from "./tiles/boards.ts";
import { spritePng } from "./tiles/image.ts";
import type { Sprite } from "./tiles/sprite.ts";

const LARGEST_DEFAULT_SIZE = 32;
/** Tiled fills a box or an outline, which would hide the map under it. */
const OUTLINE_OPACITY = 0.3;

export function tmxOf(subject: Subject, options: ExportOptions): string {
  const board = boardOf(subject, options);
  const writer = new TmxWriter(board, cellSizeOf(board, options, LARGEST_DEFAULT_SIZE));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${writer.map(options.caption)}\n`;
}

class TmxWriter {
  private readonly tiles: string[] = [];
  private readonly gids = new Map<string, Map<Sprite, number>>();
  private layerCount = 0;
  private objectCount = 0;

  constructor(
    private readonly board: Board,
    private readonly side: number,
  ) {}

  map(caption: string): string {
    const { width, height, properties } = this.board;
    const layers = [
      this.terrainLayer(),
      ...this.board.layers.map((layer) => this.objectLayer(layer)),
    ];
    const tileSize = { tilewidth: this.side, tileheight: this.side };
    const tileset = {
      firstgid: 1,
      name: "orrery",
      ...tileSize,
      tilecount: this.tiles.length,
      columns: 0,
    };
    const attributes = {
      version: "1.8",
      orientation: "orthogonal",
      renderorder: "right-down",
      width,
      height,
      ...tileSize,
      infinite: 0,
      nextlayerid: this.layerCount + 1,
      nextobjectid: this.objectCount + 1,
    };
    const parts = [
      propertiesOf({ ...properties, source: caption }),
      element("tileset", tileset, lines(this.tiles)),
      ...layers,
    ];
    return element("map", attributes, lines(parts));
  }

  private terrainLayer(): string {
    const { width, height } = this.board;
    const mosaic = this.board.paint();
    const gids = everyCell(this.board).map((cell) => {
      const { kind, name, walkable } = this.board.terrainAt(cell);
      const gid = this.gidOf(mosaic.at(cell), kind, { name, walkable });
      return cell.x === 0 ? `\n${gid}` : gid;
    });
    const data = element("data", { encoding: "csv" }, `${gids.join(",")}\n`);
    return element("layer", { id: ++this.layerCount, name: "terrain", width, height }, data);
  }

  private objectLayer({ name, colour, markers }: Layer): string {
    const opacity = markers.every(({ shape }) => "token" in shape) ? undefined : OUTLINE_OPACITY;
    const attributes = { id: ++this.layerCount, name, color: hex(colour), opacity };
    return element("objectgroup", attributes, lines(markers.map((marker) => this.object(marker))));
  }

  private object({ name, kind, shape, properties = {} }: Marker): string {
    const { side } = this;
    const identity = { id: ++this.objectCount, name, type: kind };
    const details = propertiesOf(properties);
    if (Array.isArray(shape)) {
      const points = shape
        .map(({ x, y }) => `${Math.round(x * side)},${Math.round(y * side)}`)
        .join(" ");
      return element(
        "object",
        { ...identity, x: 0, y: 0 },
        details,
        element("polygon", { points }),
      );
    }
    const [x, y] = [shape.x * side, shape.y * side];
    // A tile object is placed by its bottom left corner.
    const place =
      "token" in shape
        ? { gid: this.gidOf(shape.token, kind, {}), x, y: y + side, width: side, height: side }
        : { x, y, width: shape.width * side, height: shape.height * side };
    return element("object", { ...identity, ...place }, details);
  }

  /** Adds the tile to the set, the first time that it is used. */
  private gidOf(sprite: Sprite, kind: string, properties: Properties): number {
    const ofKind = this.gids.get(kind) ?? new Map<Sprite, number>();
    const known = ofKind.get(sprite);
    if (known !== undefined) return known;
    const data = element("data", { encoding: "base64" }, spritePng(sprite, this.side));
    const image = element("image", { format: "png", width: this.side, height: this.side }, data);
    const id = this.tiles.length;
    this.tiles.push(element("tile", { id, type: kind }, propertiesOf(properties), image));
    this.gids.set(kind, ofKind.set(sprite, id + 1));
    return id + 1;
  }
}

function propertiesOf(properties: Properties): string {
  const elements = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined
      ? []
      : element("property", { name, type: typeOf(value), value: String(value) }),
  );
  return elements.length === 0 ? "" : element("properties", {}, ...elements);
}

/** Tiled takes a property with no type for a string. */
function typeOf(value: string | number | boolean): string | undefined {
  if (typeof value === "string") return undefined;
  if (typeof value === "boolean") return "bool";
  return Number.isInteger(value) ? "int" : "float";
}

function lines(elements: readonly string[]): string {
  return `\n${elements.map((each) => `${each}\n`).join("")}`;
}
