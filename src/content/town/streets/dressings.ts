/** How each people dresses its streets: by night for a festival, and soberly for a fast. */
import type { Colour } from "../../../core/colour.ts";
import type { People } from "../../peoples.ts";
import type { ObservanceKind } from "../../sky/heeding.ts";

/** The share of red, green and blue that a light brings out. */
type Shares = readonly [number, number, number];

export interface Daylight {
  sky: Shares;
  sun: Shares;
  /** How much lamplight hangs in the air. */
  haze: number;
  /** How much of its own colour is drained from everything that doesn't shine. */
  pallor: number;
}

export interface Dressing {
  /** What you see from the landing field. */
  sight: string;
  /** Of its name. */
  colour: Colour;
  daylight: Daylight;
  /** The colours of its lights, and of what the crowd wears. */
  lights: readonly Colour[];
  lantern: string;
  /** How the lights are set out round the great monument. */
  figure: "rings" | "spokes" | "fires" | "web" | "vigil";
  /** What lies in the streets, and on how many of their cells. */
  litter: { glyphs: string; colours: readonly Colour[]; share: number };
  /** What the kerbs shine with. */
  kerbs?: Colour;
  /** The colours of the cloths that hang from the roofs. */
  banners?: readonly Colour[];
  /** What is drawn over the monuments. */
  shroud?: Colour;
}

export const EVENING: Daylight = {
  sky: [0.45, 0.48, 0.66],
  sun: [0.62, 0.46, 0.2],
  haze: 26,
  pallor: 0,
};

const night = (sky: Shares): Daylight => ({ sky, sun: [0.13, 0.16, 0.24], haze: 30, pallor: 0 });

export const DRESSINGS: Readonly<Record<People, Record<ObservanceKind, Dressing>>> = {
  qaari: {
    festival: {
      sight: "The channels run full, and every one is afloat with lamps.",
      colour: 0x60f0e0,
      daylight: night([0.1, 0.14, 0.34]),
      lights: [0xffb840, 0x40f0d8, 0xffd890],
      lantern: "♦",
      figure: "rings",
      litter: { glyphs: "·˙,", colours: [0xf0a030, 0xf8e8c0], share: 0.04 },
      kerbs: 0x30e0f0,
    },
    fast: {
      sight: "The cisterns are sheeted, and dust lies in the channels under a white sky.",
      colour: 0xe0d0a8,
      daylight: { sky: [0.62, 0.58, 0.5], sun: [0.42, 0.38, 0.28], haze: 14, pallor: 0.65 },
      lights: [0xe8dcc0],
      lantern: "∪",
      figure: "vigil",
      litter: { glyphs: "~·∙", colours: [0xa89878, 0x887860], share: 0.2 },
      shroud: 0xe8e0d0,
    },
  },
  cant: {
    festival: {
      sight: "Bonfires roar in the square, and the pipes glow with the singing.",
      colour: 0xffa040,
      daylight: night([0.17, 0.12, 0.22]),
      lights: [0xff7820, 0xffc050, 0xff5020],
      lantern: "▴",
      figure: "fires",
      litter: { glyphs: "˙·'", colours: [0xff9030, 0xffd060, 0xd04018], share: 0.05 },
      kerbs: 0xff5818,
    },
    fast: {
      sight: "The fires are banked, ash lies in the streets, and nobody is humming.",
      colour: 0xa8b8d0,
      daylight: { sky: [0.4, 0.46, 0.58], sun: [0.14, 0.16, 0.2], haze: 24, pallor: 0.8 },
      lights: [0xd06038],
      lantern: "∙",
      figure: "vigil",
      litter: { glyphs: "░∵·∙", colours: [0x687078, 0x505860], share: 0.3 },
      shroud: 0x585860,
    },
  },
  "high-house": {
    festival: {
      sight: "Every house has its colours out, and the streets are deep in petals.",
      colour: 0xffb0e8,
      daylight: night([0.2, 0.15, 0.38]),
      lights: [0xffd060, 0xff70a8, 0xfff0d8, 0xb090ff],
      lantern: "◆",
      figure: "spokes",
      litter: { glyphs: "·,•˙", colours: [0xf078a8, 0xf8c8d8, 0xc84070], share: 0.1 },
      kerbs: 0xf0c050,
      banners: [0xd83058, 0xe8b830, 0x4870e8, 0xa850e0],
    },
    fast: {
      sight: "The blinds are down and the roofs hung with crape. Nobody is at home.",
      colour: 0xb8b0d0,
      daylight: { sky: [0.46, 0.45, 0.54], sun: [0.2, 0.19, 0.2], haze: 24, pallor: 0.85 },
      lights: [0xe8e0ff],
      lantern: "¡",
      figure: "vigil",
      litter: { glyphs: "-~", colours: [0x787058, 0x686050], share: 0.14 },
      banners: [0x0c0814, 0x241038],
      shroud: 0x281c38,
    },
  },
  drift: {
    festival: {
      sight: "Every running light in the fleet is strung over the streets, and most work.",
      colour: 0xa0ff70,
      daylight: night([0.1, 0.17, 0.25]),
      lights: [0xff4060, 0x50ff80, 0x40c0ff, 0xffe040, 0xff60f0],
      lantern: "•",
      figure: "web",
      litter: { glyphs: "˙·", colours: [0xb0c8d0, 0x70b0a0], share: 0.02 },
      kerbs: 0x80e040,
    },
    fast: {
      sight: "The town is running dark, on red lamps and whispers.",
      colour: 0xff8878,
      daylight: { sky: [0.3, 0.25, 0.31], sun: [0.2, 0.11, 0.1], haze: 44, pallor: 0.7 },
      lights: [0xff3020],
      lantern: "•",
      figure: "vigil",
      litter: { glyphs: "·", colours: [0x605050], share: 0.05 },
    },
  },
};
