/** The code that the title can be drawn without. Each part loads when it is first asked for. */
export const beyondTitle = {
  router: (): typeof import("./router.ts") => require("./router.ts"),
  waysIn: (): typeof import("./scenes/title/ways-in.ts") => require("./scenes/title/ways-in.ts"),
  creation: (): typeof import("./scenes/creation/creation.ts") =>
    require("./scenes/creation/creation.ts"),
  roster: (): typeof import("./scenes/roster/roster.ts") => require("./scenes/roster/roster.ts"),
  rehearsal: (): typeof import("./scenes/title/rehearsal.ts") =>
    require("./scenes/title/rehearsal.ts"),
  menus: (): typeof import("./panels/menu-panel.ts") => require("./panels/menu-panel.ts"),
  confirm: (): typeof import("./panels/confirm.ts") => require("./panels/confirm.ts"),
  keymap: (): typeof import("./keymap/in-force.ts") => require("./keymap/in-force.ts"),
  settings: (): typeof import("./scenes/settings/scene.ts") =>
    require("./scenes/settings/scene.ts"),
};

/** The bulk of that code, from the bottom up, so that work ahead can load it a little at a time. */
export const LAYERS_BEYOND_TITLE: readonly (() => unknown)[] = [
  () => require("../world/space/system.ts"),
  () => require("../world/derelict/generate.ts"),
  () => require("../world/town/town.ts"),
  () => require("../game/voyage/surroundings.ts"),
  () => require("../game/crawl/play.ts"),
  () => require("../game/town/visit.ts"),
  () => require("../game/errands/errands.ts"),
  () => require("../game/voyage/play.ts"),
  () => require("../store/schema/voyage.ts"),
  () => require("./scenes/aboard/scene.ts"),
  () => require("./scenes/flight/scene.ts"),
  () => require("./scenes/town/scene.ts"),
  () => require("./scenes/crawl/scene.ts"),
  () => require("./scenes/delve/link.ts"),
  () => require("./key-tables.ts"),
];
