/** What `orrery doctor --json` prints. */
import * as v from "valibot";
import { about, text } from "../../records/schemas/parts.ts";

const CHECKS = [
  "terminal",
  "colours",
  "held-keys",
  "glyph-widths",
  "size",
  "mouse",
  "saves",
  "crash-reports",
  "settings",
  "key-clash",
] as const;

const finding = v.object({
  check: about(
    "`settings` comes again for each bad entry in config.toml, and `key-clash` once for each clash.",
    v.picklist(CHECKS),
  ),
  status: about(
    "`limited` can be played with; `problem` spoils the picture or loses something.",
    v.picklist(["ok", "limited", "problem", "unknown"]),
  ),
  found: about("For a person to read.", text),
  fix: about("What to do about it: a step or a line to copy in each.", v.array(text)),
});

export const doctorRecord = about(
  "What a terminal can do, and whether the player's files can be written.",
  v.object({ version: text, platform: text, findings: v.array(finding) }),
);

export type DoctorRecord = v.InferOutput<typeof doctorRecord>;
