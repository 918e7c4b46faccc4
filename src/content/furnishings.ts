import type { RoomKind } from "./rooms.ts";

/** Where in a room a piece goes. It is drawn for the north or west side, and mirrored for the other. */
export type Placement =
  | "centre"
  /** Four of them, standing clear of the walls. */
  | "quarters"
  | "corners"
  /** In a line along the north and south walls. */
  | "flanks"
  /** One above another, against the west and east walls, or just one of them. */
  | "ends"
  | "aft"
  | "fore"
  /** In ranks across the floor, leaving a way round. */
  | "ranks"
  /** Repeated down the middle of the room, from end to end, or down each side of the middle. */
  | "runner"
  | "lanes"
  | "scatter";

export interface Piece {
  at: Placement;
  /** Rows of tile codes, parted by spaces. A `.` leaves the floor as it is. */
  stamp: string;
  /** Columns left between repeats. */
  gap: number;
  /** The chance that each repeat is still there. */
  kept: number;
}

function put(at: Placement, stamp: string, { gap = 1, kept = 1 } = {}): Piece {
  return { at, stamp, gap, kept };
}

const PILLARS = put("quarters", "II");
const ALARMS = put("flanks", "...!...", { gap: 6, kept: 0.35 });
const STACK = put("scatter", "xxx xx.");
const SOME = { kept: 0.6 };
const PACKED = { gap: 0, kept: 0.7 };

