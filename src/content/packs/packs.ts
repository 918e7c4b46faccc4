/** The packs that are built in, as text: nothing reads one until a vault is opened. */
import creatures from "./doom/cre.cfg" with { type: "text" };
import settings from "./doom/init.cfg" with { type: "text" };
import items from "./doom/item.cfg" with { type: "text" };
import levels from "./doom/lvl.cfg" with { type: "text" };

export const DOOM = {
  name: "doom",
  files: { "init.cfg": settings, "cre.cfg": creatures, "item.cfg": items, "lvl.cfg": levels },
};
