import { tableOf } from "../../../core/tables.ts";
import {
  CARPET,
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

const GRAND = { floor: "fine", isStately: true } as const;
const BATHING = { who: "bather", present: 0.8 } as const;
const POOL =
  ".~~~~~~~~~~~~~~~. ~~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~~ .~~~~~~~~~~~~~~~.";

// biome-ignore format: a room's furniture reads best as one list
export const HALL_ROOMS = tableOf<RoomEntry>()({
  antechamber: {
    ...GRAND, name: "antechamber", size: size(21, 5), turnedSize: size(15, 7), isHub: true,
    pieces: [CARPET, put("pews", "@", { who: "guard", count: 2 }), put("corners", "M"), put("wall", "CCC", { count: 2 }), put("wall", "!", { count: 2 }), put("wall", "y", { count: 2 }), someone("noble", 0.7)],
  },
  "throne-room": {
    ...GRAND, name: "throne room", size: size(29, 13), turnedSize: size(37, 11), isHub: true,
    pieces: [put("head", "y:*::Y::*:y :::::@::::: .:::::::::.", { turned: "y:::. *:::: ::::: Y@::: ::::: *:::: y:::.", who: "ruler", on: ":" }), CARPET, put("colonnade", "I!", { turned: "I !" }), put("pews", "@", { who: "guard", count: 2 }), put("corners", "&&&"), put("flanks", "y", { gap: 5 }), put("ends", "y", { kept: 0.6 }), someone("noble"), someone("noble"), someone("noble", 0.5)],
  },
  "council-chamber": {
    name: "council chamber", floor: "homely", size: size(19, 7),
    pieces: [put("centre", ",,,,,,,,,,,,, ,,,h,@,h,h,,, ,hdigggggid@, ,,,h,h,@,h,,, ,,,,,,,,,,,,,", { who: "noble", present: 0.8, on: "h" }), put("wall", "fFFf"), put("wall", "kkkk"), put("corners", "y"), KEEPSAKE],
  },
  treasury: {
    name: "treasury", floor: "fine", size: size(13, 5), glazing: "none",
    pieces: [put("centre", "(((" ), put("corners", "$$$"), put("wall", "SSS"), put("side", "!"), put("flanks", "c"), someone("guard")],
  },
  court: {
    name: "garden court", floor: "wet", size: size(17, 7), glazing: "full",
    pieces: [put("centre", ".&&&. &&&&& .&&&."), put("corners", "ZZV V.."), put("wall", "ppp"), put("flanks", "VVV", { kept: 0.7 }), someone("gardener", 0.8)],
  },
  nave: {
    ...GRAND, name: "nave", size: size(27, 15), turnedSize: size(41, 11), isHub: true,
    pieces: [put("head", "||:&&&&&:|| :::::@::::: ::!:AAA:!:: .:::::::::.", { turned: "|:::!:. &:::A:: &&:@A:: &:::A:: |:::!:.", who: "priest", on: ":" }), RUNNER, put("colonnade", "I"), put("pews", "pppppp", { turned: "p p" }), put("corners", "M"), put("wall", "|||", { count: 2 }), put("side", "!", { count: 4 }), someone("householder"), someone("priest", 0.6)],
  },
  chapel: {
    name: "chapel", floor: "fine", size: size(11, 5),
    pieces: [RUG, put("head", "|AMA|", { turned: "| A |" }), put("wall", "ppp"), KEEPSAKE, someone("householder", 0.4)],
  },
  vestry: {
    name: "vestry", floor: "homely", size: size(11, 5),
    pieces: [RUG, put("wall", "NNN"), put("wall", "kkk"), put("centre", "hdi"), put("side", "q"), put("wall", "c"), someone("priest", 0.7)],
  },
  crypt: {
    name: "crypt", floor: "rough", size: size(11, 5), glazing: "none",
    pieces: [put("ranks", "DDD", { gap: 2 }), put("corners", "|"), put("wall", "M")],
  },
  sanctum: {
    ...GRAND, name: "sanctum", size: size(15, 7), turnedSize: size(19, 7), isHub: true,
    pieces: [put("head", "|::&&&::| :::AAA@::", { turned: "|::. &A:. &A@. &A:. |::.", who: "priest", on: ":" }), RUNNER, put("pews", "pppp", { turned: "p p" }), put("corners", "M", { kept: 0.7 }), put("wall", "||", { count: 2 }), someone("householder", 0.4)],
  },
  cell: {
    name: "cell", floor: "rough", size: size(9, 3),
    pieces: [put("side", "Brr"), put("wall", "di"), KEEPSAKE, put("wall", "k")],
  },
  lobby: {
    name: "lobby", floor: "homely", size: size(17, 5), isHub: true,
    pieces: [put("centre", "ppppp"), put("wall", "di@", { who: "worker" }), put("wall", "zzzz"), put("flanks", "NN", { kept: 0.7 }), put("side", "*"), PLANTS],
  },
  baths: {
    name: "baths", floor: "wet", size: size(25, 9), isHub: true, isStately: true,
    pieces: [put("centre", POOL), put("centre", "@....&..... .........@.", BATHING), put("corners", "... ..I"), put("wall", "ppp", { count: 2 }), put("side", "!", { count: 2 }), PLANTS, put("loose", "@", { ...BATHING, count: 2 })],
  },
  "steam-room": {
    name: "steam room", floor: "homely", size: size(13, 5), glazing: "none",
    pieces: [put("centre", ".%%%%%. %%QQQ%% .%%%%%."), put("flanks", "pppp"), put("side", "q"), someone("bather"), put("loose", "%", { count: 4 })],
  },
  plunge: {
    name: "cold plunge", floor: "wet", size: size(13, 5),
    pieces: [put("centre", "~~~~~~~ ~~~~@~~ ~~~~~~~", { ...BATHING, on: "~" }), put("wall", "zzz"), LAMP, PLANTS],
  },
  boiler: {
    name: "boiler", floor: "rough", size: size(11, 3), glazing: "none",
    pieces: [put("wall", "fGGf"), put("wall", "qq"), put("corners", "uu", { kept: 0.6 }), someone("worker", 0.8)],
  },
});
