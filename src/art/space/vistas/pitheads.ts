/** The way into a mine or a vault, standing beyond your ship. */
import { type Colour, scale } from "../../../core/colour.ts";
import type { DelveGame } from "../../../world/delves/sites.ts";
import { type Drawing, type Inks, inked, widthOf } from "../../lettered.ts";
import type { Outlook } from "./outlook.ts";

interface Pithead {
  large: Drawing;
  small: Drawing;
  /** One hangs at each `*`. */
  lamp: Colour;
}

const INKS: Inks = {
  R: 0xd8743c,
  r: 0x8a4428,
  W: 0xe0e4ec,
  S: 0xb8bcc8,
  s: 0x70788c,
  k: 0x10121c,
};

const PITHEADS: Readonly<Record<DelveGame, Pithead>> = {
  mines: {
    lamp: 0xffc060,
    large: [
      "    WWW          ",
      "   W s W         ",
      "   WsWsW         ",
      "   W s W         ",
      "  *RWWWRR        ",
      "   RRRRRrr       ",
      "   Rr s R r      ",
      "   R rs R r      ",
      "   R  r R  r     ",
      "   R  srR  r     ",
      "   RRRRRR   r    ",
      "  R   srrR  r    ",
      "  R  rs  R   r   ",
      "  R r s  R SSSSS ",
      "  Rr  s  RSSSSSSS",
      "  RRRRRRRR sssss ",
      " R  kkkk  Rs*s*s ",
      " R  kkkk  Rsssss ",
    ],
    small: [
      "  WWW    ",
      "  WsW    ",
      " *WWW    ",
      "  RRRr   ",
      "  RsR r  ",
      "  RRR r  ",
      " R s R r ",
      " RRRRRSSS",
      " RkkkRs*s",
    ],
  },
  vault: {
    lamp: 0x70f0d8,
    large: [
      "      SSSSS      ",
      "    SSSS*SSss    ",
      "   SSSSSSSSSss   ",
      "   sssssssssss   ",
      "   SSs kkk SSs   ",
      "   SSskkkkkSSs   ",
      "   S*skkkkkS*s   ",
      "   SSskkkkkSSs   ",
      " S SSskkkkkSSs S ",
      "SSsSSskk*kkSSsSSs",
      "SSSSSSsssssSSSSSs",
    ],
    small: ["  SS*Ss  ", " SSSSSSs ", " SskkkSs ", " SskkkSs ", "SSsk*kSSs"],
  },
};

/** How far down the picture it stands, and how far its far side is from the right edge. */
const FOOT = { down: 0.69, margin: 3 };
const SUNSHINE = 0.85;
const DISTANCE = 0.15;

export function paintPithead(outlook: Outlook, game: DelveGame): void {
  const { canvas } = outlook;
  const { large, small, lamp } = PITHEADS[game];
  const rows = canvas.isSmall ? small : large;
  const width = widthOf(rows);
  const foot = Math.round(canvas.height * FOOT.down);
  const left = canvas.width - width - Math.round(FOOT.margin * canvas.zoom);
  const corner = { x: left, y: foot - rows.length };
  canvas.oval({ x: left + width / 2, y: foot }, width * 0.6, 1.5, (_u, _v, under) =>
    scale(under, 0.5),
  );
  for (const { x, y, colour } of inked(rows, INKS, corner)) {
    canvas.set(x, y, outlook.tone(colour, SUNSHINE, DISTANCE));
  }
  for (const at of inked(rows, { "*": lamp }, corner)) canvas.lamp(at, lamp);
}