/** The ways each room may be furnished. Earlier pieces have first claim on the floor. */
// biome-ignore format: a layout reads best as one list
export const FURNISHINGS: Record<RoomKind, readonly (readonly Piece[])[]> = {
  airlock: [[]],
  corridor: [[put("runner", ".--.", { gap: 0 }), ALARMS], [put("runner", ":", { gap: 0 }), ALARMS], [ALARMS]],
  "engine-room": [
    [put("centre", ".%%%. %%R%% .%%%."), put("corners", "ppQp"), put("aft", "ppp"), put("fore", "c", SOME)],
    [put("centre", ":%%%: :%R%: :%%%:"), put("flanks", "pQp", { gap: 0 }), put("aft", "Qp"), put("scatter", "o")],
    [put("centre", "..%.. p%R%p ..%.."), put("corners", "Qpp p.. Q.."), put("flanks", "c", { gap: 3 }), put("scatter", "o")],
  ],
  bridge: [
    [put("fore", ".c hc .c"), put("flanks", "ccc", { gap: 3 }), put("centre", "h")],
    [put("fore", ".c hc .c"), put("centre", "*"), put("flanks", "ll", { gap: 2 })],
  ],
  "cargo-hold": [
    [PILLARS, put("corners", "xxxx xx..", { kept: 0.9 }), put("flanks", "kkk", SOME), put("ends", "xx", { kept: 0.5 }), put("lanes", "-", { gap: 0 }), put("scatter", "o"), STACK],
    [PILLARS, put("flanks", "xxx", SOME), put("ends", "kk", { kept: 0.5 }), put("corners", ".. oo", { kept: 0.4 }), put("lanes", "-", { gap: 0 }), put("scatter", "xx"), STACK, STACK],
    [PILLARS, put("corners", "OOOO OO.."), put("flanks", "xx", SOME), put("ends", "OO", { kept: 0.5 }), put("scatter", "o"), STACK],
  ],
  "machine-shop": [
    [put("ranks", "===", { gap: 3 }), put("corners", "L.L"), put("ends", "k", SOME), put("scatter", "o", SOME)],
    [put("centre", "L===L"), put("flanks", "kk", SOME), put("corners", "o", { kept: 0.3 }), put("scatter", ";")],
  ],
  armoury: [
    [put("flanks", "www"), put("centre", "==="), put("ends", "l", SOME)],
    [put("ranks", "ww", { gap: 2 }), put("corners", "lll"), put("scatter", "o", SOME)],
  ],
  berths: [
    [put("ends", "Bbb"), put("centre", "==", SOME), put("flanks", "l", { kept: 0.3 })],
    [put("flanks", "Bbbl"), put("centre", "h==h")],
  ],
  "med-bay": [
    [put("aft", "Bee"), put("fore", "M"), put("flanks", "l", { kept: 0.3 })],
    [put("ranks", "Bee", { gap: 2 }), put("corners", "Ml"), put("flanks", "kk", SOME), put("scatter", "s")],
  ],
  galley: [
    [put("aft", "S S"), put("ranks", "h===h"), put("corners", "kk", SOME)],
    [put("corners", "SSk", SOME), put("centre", "h====h"), put("fore", "T", SOME), put("scatter", "x", SOME)],
  ],
  chapel: [
    [put("fore", "i A i"), put("runner", "a", { gap: 0 }), put("ranks", "P"), put("corners", "i", SOME)],
    [put("centre", "iAi"), put("corners", "Y"), put("flanks", "P"), put("scatter", "g")],
  ],
  reliquary: [
    [put("centre", "aaaaa aaCaa aaaaa"), put("flanks", "C", { gap: 4 }), put("ends", "Y", SOME)],
    [put("centre", "iAi"), put("corners", "YC"), put("quarters", "C", SOME)],
  ],
  nave: [
    [put("flanks", ".. II", { gap: 5 }), put("runner", "a a a", { gap: 0 }), put("centre", "iAi"), put("lanes", "P P", { gap: 2, kept: 0.85 }), put("corners", "i")],
    [PILLARS, put("centre", "..ggg.. giaAaig ..ggg.."), put("flanks", "PYP", { gap: 3 }), put("corners", "i"), put("runner", "a", { gap: 0 })],
  ],
  saloon: [
    [PILLARS, put("centre", "aaaaaaaaa aaaaiaaaa aaaaaaaaa"), put("flanks", ".... h==h", { gap: 2 }), put("corners", "vv")],
    [PILLARS, put("centre", "h=======h"), put("flanks", "h==h", { gap: 2 }), put("corners", "Y"), put("lanes", "a", { gap: 0 })],
  ],
  stateroom: [
    [put("aft", "Bbb Bbb"), put("centre", "aaaaa ah==a aaaaa"), put("centre", "h=="), put("fore", "H", SOME), put("corners", "l", SOME)],
    [put("fore", "bbB"), put("corners", "HH", { kept: 0.4 }), put("runner", "a", { gap: 0 }), put("corners", "v", SOME)],
  ],
  garden: [
    [put("ranks", "vvjvv", { gap: 2 }), put("flanks", "vvv", SOME), put("scatter", "mm"), put("scatter", "mm")],
    [put("centre", "mmmmm mWWWm mmmmm"), put("corners", "jvv v.."), put("quarters", "vv"), put("flanks", "v", PACKED)],
  ],
  cistern: [
    [put("centre", "~WWW~ WWWWW ~WWW~"), put("centre", "WWWW"), put("corners", "TpQ"), PILLARS],
    [put("ranks", "TpT", { gap: 2 }), put("corners", "Qpp"), put("scatter", "~~~"), put("scatter", "~~")],
  ],
  laboratory: [
    [put("flanks", "V", { gap: 3 }), put("centre", "c==="), put("ends", "k", SOME)],
    [put("centre", "pVp"), put("corners", "==="), put("quarters", "V", SOME), put("fore", "c")],
  ],
  "chart-room": [
    [put("centre", "h.*.h"), put("corners", "HH"), put("quarters", "c", SOME)],
    [put("centre", "*"), put("flanks", "===", { gap: 2 }), put("ends", "c", SOME)],
  ],
  archive: [[put("flanks", "HHH"), put("ranks", "HH", { gap: 2 }), put("ends", "h", SOME)], [put("centre", "=i="), put("flanks", "H", PACKED), put("ends", "H")]],
  "cold-sleep": [[put("ends", "zZZZ"), put("centre", "c", SOME), put("scatter", "ff")], [put("flanks", "ZZZz"), put("ranks", "ZZZ", { gap: 2 }), put("scatter", "fff")]],
  brig: [[put("corners", "b..E E.EE"), put("corners", "b.E"), put("centre", "h"), put("scatter", "d")]],
  "gun-deck": [[put("fore", "hGGGG"), put("centre", "hGGG"), put("aft", "oo", SOME), put("flanks", "kk", SOME)]],
  "fuel-store": [[put("corners", "Tpp"), put("ranks", "oo", { gap: 2, kept: 0.7 })], [put("flanks", "ooo", SOME), put("centre", "TQT")]],
  refinery: [[put("centre", ":FF:"), put("corners", "OOO O..", SOME), put("flanks", "pQp", SOME), put("scatter", ",,")]],
};
