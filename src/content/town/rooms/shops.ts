import { tableOf } from "../../../core/tables.ts";
import {
  COUNTER,
  HEARTH,
  KEEPSAKE,
  LAMP,
  PLANTS,
  put,
  type RoomEntry,
  RUG,
  RUNNER,
  size,
  someone,
} from "./entry.ts";

const SHOP = { size: size(21, 7), turnedSize: size(17, 7), isHub: true };
const LAMPS = put("wall", "!", { count: 2 });
const DRINKING = { who: "drinker", present: 0.75, on: "h" } as const;
const SLIP = Array(7).fill("_".repeat(29)).join(" ");
const HULL = [
  "HHHHHHHHHH...............",
  "HHHHHHHHHHHHHHHHHHHHHH...",
  "HHHHHHHHHHHHHHHHHHHHHHHHH",
  "HHHHHHHHHHHHHHHHHHHHHH...",
  "HHHHHHHHHH...............",
].join(" ");

// biome-ignore format: a room's furniture reads best as one list
export const SHOP_ROOMS = tableOf<RoomEntry>()({
  "weighing-room": {
    ...SHOP, name: "weighing room", floor: "rough",
    pieces: [COUNTER, RUNNER, put("corners", "eeee ee.."), put("loose", "SSS"), put("wall", "di$"), LAMPS, put("wall", "uu", { count: 2 }), KEEPSAKE, put("loose", ";", { count: 3 })],
  },
  "ore-store": {
    name: "ore store", floor: "rough", size: size(15, 5), glazing: "none",
    pieces: [put("flanks", "eee"), put("centre", "_eee_"), put("side", "u u"), put("side", "!"), someone("worker", 0.7), put("loose", ";", { count: 3 })],
  },
  "assay-room": {
    name: "assay room", floor: "rough", size: size(13, 5),
    pieces: [put("wall", "fGf"), put("centre", "WeWi"), put("wall", "SSS"), put("wall", "JJ"), someone("worker", 0.7)],
  },
  strongroom: {
    name: "strongroom", floor: "fine", size: size(13, 3), glazing: "none",
    pieces: [put("corners", "$$"), put("wall", "di"), put("flanks", "c", { kept: 0.7 }), someone("guard", 0.6)],
  },
  dispensary: {
    ...SHOP, name: "dispensary", floor: "wet",
    pieces: [COUNTER, RUNNER, put("wall", "jjjjj", { count: 3 }), put("side", "j j", { count: 2 }), put("wall", "ppp"), put("side", "q"), LAMPS, KEEPSAKE, PLANTS, someone("householder", 0.6)],
  },
  ward: {
    name: "ward", floor: "wet", size: size(15, 5),
    pieces: [put("ends", "Brrr"), put("wall", "qj"), LAMP, put("wall", "P"), someone("householder", 0.8)],
  },
  surgery: {
    name: "surgery", floor: "wet", size: size(13, 5),
    pieces: [put("centre", "!Brrr"), put("wall", "jjqj"), put("wall", "WW"), put("side", "O"), someone("worker", 0.6)],
  },
  "reading-room": {
    ...SHOP, name: "reading room", floor: "homely",
    pieces: [COUNTER, RUNNER, put("loose", "(("), put("flanks", "kkkkk"), put("loose", "hdi"), put("side", "!", { count: 2 }), put("side", "*"), put("ends", "(", { kept: 0.5 })],
  },
  library: {
    name: "library", floor: "homely", size: size(15, 5),
    pieces: [put("centre", "hdid@", { who: "noble", present: 0.5, on: "h" }), put("flanks", "kkkkkk"), put("ranks", "kkkk", { gap: 2 }), put("side", "!")],
  },
  observatory: {
    name: "observatory", floor: "fine", size: size(15, 5),
    pieces: [put("centre", ".))))). )))R))) .)))))."), put("wall", "ggg"), put("corners", "(", { kept: 0.8 }), put("wall", "kk")],
  },
  taproom: {
    ...SHOP, name: "taproom", floor: "homely", size: size(29, 7), turnedSize: size(17, 11),
    pieces: [put("counter", "JJJJ...oJJJ .....@..... ===========", { turned: "J..= J..= ..@= J..= o..=", who: "keeper" }), RUNNER, put("head", "ooouuxxoooo", { turned: "o o x u o" }), HEARTH, put("loose", "@mTih", { ...DRINKING, count: 3 }), put("wall", "hmiT@", { ...DRINKING, count: 3 }), put("corners", "oo", { kept: 0.6 }), put("side", "!", { count: 2 }), KEEPSAKE, put("loose", ";", { count: 4 })],
  },
  snug: {
    name: "snug", floor: "homely", size: size(11, 5),
    pieces: [RUG, put("centre", "@mim@", DRINKING), put("wall", "fFf"), put("wall", "CCC"), PLANTS],
  },
  cellar: {
    name: "cellar", floor: "rough", size: size(9, 3), glazing: "none",
    pieces: [put("wall", "JJJ"), put("flanks", "ooo", { kept: 0.9 }), put("side", "i"), put("loose", "oo", { count: 2 })],
  },
  chandlery: {
    ...SHOP, name: "chandlery", floor: "rough", size: size(19, 7),
    pieces: [COUNTER, RUNNER, put("wall", "ttt", { count: 2 }), put("wall", "ggg"), put("corners", "xx", { kept: 0.7 }), LAMPS, put("wall", "WWW"), KEEPSAKE],
  },
  slip: {
    name: "slip", floor: "rough", size: size(33, 9),
    pieces: [put("centre", SLIP), put("centre", HULL), put("loose", "@^", { who: "worker" }), put("wall", "WWW^"), put("wall", "ttt", { count: 2 }), put("corners", "xx", { kept: 0.7 }), put("side", "!", { count: 2 }), someone("worker")],
  },
  "fuel-store": {
    name: "fuel store", floor: "rough", size: size(13, 3), glazing: "none",
    pieces: [put("flanks", "tttt"), put("side", "o", { count: 2 })],
  },
  showroom: {
    ...SHOP, name: "showroom", floor: "homely",
    pieces: [COUNTER, RUNNER, put("wall", "wwww", { count: 4 }), put("ends", "a", { kept: 0.7 }), LAMPS, put("loose", "a.a"), KEEPSAKE],
  },
  smithy: {
    name: "smithy", floor: "rough", size: size(15, 5),
    pieces: [[put("wall", "fGGGf"), put("side", "ff GG ff")], put("centre", "@n.q", { who: "worker" }), put("wall", "WWWW"), put("wall", "ww"), put("corners", "e", { kept: 0.5 }), put("loose", ";", { count: 3 })],
  },
  "proving-room": {
    name: "proving room", floor: "rough", size: size(15, 5),
    pieces: [put("ranks", "E", { gap: 3, kept: 0.8 }), put("wall", "www"), put("wall", "a.a"), LAMP, put("loose", ";", { count: 4 })],
  },
});
