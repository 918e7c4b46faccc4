/** What a player can choose about how the game looks and is played. */

export const COLOUR_CHOICES = ["auto", "24-bit", "256", "16", "none"] as const;
export const PALETTES = ["standard", "red-green", "blue-yellow", "high-contrast"] as const;

export interface Settings {
  /** `auto` goes by the terminal, and by `NO_COLOR`. */
  colours: (typeof COLOUR_CHOICES)[number];
  /** `red-green` and `blue-yellow` are for those who can't tell that pair apart. */
  palette: (typeof PALETTES)[number];
  ascii: boolean;
  /** Nothing moves that needn't: no drifting stars, sparks, blinking or turning title. */
  reducedMotion: boolean;
  /** Words in place of pictures. It implies reduced motion. */
  screenReader: boolean;
  mouse: boolean;
  /** Fly by the throttle, even where keys can be held. */
  throttle: boolean;
  firstSteps: boolean;
  hints: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  colours: "auto",
  palette: "standard",
  ascii: false,
  reducedMotion: false,
  screenReader: false,
  mouse: true,
  throttle: false,
  firstSteps: true,
  hints: true,
};

/** Whether to leave out animation. */
export function wantsStillness({ reducedMotion, screenReader }: Readonly<Settings>): boolean {
  return reducedMotion || screenReader;
}
