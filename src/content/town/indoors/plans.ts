import type { BuildingKind } from "../buildings.ts";
import type { TownRoomKind } from "../rooms.ts";

/** The letter of the room that the street door opens into. */
export const FIRST_ROOM = "E";

interface Plan {
  /**
   * Ways to arrange the rooms, with the street to the south: rows of letters, parted by spaces. Each
   * letter makes a rectangle, and a `.` is outside. Rows and columns stretch to suit their rooms.
   */
  sketches: readonly string[];
  /** What each letter is, or may be. */
  rooms: Record<string, TownRoomKind | readonly TownRoomKind[]>;
}

// biome-ignore format: a table reads best with an entry to a line
export const PLANS: Record<BuildingKind, Plan> = {
  house: {
    sketches: ["bk EE", "b. Ek", "bl Ek", "bc Ek", ".b. cEk", "bcl EEk", "bEk cEl", "bs. cEk"],
    rooms: { E: "parlour", k: "kitchen", b: "bedroom", c: ["bedroom", "nursery"], l: ["larder", "laundry"], s: "study" },
  },
  mansion: {
    sketches: ["bsk aEd", "bgk aEd", "b.k aEd sEl", "cbl sEk aEd"],
    rooms: { E: "hall", a: "salon", d: "dining-room", k: "kitchen", b: "bedchamber", c: ["bedchamber", "nursery"], s: ["study", "library"], l: ["larder", "cellar"], g: "court" },
  },
  tenement: {
    sketches: ["aEb cEd", "aEb cEd eEw", "awb cEd eEf", "aEb cEd eEf gEw", "aE. cEb eEd"],
    rooms: { E: "landing", a: "lodging", b: "lodging", c: "lodging", d: "lodging", e: "lodging", f: "lodging", g: "lodging", w: "laundry" },
  },
  workshop: {
    sketches: ["so EE", "Es Eo", "s. EE", "sob EEE"],
    rooms: { E: ["joinery", "weaving-shed", "foundry"], s: "store", o: "office", b: "lodging" },
  },
  warehouse: {
    sketches: ["Es Eo", "E. Eo", "sco EEE", "sEc .Eo"],
    rooms: { E: "stockroom", o: "office", s: ["store", "ore-store", "fuel-store"], c: ["cellar", "strongroom"] },
  },
  shrine: {
    sketches: ["E", "c. EE", "Ec E.", "cv EE"],
    rooms: { E: "sanctum", c: "cell", v: ["crypt", "vestry"] },
  },
  bathhouse: {
    sketches: ["Bs Bp Ef", "sBp fE.", "sB pB fE"],
    rooms: { E: "lobby", B: "baths", s: "steam-room", p: "plunge", f: ["boiler", "laundry"] },
  },
  barracks: {
    sketches: ["dm El", "dhm oEl", "dhe mEl"],
    rooms: { E: "guardroom", d: "dormitory", e: "dormitory", m: "mess", h: "drill-hall", l: "lock-up", o: "office" },
  },
  bakery: {
    sketches: ["hf E.", "hf Eb", "hE fE"],
    rooms: { E: "bread-shop", h: "bakehouse", f: "flour-store", b: "bedroom" },
  },
  glasshouse: {
    sketches: [".p. EEE", "Eo Ep", "op EE"],
    rooms: { E: "hothouse", o: "orangery", p: "potting-shed" },
  },
  palace: {
    sketches: ["bTt cTd gEw", "tTb cTg wEd", ".T. bTt cTd wEk", "bTg cTd tEw"],
    rooms: { E: "antechamber", T: "throne-room", c: "council-chamber", b: "bedchamber", t: "treasury", d: "dining-room", g: ["court", "library"], w: "guardroom", k: "kitchen" },
  },
  temple: {
    sketches: [".E. aEb .E.", "vEc aEb .E.", "vEc .E.", ".E. aEv cEl .E."],
    rooms: { E: "nave", a: "chapel", b: ["chapel", "vestry"], v: "vestry", c: "crypt", l: "library" },
  },
  broker: {
    sketches: ["os EE", "oa Es", "Eo Ea", "oa EE"],
    rooms: { E: "weighing-room", o: "ore-store", a: "assay-room", s: "strongroom" },
  },
  doctor: {
    sketches: ["ws EE", "Ew Es", "ws Eb", "sw E."],
    rooms: { E: "dispensary", w: "ward", s: "surgery", b: ["study", "laundry"] },
  },
  scholar: {
    sketches: ["lo EE", "El Eo", "ol Eb", "lo E."],
    rooms: { E: "reading-room", l: "library", o: "observatory", b: "bedroom" },
  },
  tavern: {
    sketches: ["kc EE", "ks EE", "kcs EEE", "kcb EEs", "k.c EEE"],
    rooms: { E: "taproom", k: "kitchen", c: "cellar", s: "snug", b: "bedroom" },
  },
  shipyard: {
    sketches: ["SS Ef", "SS Eo", "SS E."],
    rooms: { E: "chandlery", S: "slip", f: "fuel-store", o: ["office", "store"] },
  },
  armourer: {
    sketches: ["fp EE", "Ef Es", "fp Es", "fs EE"],
    rooms: { E: "showroom", f: "smithy", p: "proving-room", s: "store" },
  },
};
