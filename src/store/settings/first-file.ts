import { lineText, span, wrapLine } from "../../core/spans.ts";
import { namesOf } from "../../core/tables.ts";
import { capitalised } from "../../core/words.ts";
import { allowedBy } from "./setting.ts";
import { SETTINGS, type SettingName } from "./settings.ts";
import { kebab } from "./spelling.ts";
import { tomlOf } from "./toml/edit.ts";

const COMMENT_WIDTH = 78;

const HEAD = `# Orrery's settings. Change them here or on the settings screen, which keeps
# your comments and your order.
`;

const FOOT = `# Keys go last, under headers. The settings screen shows each action's name.
#
#   [keys.wreck]
#   fire = ["f", "ctrl+f"]
`;

/** The file that a player's first change is made to: every setting at its default, and explained. */
export function firstFile(): string {
  return [HEAD, ...namesOf(SETTINGS).map(explained), FOOT].join("\n");
}

function explained(name: SettingName): string {
  const setting = SETTINGS[name];
  const values = setting.kind === "switch" ? [] : [`${capitalised(allowedBy(setting))}.`];
  const comments = [setting.help, ...values]
    .flatMap((paragraph) => wrapLine([span(paragraph, 0)], COMMENT_WIDTH))
    .map((line) => `# ${lineText(line)}\n`);
  return `${comments.join("")}${kebab(name)} = ${tomlOf(setting.initial)}\n`;
}
