/** The packs that are built in. */
export const DOOM = {
  name: "doom",
  files: { "init.cfg": "", "cre.cfg": "", "item.cfg": "", "lvl.cfg": "" },
};
