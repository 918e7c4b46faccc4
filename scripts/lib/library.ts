/** Builds the library: dist/index.js, an ES module that needs nothing else, and dist/index.d.ts. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dungeonRecord, layoutRecord } from "../../src/records/schemas/dungeon.ts";
import { playerShip, shipRecord } from "../../src/records/schemas/ship.ts";
import { SCHEMAS } from "../../src/records/schemas.ts";
import { declareRecords } from "./record-types.ts";
import { buildInto } from "./staging.ts";

/** The schema behind each type in src/library/records.ts. */
const RECORDS = {
  NameRecord: SCHEMAS.names,
  WeaponRecord: SCHEMAS.weapons,
  ArmourRecord: SCHEMAS.armour,
  ShipRecord: shipRecord,
  PlayerShipRecord: playerShip,
  GalaxyRecord: SCHEMAS.galaxy,
  SystemRecord: SCHEMAS.system,
  SkyRecord: SCHEMAS.sky,
  TownRecord: SCHEMAS.town,
  DungeonRecord: dungeonRecord,
  LayoutRecord: layoutRecord,
  MineRecord: SCHEMAS.mine,
};

const DECLARED_FILES = ["generators", "options"];
const IMPORT_OR_EMPTY_EXPORT = /^(import .*|export \{\};)\n/gm;

await buildInto("dist", ["index.d.ts", "index.js"], async (folder) => {
  await Bun.build({ entrypoints: ["src/index.ts"], target: "browser", outdir: folder });
  const declarations = [...compilersDeclarations(folder), declareRecords(RECORDS)];
  // Without the empty export, a declaration file exports even its private types.
  writeFileSync(join(folder, "index.d.ts"), `${declarations.join("\n")}\n\nexport {};\n`);
});

/** The functions and their options as the compiler declares them, ready to share one file. */
function compilersDeclarations(folder: string): string[] {
  const sources = DECLARED_FILES.map((name) => `src/library/${name}.ts`);
  const flags = "--ignoreConfig --noCheck --noResolve --declaration --emitDeclarationOnly";
  const tsc = [process.execPath, "--bun", "tsc", ...flags.split(" "), "--outDir", folder];
  const { success, stdout, stderr } = Bun.spawnSync([...tsc, ...sources]);
  if (!success) throw new Error(`tsc failed:\n${stdout}${stderr}`);
  return DECLARED_FILES.map((name) =>
    readFileSync(join(folder, `${name}.d.ts`), "utf8")
      .replace(IMPORT_OR_EMPTY_EXPORT, "")
      .replace(/^ {4}/gm, "  "),
  );
}
