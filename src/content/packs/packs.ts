/** The packs that are built in, as text: nothing reads one until a vault is opened. */
import doomCreatures from "./doom/cre.cfg" with { type: "text" };
import doomSettings from "./doom/init.cfg" with { type: "text" };
import doomItems from "./doom/item.cfg" with { type: "text" };
import doomLevels from "./doom/lvl.cfg" with { type: "text" };
import downfallCreatures from "./downfall/cre.cfg" with { type: "text" };
import downfallSettings from "./downfall/init.cfg" with { type: "text" };
import downfallItems from "./downfall/item.cfg" with { type: "text" };
import downfallLevels from "./downfall/lvl.cfg" with { type: "text" };

export const DOOM = {
  name: "doom",
  files: {
    "init.cfg": doomSettings,
    "cre.cfg": doomCreatures,
    "item.cfg": doomItems,
    "lvl.cfg": doomLevels,
  },
};

export const DOWNFALL = {
  name: "downfall",
  files: {
    "init.cfg": downfallSettings,
    "cre.cfg": downfallCreatures,
    "item.cfg": downfallItems,
    "lvl.cfg": downfallLevels,
  },
};

export const PACKS = { doom: DOOM, downfall: DOWNFALL };
