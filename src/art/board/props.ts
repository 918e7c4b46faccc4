/** What stands and hangs about each board. A letter is a pixel in that ink; `P` is the people's. */
import type { Board } from "../../content/contracts/boards.ts";
import type { Colour } from "../../core/colour.ts";

export type Sprite = readonly string[];

interface Furnishing {
  lamp: Colour;
  /** Of the board itself. */
  frame: Colour;
  left: Sprite;
  right: Sprite;
  hanging: Sprite;
}

// biome-ignore format: the inks read best as a few full lines
export const INKS: Readonly<Record<string, Colour>> = {
  w: 0xa87040, d: 0x5c3a22, i: 0x38404e, s: 0x9aa4b4, m: 0xd8d4c8, g: 0xe8b848,
  f: 0xfff0b0, o: 0xff9838, r: 0xb83040, b: 0x58a878,
};

/** Each row of a sprite is a word. */
function sprite(rows: string): Sprite {
  return rows.split(" ");
}

export const FURNISHINGS: Readonly<Record<Board, Furnishing>> = {
  tavern: {
    lamp: 0xffb060,
    frame: 0x7a4c28,
    left: sprite("..mm... ..ggs.. ..gg... .dwwwd. iiiiiii wwwdwww wwwiwww iiiiiii .dwwwd."),
    right: sprite(".d..... .b...d. .b...P. bbb.PPP bmb.PmP bbb.PPP wwwwwww .d...d. .d...d."),
    hanging: sprite("..i.. ..i.. .iii. .ofo. .ofo. .iii."),
  },
  dock: {
    lamp: 0xa8d0ff,
    frame: 0x566278,
    left: sprite(".wwww.. .wddw.. .wddw.. .wwww.. PPPPPPP PiPiPiP PiPiPiP PiPiPiP gigigig"),
    right: sprite("sssss.. sfffs.. sssssii srrrs.i srmrs.i srrrs.i sssssi. .iii... gigigig"),
    hanging: sprite("..s.. ..s.. .ggg. .gig. ..s.. s.s.. .s..."),
  },
  temple: {
    lamp: 0xffe0b0,
    frame: 0x8c8878,
    left: sprite("...f... ...o... f..m..f o..m..o m..m..m g..g..g .ggggg. ...g... ..ggg.."),
    right: sprite("..ggg.. .g...g. g..f..g .g...P. ..ggg.. ...g... ..mmm.. ..sms.. .mmmmm."),
    hanging: sprite("..g.. ..g.. ..g.. .ggg. gofog .ggg. ..g.."),
  },
  palace: {
    lamp: 0xffd890,
    frame: 0xb88c38,
    left: sprite("g..g..g ggggggg .grrrg. .grrrg. .grrrg. ggrrrgg grrrrrg ggggggg g.....g"),
    right: sprite("..PP..f ..ss..s ..si..w .ssss.w sPPPPsw sPggP.w .PPPP.w .s..s.w .i..i.w"),
    hanging: sprite("ggggg PPPPP PPgPP PgggP PPgPP PPPPP PP.PP P...P"),
  },
};
