import { release } from "node:os";
import { version } from "../../../package.json";
import { loadSettings } from "../../store/settings/config.ts";
import { probeTerminal } from "../../terminal/probe.ts";
import { judgeKeys } from "../../ui/keymap/reading.ts";
import { jsonDocument } from "../formats/json.ts";
import { writeAll } from "../output.ts";
import { fileFindings } from "./file-checks.ts";
import { clashFindings } from "./key-checks.ts";
import { reportText } from "./report.ts";
import type { DoctorRecord } from "./schema.ts";
import { GAME_GLYPHS, terminalFindings } from "./terminal-checks.ts";

/** Reports on the terminal and the player's files. A shortfall is news, not a failure: it gives 0. */
export async function doctor({ json }: { json: boolean }): Promise<number> {
  const config = loadSettings(process.env, judgeKeys);
  const probe = await probeTerminal(GAME_GLYPHS);
  const findings = [
    ...terminalFindings(probe, config.settings, process.env),
    ...fileFindings(config),
    ...clashFindings(config),
  ];
  const platform = `${process.platform}-${process.arch} ${release()}`;
  const record: DoctorRecord = { version, platform, findings };
  const text = json
    ? jsonDocument(record)
    : reportText(`orrery ${version} on ${platform}`, findings);
  await writeAll([text]);
  return 0;
}
