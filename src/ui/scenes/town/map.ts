import { THEME } from "../../../art/theme.ts";
import { paintOverview } from "../../../art/town/overview.ts";
import { LANDMARKS } from "../../../content/town/buildings.ts";
import { QUARTERS } from "../../../content/town/quarters.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted } from "../../../core/words.ts";
import type { Visit } from "../../../game/town/visit.ts";
import { headcount } from "../../../world/town/talk/phrases.ts";
import type { Quarter } from "../../../world/town/types.ts";
import type { Weather } from "../../../world/town/weather.ts";
import type { KeyTable } from "../../keys.ts";
import type { Navigator, Scene } from "../../scene.ts";
import type { Column } from "../../widgets/column.ts";
import { drawFrame, type Frame } from "../../widgets/frame.ts";
import { labelled } from "../../words/labels.ts";

export const CITY_MAP_KEYS = {
  close: { keys: ["esc", "m", "tab"], help: "Close the map", hint: "close" },
} as const satisfies KeyTable;

/** The whole city, with a key to its marks and quarters. */
export class CityMapScene implements Scene<keyof typeof CITY_MAP_KEYS> {
  readonly title = "City map";
  readonly keys = CITY_MAP_KEYS;

  constructor(
    private readonly navigator: Navigator,
    private readonly visit: Visit,
    private readonly weather: Weather,
  ) {}

  act(): void {
    this.navigator.pop();
  }

  draw(screen: Surface): void {
    const { town, interior, you } = this.visit;
    const frame = drawFrame(screen);
    paintOverview(frame.main, town, this.weather, interior?.building.door ?? you);
    this.writeKey(frame);
  }

  private writeKey({ side, isCramped }: Frame): void {
    const { town } = this.visit;
    side.line([span(town.name.toUpperCase(), THEME.bright)]);
    side.pair(counted(town.buildings.length, "building"), "");
    if (!isCramped) side.pair(`World of ${headcount(town.population)}`, "");
    side.gap();
    for (const { mark, name, colour } of Object.values(LANDMARKS)) {
      side.line(labelled(mark, colour, name));
    }
    side.gap();
    side.heading("Quarters");
    writeQuarters(side, town.quarters);
  }
}

/** Each kind of quarter, with the names of those of that kind if there is room. */
function writeQuarters(side: Column, quarters: readonly Quarter[]): void {
  const kinds = Map.groupBy(quarters, (quarter) => quarter.kind);
  const isRoomy = side.rowsLeft >= kinds.size + quarters.length;
  for (const [kind, alike] of kinds) {
    const { name, colour } = QUARTERS[kind];
    side.line(labelled("■", colour, name));
    for (const quarter of isRoomy ? alike : []) side.line([span(`  ${quarter.name}`, colour)]);
  }
}
