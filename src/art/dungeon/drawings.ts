/**
 * A dungeon's pixel art, eight pixels square, with its rows apart by white space. A dot is clear;
 * `sprites.ts` says what ink each letter is.
 */
import type { Environment } from "../../content/dungeons.ts";

export const DRAWINGS = {
  paving: "FFFFFFFg Fffffffg Fffffffg Fffffffg Fffffffg Fffffffg Fffffffg gggggggg",
  cracked: "FFFFgFFg Ffffgffg Ffffgffg Fffgfggg Fffgfffg Fffffffg Fffffffg gggggggg",
  earth: "ffffffff ffffffff fffffgff ffffffff ffffffff fFffffff ffffffff ffffffff",
  gravel: "ffffffff ffFfffff ffgfffff ffffffff ffffffff fffffFFf fffffggf ffffffff",
  masonry: "WWWwWWWw wwwvwwwv wwwvwwwv vvvvvvvv WwWWWwWW wvwwwvww wvwwwvww vvvvvvvv",
  masonryFace: "WWWwWWWw wwwvwwwv WWWWWWWW uuuuuuuu vvuvvvuv uuuuuuuu uvvvuvvv kkkkkkkk",
  rock: "wwWWwwww wWwwwvww wwwwvwww wvvvwwWw wwwwwWww WWwwwwwv wwvwwwvw wvwwwwww",
  rockFace: "wwWWwwww wwwwwvww WWwWWwWW vuWvuWvu vuvvuvvu uuvuuvuu uuuukuuu kkkkkkkk",
  leftEdge: "k....... k....... k....... k....... k....... k....... k....... k.......",
  rightEdge: ".......k .......k .......k .......k .......k .......k .......k .......k",
  topEdge: "kkkkkkkk ........ ........ ........ ........ ........ ........ ........",
  bottomEdge: "........ ........ ........ ........ ........ ........ ........ kkkkkkkk",
  topShade: "ssssssss ssssssss ........ ........ ........ ........ ........ ........",
  leftShade: "s....... s....... s....... s....... s....... s....... s....... s.......",
  door: "kkkkkkkk kDDDDDDk kdedDedk kmmdDmmk kdedDeMk kdedDedk kmmdDmmk keeeeeek",
  sideDoor: "..kkkk.. ..kDdks. ..kmmks. ..kDdks. .MkDdkM. ..kDdks. ..kmmks. ..kkkks.",
  point: "...kk... ..kPpk.. .kPMppk. .kPppqk. .kppqqk. ..kpqk.. .sskkss. ..ssss..",
  glow: "hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh hhhhhhhh",
  other: "..llll.. .MMMMMM. lMMMMMMl lMMMMMMl lMMMMMMl lMMMMMMl .MMMMMM. ..llll..",
};

/** What each environment draws its own way: two grains of its country, and two kinds of litter. */
export const LOCAL_DRAWINGS: Record<
  Environment,
  Record<"deep" | "deeper" | "litter" | "remains", string>
> = {
  desert: {
    deep: "oooooooo ooOOOooo oOoooOOo oooooooo oooooooo oooooooo oooooooo oooooooo",
    deeper: "oooooooo oooooooo oooooooo oooooooo ooooOOoo OoOOooOO oooooooo oooooooo",
    litter: "........ ........ ..ll.... .l..l... ........ ....ll.. ...l..l. ........",
    remains: "........ ........ ..MMM... ..lMl... ..MMM... ...M..M. .....M.. ........",
  },
  forest: {
    deep: "ooOOOooo oOOOOOoo OOOOOOOo OOOOOOoo oOOOOooo ooooooOo oooOoooo oooooooo",
    deeper: "oooooooo ooooOooo oooOOOoo oooOOOoo ooOOOOOo oOOOOOOO ooooOooo oooooooo",
    litter: "........ .l.l.... ..l..... ........ ....l.l. ....lll. .....l.. ........",
    remains: "........ ..M..... .MmM.... ..M..M.. ..l.MmM. ..l..l.. .....l.. ........",
  },
  underwater: {
    deep: "oooooooo oOOooooo OooOooOo ooooOOoo oooooooo oooooooo oooooooo oooooooo",
    deeper: "oooooooo oooooOoo ooooOoOo oooooOoo oooooooo ooOooooo oooooooo oooooooo",
    litter: "........ ..l..... ...l.l.. ..l..l.. ..l.l... ...ll... ...l.... ........",
    remains: "........ .....M.. ....M.M. .....M.. ..M..... ........ ...M.... ........",
  },
  temple: {
    deep: "oooooooo oOOOOOoo oOoooOoo oOoOoOoo oOoOOOoo oOoooooo oOOOOOOo oooooooo",
    deeper: "oooooooo oooooooo oooOoooo ooOoOooo oooOoooo oooooooo oooooooo oooooooo",
    litter: "........ ........ ..ll.... ..ll..l. ........ ....l... .l...... ........",
    remains: "........ ...l.... ..l.l... .l.l.l.. ..l.l... ...l.... ........ ........",
  },
  mountain: {
    deep: "oooooooo oooOoooo ooOOOooo oOOoOOoo OOoooOOo oooooooo oooooooo oooooooo",
    deeper: "oooooooo oooooooo ooooooOo oooooOoo oooooooo ooOooooo oOoooooo oooooooo",
    litter: "........ ........ ..Ml.... .llll... ........ .....Ml. .....ll. ........",
    remains: "........ ....M... ...Ml... ...Ml... .M.Mll.. .MlMll.. .ssssss. ........",
  },
  ember: {
    deep: "ooOooooo ooOooooo oooOOooo oooooOoo ooooOoOO oooOoooo oooooooo oooooooo",
    deeper: "oooooooo oooooooo oOoooooo oooooooo oooooooo oooooOOo ooooOooo oooooooo",
    litter: "........ .l...... ..ll.... ....l... ....l.l. ...l.... ........ ........",
    remains: "........ ........ ...l.... ..ulu... .uuuuu.. ........ ......l. ........",
  },
};
