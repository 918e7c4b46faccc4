/** A building is a roof over one row of front wall, with windows, a door and perhaps a sign. */
import { type BuildingKind, LANDMARKS, SHOPS } from "../../content/town/buildings.ts";
import type { Masonry, RoofForm } from "../../content/town/streets/peoples.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { isNameIn } from "../../core/tables.ts";
import type { Building } from "../../world/town/types.ts";
import { speckle } from "../noise.ts";
import { INK, type Model, SHINES, SUN } from "./model.ts";
import { middleOf, ROOF_FORMS, type Roof, raiseDome } from "./roofs.ts";
import type { Townscape } from "./townscape.ts";

interface Style {
  means: keyof Masonry["roofs"];
  rise: number;
  /** Where this is missing, its people's own. */
  forms?: readonly RoofForm[];
  /** What its chimney burns with. */
  fire?: Colour;
}

interface Sign extends Point {
  text: string;
  colour: Colour;
}

type GreatKind = "palace" | "temple";

const SHOP: Style = { means: "common", rise: 3.6 };
export const STYLES: Record<BuildingKind, Style> = {
  broker: SHOP,
  doctor: SHOP,
  scholar: SHOP,
  tavern: SHOP,
  shipyard: { ...SHOP, forms: ["vault"] },
  armourer: SHOP,
  palace: { means: "grand", rise: 5 },
  temple: { means: "grand", rise: 5 },
  house: { means: "common", rise: 2.6 },
  mansion: { means: "grand", rise: 3.6 },
  tenement: { means: "mean", rise: 3.6 },
  workshop: { means: "mean", rise: 2.6, forms: ["sawtooth", "sawtooth", "gable"], fire: 0xf06020 },
  warehouse: { means: "mean", rise: 3.6, forms: ["vault", "gable", "sawtooth"] },
  shrine: { means: "grand", rise: 2.6, forms: ["dome"] },
  bathhouse: { means: "grand", rise: 2.6, forms: ["dome"] },
  barracks: { means: "mean", rise: 3.6, forms: ["terrace"] },
  bakery: { means: "common", rise: 2.6, fire: 0xf08030 },
  glasshouse: { means: "common", rise: 1.6, forms: ["glass"] },
};

const LIT_WINDOW = 0xf0b860;
const DARK_WINDOW = 0x181828;
export const SIGN_BOARD = 0x10101a;
const DOORWAY = 0x502008;
const BOARDS = 0x1c1418;
const SOOT = 0x504040;
const SNOW = 0xb0d8fc;
const DOORLIGHT = {
  colour: 0xffa850,
  landmark: { radius: 6, strength: 0.9 },
  usual: { radius: 3, strength: 0.55 },
};
const WINDOWS_LIT = 0.4;

export function* raiseBuildings(model: Model, scape: Townscape): Steps {
  const dice = scape.dice("roofs");
  for (const building of scape.town.buildings) {
    raiseRoof(dice, model, scape, building);
    raiseFront(dice, model, scape, building);
    laySnow(model, building, scape.weather.frost);
    hangAwning(model, building);
    hangSign(model, building);
    hangDoor(model, scape, building);
    yield;
  }
}

function isGreat(kind: BuildingKind): kind is GreatKind {
  return kind === "palace" || kind === "temple";
}

function raiseRoof(dice: Dice, model: Model, scape: Townscape, building: Building): void {
  const { masonry } = scape;
  const { x, y, width, height, kind } = building;
  const { means, rise, forms, fire } = STYLES[kind];
  const colour = scale(dice.pick(masonry.roofs[means]), dice.between(0.78, 0.94));
  const roof: Roof = {
    x,
    y: y * 2,
    width,
    height: (height - 1) * 2,
    colour: scape.frosted(colour, dice.between(0.05, 0.25)),
    trim: dice.chance(0.5) ? scale(masonry.accent, 0.85) : mix(colour, 0xffffff, 0.2),
    patches: masonry.roofs[means],
    tiling: masonry.tiling,
    rise,
  };
  if (isGreat(kind)) {
    raiseGreatRoof(model, masonry, roof, kind);
    return;
  }
  ROOF_FORMS[forms ? dice.pick(forms) : dice.weighted(masonry.forms)](model, roof);
  if (fire === undefined || !dice.chance(0.6)) return;
  // The chimney stands clear of the edges, where it might be taken for a door.
  const chimney = { x: x + dice.int(2, width - 3), y: y * 2 + 1 };
  model.pixel(chimney.x, chimney.y, fire, SHINES, rise + 2.5);
  model.pixel(chimney.x, chimney.y + 1, SOOT, SUN.front, rise + 2.5);
  model.glows.push({ x: chimney.x, y, colour: fire, radius: 4, strength: 0.6 });
}

