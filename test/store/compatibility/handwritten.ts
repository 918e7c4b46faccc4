/** The files that players write themselves, by their paths in a set. */

const INIT = `( A small pack, with a little of most things. )
title The Crypt
blurb "The good corkscrew is three floors down."
prize_depth 3
hunger none
kit weapon broom equipped
kit potion heroism count 3
`;

const CREATURES = `human sexton
    dsp @ white
    stats 60 1d2 0 0 0 10

normal rat
    dsp r gray
    stats 2d2 1d2 1d3 1 0 9

normal grave moth
    dsp m cream
    stats 1d6 1d3 0 0 2 10
    traits mean, flying, erratic 1/3
    desc "It has eaten the shrouds, and you are wearing café-brown wool."
`;

const ITEMS = `prize corkscrew  worth 500
weapon broom     damage 1d6   f brown
potion cordial   on_quaff_p heal 2d4

potion heroism
    odds 10
    on_quaff_p gain_strength 2
    on_quaff_p become hasted 20
`;

const LEVELS = `branch crypt levels 3 wall darkred
trap loose board does fall
`;

const ROWS = ["XXXXXXX", "X  X  X", "X  D  X", "X  X  X", "XXXX  X", "X     X", "XXXXXXX"];

export const HANDWRITTEN = {
  "crypt/init.cfg": INIT,
  "crypt/cre.cfg": CREATURES,
  "crypt/item.cfg": ITEMS,
  "crypt/lvl.cfg": LEVELS,
  "layouts/grid.txt": `${ROWS.join("\n")}\n`,
  "layouts/line.txt": `${ROWS.join("")}\n`,
  "layouts/list.json": `${JSON.stringify([{ id: 1, layout: ROWS.join("") }], null, 2)}\n`,
};
