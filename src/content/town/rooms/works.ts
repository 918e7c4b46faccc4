import { tableOf } from "../../../core/tables.ts";
import {
  HEARTH,
  KEEPSAKE,
  LAMP,
  PLANTS,
  put,
  type RoomEntry,
  RUNNER,
  size,
  someone,
} from "./entry.ts";

const SWEEPINGS = put("loose", ";", { count: 5 });
const LAMPS = put("wall", "!", { count: 2 });
const AT_WORK = { who: "worker", present: 0.7 } as const;

// biome-ignore format: a room's furniture reads best as one list
export const WORK_ROOMS = tableOf<RoomEntry>()({
  joinery: {
    name: "joinery", floor: "rough", size: size(21, 7), isHub: true,
    pieces: [put("loose", "WWWWi ..@..", { who: "worker" }), put("loose", "WWWW .@..", { ...AT_WORK, count: 2 }), put("wall", "WWWWW"), put("wall", "NN.hh"), put("wall", "O"), put("corners", "xx", { kept: 0.6 }), LAMPS, KEEPSAKE, SWEEPINGS, SWEEPINGS],
  },
  "weaving-shed": {
    name: "weaving shed", floor: "homely", size: size(21, 7), isHub: true,
    pieces: [put("ranks", "LLLL .@..", { ...AT_WORK, gap: 3, on: "h" }), put("wall", "zzzzz", { count: 2 }), put("wall", "qq"), put("corners", "uu", { kept: 0.6 }), LAMPS, KEEPSAKE, someone("worker")],
  },
  foundry: {
    name: "foundry", floor: "rough", size: size(21, 7), isHub: true,
    pieces: [put("centre", "fGGGf fGGGf"), put("loose", "@n", { who: "worker", count: 2 }), put("wall", "WWWW", { count: 2 }), put("corners", "eee", { kept: 0.7 }), put("wall", "qq"), KEEPSAKE, SWEEPINGS],
  },
  store: {
    name: "store", floor: "rough", size: size(9, 3), glazing: "none",
    pieces: [put("corners", "xx", { kept: 0.8 }), put("wall", "ss"), put("wall", "oo"), put("wall", "uu", { count: 2 }), put("loose", "xx", { count: 2 })],
  },
  office: {
    name: "office", floor: "homely", size: size(11, 3),
    pieces: [put("wall", "ddi .@.", { ...AT_WORK, on: "h" }), put("wall", "kkk"), put("side", "$"), put("loose", ",,,"), KEEPSAKE, PLANTS],
  },
  stockroom: {
    name: "stockroom", floor: "rough", size: size(31, 9), isHub: true, isStately: true, glazing: "none",
    pieces: [put("aisle", "___", { turned: "_" }), put("ranks", "xxxx xxxx", { gap: 2, kept: 0.55 }), put("ranks", "oooo ooo.", { gap: 2, kept: 0.5 }), put("ranks", "uuuu .uuu", { gap: 2, kept: 0.7 }), put("wall", "SSS"), put("wall", "!", { count: 3 }), put("flanks", "xxx", { kept: 0.4 }), someone("worker"), someone("worker", 0.6), SWEEPINGS],
  },
  "bread-shop": {
    name: "bread shop", floor: "homely", size: size(17, 5), isHub: true,
    pieces: [put("counter", "..@.. llill", { turned: ".l @i .l", who: "stallholder" }), RUNNER, put("flanks", "llll", { kept: 0.85 }), put("side", "u"), put("side", "*"), PLANTS],
  },
  bakehouse: {
    name: "bakehouse", floor: "rough", size: size(17, 5), isHub: true,
    pieces: [put("wall", "fFFfFFf"), put("centre", "`````@", { who: "worker" }), put("wall", "lll"), put("corners", "uu", { kept: 0.8 }), put("side", "q"), SWEEPINGS],
  },
  "flour-store": {
    name: "flour store", floor: "rough", size: size(13, 3), glazing: "none",
    pieces: [put("wall", "SSS"), put("flanks", "uuu"), put("side", "o"), SWEEPINGS],
  },
  hothouse: {
    name: "hothouse", floor: "rough", size: size(29, 9), isHub: true, isStately: true, glazing: "full",
    pieces: [put("centre", ".&&&. &&&&& .&&&."), put("corners", "ZZZZ ZZ.."), put("ranks", "VVVVV", { gap: 2, kept: 0.5 }), put("ranks", "vvvvv", { gap: 2 }), put("flanks", "VVV", { kept: 0.7 }), put("side", "q"), someone("gardener"), someone("gardener", 0.5)],
  },
  orangery: {
    name: "orangery", floor: "fine", size: size(15, 7), glazing: "full",
    pieces: [put("ranks", "ZZZ ZZZ", { gap: 3 }), put("wall", "ppp"), put("flanks", "P", { gap: 3 }), someone("gardener", 0.5)],
  },
  "potting-shed": {
    name: "potting shed", floor: "rough", size: size(15, 3),
    pieces: [put("wall", "WWvvW"), put("wall", "PPP"), put("wall", "uu"), put("side", "q"), put("wall", "O"), SWEEPINGS],
  },
  guardroom: {
    name: "guardroom", floor: "rough", size: size(15, 5), isHub: true,
    pieces: [put("centre", "@mTih", { who: "guard", on: "h" }), put("wall", "wwww"), HEARTH, put("wall", "y", { count: 2 }), put("side", "a", { count: 2 }), KEEPSAKE],
  },
  dormitory: {
    name: "dormitory", floor: "homely", size: size(15, 7),
    pieces: [put("ends", "Brrc"), put("centre", "O"), LAMP, put("wall", "a"), someone("guard", 0.6)],
  },
  "drill-hall": {
    name: "drill hall", floor: "rough", size: size(21, 7), isHub: true,
    pieces: [RUNNER, put("ranks", "E@", { who: "guard", present: 0.3, gap: 4, kept: 0.8 }), put("wall", "wwww", { count: 2 }), put("corners", "y"), LAMPS, SWEEPINGS],
  },
  mess: {
    name: "mess", floor: "homely", size: size(15, 5),
    pieces: [put("centre", "ppppppp mTmimTm ppppppp"), put("wall", "OfFf"), put("side", "o", { count: 2 }), someone("guard", 0.7)],
  },
  "lock-up": {
    name: "lock-up", floor: "rough", size: size(11, 3), glazing: "none",
    pieces: [put("side", "BrrrX XXXXX", { count: 2 }), put("wall", "hi"), put("wall", "q"), SWEEPINGS],
  },
});