/** A palace has a wing at each end, and a temple a transept; each has a great dome. */
function raiseGreatRoof(model: Model, masonry: Masonry, roof: Roof, kind: GreatKind): void {
  const form = ROOF_FORMS[masonry.greatForm];
  const higher = { ...roof, rise: roof.rise + 1.5 };
  form(model, { ...roof, colour: scale(roof.colour, 0.9) });
  if (kind === "temple") {
    ROOF_FORMS.gable(model, { ...higher, x: roof.x + (roof.width >> 1) - 4, width: 8 });
  } else {
    for (const x of [roof.x, roof.x + roof.width - 6]) {
      form(model, { ...higher, x, width: 6 });
      for (const y of [roof.y, roof.y + roof.height - 4]) {
        raiseDome(model, { x: x + 1, y, width: 4, height: 4 }, masonry.accent, higher.rise + 1);
      }
    }
  }
  const drum = { ...roof, height: roof.height - 2 };
  raiseDome(model, middleOf(drum, drum.height - 2), masonry.accent, higher.rise + 2.5);
}

function raiseFront(dice: Dice, model: Model, { masonry }: Townscape, building: Building): void {
  const { x, width, kind, isBarred } = building;
  const y = building.y + building.height - 1;
  const { means, rise } = STYLES[kind];
  const wall = scale(masonry.plaster, dice.between(0.8, 0.95) * (means === "mean" ? 0.9 : 1));
  /** A column, or a window. */
  const adorn = (along: number) => {
    if (isGreat(kind)) {
      model.cell(x + along, y, mix(masonry.stone, 0xffffff, 0.4), SUN.south, rise);
    } else if (!isNameIn(LANDMARKS, kind) && along < width - 1) {
      const isLit = !isBarred && dice.chance(WINDOWS_LIT);
      model.mark(x + along, y, masonry.window, isLit ? LIT_WINDOW : DARK_WINDOW, INK.bright);
    }
  };
  for (let along = 0; along < width; along++) {
    model.cell(x + along, y, along === width - 1 ? scale(wall, 0.75) : wall, SUN.front, rise);
    if (along % 2 === 1) adorn(along);
  }
}

/** A shop's is striped in the colour of its trade. */
function hangAwning(model: Model, { kind, x, y, width, height }: Building): void {
  if (!isNameIn(SHOPS, kind)) return;
  const { colour } = SHOPS[kind];
  for (let along = 0; along < width; along++) {
    const stripe = along % 2 === 0 ? colour : mix(colour, SIGN_BOARD, 0.6);
    model.pixel(x + along, (y + height - 1) * 2, stripe, SHINES, SHOP.rise);
  }
}

/** In a hard frost, snow lies along the north eaves. */
function laySnow(model: Model, { x, y, width, kind }: Building, frost: number): void {
  for (let along = 0; along < width; along++) {
    const depth = Math.floor(frost * (1.2 + 1.3 * speckle((x + along) >> 1, y)));
    for (let down = 0; down < depth; down++)
      model.pixel(x + along, y * 2 + down, SNOW, SUN.flat, STYLES[kind].rise);
  }
}

/** A landmark's sign, with a space at each end, and where it starts. */
export function signOf({ kind, x, y, width, height }: Building): Sign | undefined {
  if (!isNameIn(LANDMARKS, kind)) return undefined;
  const { sign, colour } = LANDMARKS[kind];
  const text = ` ${sign} `;
  return {
    x: x + ((width - text.length) >> 1),
    y: y + (height > 5 ? height - 2 : 1),
    text,
    colour,
  };
}

function hangSign(model: Model, building: Building): void {
  const sign = signOf(building);
  if (!sign) return;
  [...sign.text].forEach((letter, along) => {
    model.cell(sign.x + along, sign.y, SIGN_BOARD, SHINES, STYLES[building.kind].rise);
    model.mark(sign.x + along, sign.y, letter, sign.colour, INK.bright);
  });
}

function hangDoor(model: Model, { tiles }: Townscape, building: Building): void {
  const { door, doorstep, isBarred, kind } = building;
  const { glyph, colour } = isBarred ? tiles.barred : tiles.door;
  model.cell(door.x, door.y, isBarred ? BOARDS : colour, SHINES, STYLES[kind].rise);
  model.mark(door.x, door.y, glyph, isBarred ? colour : DOORWAY, INK.bright);
  if (isBarred) return;
  const reach = isNameIn(LANDMARKS, kind) ? DOORLIGHT.landmark : DOORLIGHT.usual;
  model.glows.push({ ...doorstep, colour: DOORLIGHT.colour, ...reach });
}
