/** What stands and hangs about each board. A letter is a pixel in that ink; `P` is the people's. */
import type { Board } from "../../content/contracts/boards.ts";
import type { Colour } from "../../core/colour.ts";
import type { Drawing, Inks } from "../lettered.ts";

interface Furnishing {
  lamp: Colour;
  /** Of the board itself. */
  frame: Colour;
  left: Drawing;
  right: Drawing;
  hanging: Drawing;
}

// biome-ignore format: the inks read best as a few full lines
export const INKS: Inks = {
  w: 0xa87040, d: 0x5c3a22, i: 0x38404e, s: 0x9aa4b4, m: 0xd8d4c8, g: 0xe8b848,
  f: 0xfff0b0, o: 0xff9838, r: 0xb83040, b: 0x58a878,
};

/** Each row of a drawing is a word. */
function drawing(rows: string): Drawing {
  return rows.split(" ");
}

export const FURNISHINGS: Readonly<Record<Board, Furnishing>> = {
  tavern: {
    lamp: 0xffb060,
    frame: 0x7a4c28,
    left: drawing("..mm... ..ggs.. ..gg... .dwwwd. iiiiiii wwwdwww wwwiwww iiiiiii .dwwwd."),
    right: drawing(".d..... .b...d. .b...P. bbb.PPP bmb.PmP bbb.PPP wwwwwww .d...d. .d...d."),
    hanging: drawing("..i.. ..i.. .iii. .ofo. .ofo. .iii."),
  },
  dock: {
    lamp: 0xa8d0ff,
    frame: 0x566278,
    left: drawing(".wwww.. .wddw.. .wddw.. .wwww.. PPPPPPP PiPiPiP PiPiPiP PiPiPiP gigigig"),
    right: drawing("sssss.. sfffs.. sssssii srrrs.i srmrs.i srrrs.i sssssi. .iii... gigigig"),
    hanging: drawing("..s.. ..s.. .ggg. .gig. ..s.. s.s.. .s..."),
  },
  temple: {
    lamp: 0xffe0b0,
    frame: 0x8c8878,
    left: drawing("...f... ...o... f..m..f o..m..o m..m..m g..g..g .ggggg. ...g... ..ggg.."),
    right: drawing("..ggg.. .g...g. g..f..g .g...P. ..ggg.. ...g... ..mmm.. ..sms.. .mmmmm."),
    hanging: drawing("..g.. ..g.. ..g.. .ggg. gofog .ggg. ..g.."),
  },
  palace: {
    lamp: 0xffd890,
    frame: 0xb88c38,
    left: drawing("g..g..g ggggggg .grrrg. .grrrg. .grrrg. ggrrrgg grrrrrg ggggggg g.....g"),
    right: drawing("..PP..f ..ss..s ..si..w .ssss.w sPPPPsw sPggP.w .PPPP.w .s..s.w .i..i.w"),
    hanging: drawing("ggggg PPPPP PPgPP PgggP PPgPP PPPPP PP.PP P...P"),
  },
};
