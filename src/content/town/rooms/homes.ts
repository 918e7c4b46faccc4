import { tableOf } from "../../../core/tables.ts";
import {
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

const AT_HOME = { who: "householder", present: 0.6, on: "h" } as const;

// biome-ignore format: a room's furniture reads best as one list
export const HOME_ROOMS = tableOf<RoomEntry>()({
  parlour: {
    name: "parlour", floor: "homely", size: size(15, 5), isHub: true,
    pieces: [RUG, HEARTH, [put("centre", "hTiTh"), put("centre", "hmih"), put("wall", "CCCi")], put("wall", "CCC"), KEEPSAKE, put("wall", "kk", { kept: 0.5 }), put("wall", "sss"), PLANTS, someone("householder", 0.85)],
  },
  kitchen: {
    name: "kitchen", floor: "rough", size: size(13, 5),
    pieces: [[put("wall", "fFFOO"), put("wall", "OfFf")], [put("centre", "hmTmh"), put("centre", "hm`ih")], put("wall", "sssq"), put("side", "o u"), put("wall", "uu", { count: 2 }), someone("householder", 0.6)],
  },
  bedroom: {
    name: "bedroom", floor: "homely", size: size(11, 3),
    pieces: [[put("side", "Bbbb Bbbb"), put("side", "i... Bbbb")], put("wall", "NN"), put("wall", "c"), put("wall", "i"), put("loose", ",,,"), put("wall", "q", { kept: 0.4 }), PLANTS],
  },
  nursery: {
    name: "nursery", floor: "homely", size: size(11, 3),
    pieces: [put("side", "Bbb", { count: 2 }), put("wall", "ci"), put("loose", ",,,"), put("loose", ";", { count: 2 }), someone("householder", 0.25)],
  },
  larder: {
    name: "larder", floor: "rough", size: size(9, 3), glazing: "none",
    pieces: [put("wall", "ssss"), put("wall", "ll"), put("corners", "oo", { kept: 0.7 }), put("wall", "uu", { count: 2 })],
  },
  study: {
    name: "study", floor: "homely", size: size(11, 5),
    pieces: [RUG, put("centre", "ddi .h."), put("flanks", "kkkk", { kept: 0.8 }), put("side", "c"), KEEPSAKE, PLANTS],
  },
  landing: {
    name: "landing", floor: "rough", size: size(11, 5), isHub: true,
    pieces: [put("centre", "/// ///"), put("loose", "zzzz"), put("wall", "qo"), LAMP, KEEPSAKE, put("loose", ";", { count: 4 }), someone("householder")],
  },
  lodging: {
    name: "lodging", floor: "homely", size: size(11, 3),
    pieces: [put("side", "Bbb"), [put("side", "Bbb"), put("wall", "zzz"), put("wall", "LLL")], put("wall", "@mi", AT_HOME), put("wall", "O"), [put("wall", "c"), put("wall", "u"), KEEPSAKE], put("loose", ";", { count: 2 })],
  },
  laundry: {
    name: "laundry", floor: "wet", size: size(11, 3),
    pieces: [put("wall", "qqOq"), put("wall", "zzzzz", { count: 2 }), put("side", "o"), put("loose", "%", { count: 2 }), someone("worker", 0.6)],
  },
  hall: {
    name: "hall", floor: "fine", size: size(15, 7), isHub: true, isStately: true,
    pieces: [put("centre", "&&&"), RUNNER, put("corners", "M", { kept: 0.9 }), put("wall", "!", { count: 2 }), put("wall", "CCC"), put("wall", "y", { count: 2 }), put("side", "P", { count: 2 }), someone("guard", 0.7)],
  },
  salon: {
    name: "salon", floor: "homely", size: size(17, 5),
    pieces: [put("centre", ",,,,,,,,,,, ,,,,,,,,,,, ,,,,,,,,,,,"), HEARTH, put("centre", "CCC.i.CCC"), put("wall", "KKK .h."), KEEPSAKE, LAMP, PLANTS, someone("noble"), someone("noble", 0.4)],
  },
  "dining-room": {
    name: "dining room", floor: "homely", size: size(17, 5),
    pieces: [put("centre", ",,h,h,h,h,, hTmimTmimTh ,,h,h,h,h,,"), HEARTH, put("wall", "ssJJ"), PLANTS, someone("noble", 0.5)],
  },
  bedchamber: {
    name: "bedchamber", floor: "homely", size: size(15, 5),
    pieces: [RUG, put("side", "i.... Bbbbb Bbbbb"), put("wall", "NNN"), put("wall", "fFf"), put("wall", "CCC"), put("wall", "c"), KEEPSAKE, PLANTS, someone("noble", 0.3)],
  },
});
