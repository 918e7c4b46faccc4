/** The code that the title can be drawn without. Each part loads when it is first asked for. */
export const beyondTitle = {
  router: (): typeof import("./router.ts") => require("./router.ts"),
  errands: (): typeof import("./scenes/title/errands.ts") => require("./scenes/title/errands.ts"),
  creation: (): typeof import("./scenes/creation/creation.ts") =>
    require("./scenes/creation/creation.ts"),
  roster: (): typeof import("./scenes/roster/roster.ts") => require("./scenes/roster/roster.ts"),
  rehearsal: (): typeof import("./scenes/title/rehearsal.ts") =>
    require("./scenes/title/rehearsal.ts"),
  menus: (): typeof import("./panels/menu-panel.ts") => require("./panels/menu-panel.ts"),
  keymap: (): typeof import("./keymap/in-force.ts") => require("./keymap/in-force.ts"),
  settings: (): typeof import("./scenes/settings/scene.ts") =>
    require("./scenes/settings/scene.ts"),
};
