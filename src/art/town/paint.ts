import type { ObservanceKind } from "../../content/sky/heeding.ts";
import { DRESSINGS } from "../../content/town/streets/dressings.ts";
import type { Point } from "../../core/geometry.ts";
import { finished, type Steps } from "../../core/gradual.ts";
import type { Cells, Surface } from "../../core/surface.ts";
import type { Town } from "../../world/town/types.ts";
import type { Weather } from "../../world/town/weather.ts";
import { THEME } from "../theme.ts";
import { raiseBuildings } from "./buildings.ts";
import { dressForFast } from "./fast.ts";
import { dressForFestival } from "./festival.ts";
import { Finery } from "./finery.ts";
import { layGround } from "./ground.ts";
import { lightModel } from "./lighting.ts";
import { Model } from "./model.ts";
import { standThings } from "./things.ts";
import { Townscape } from "./townscape.ts";

const DRESSERS = { festival: dressForFestival, fast: dressForFast };

/** Paints a city's streets from above. The whole city is modelled and lit once, when this is made. */
export class TownPainter {
  private constructor(private readonly picture: Cells) {}

  static of(town: Town, weather: Weather, keeping?: ObservanceKind): TownPainter {
    return finished(TownPainter.making(town, weather, keeping));
  }

  static *making(town: Town, weather: Weather, keeping?: ObservanceKind): Steps<TownPainter> {
    const scape = new Townscape(town, weather);
    const model = new Model(town.map);
    yield* layGround(model, scape);
    yield* standThings(model, scape);
    yield* raiseBuildings(model, scape);
    const dressing = keeping && DRESSINGS[town.people][keeping];
    if (keeping && dressing) yield* DRESSERS[keeping](new Finery(model, scape, dressing));
    const { cells } = yield* lightModel(model, dressing?.daylight);
    return new TownPainter(cells);
  }

  /** `camera` is the cell of the city at the top left of the view. */
  paint(view: Surface, camera: Point): void {
    const { picture } = this;
    view.fill(THEME.space);
    const { width, height } = picture;
    view.part({ x: -camera.x, y: -camera.y, width, height }).paste(picture);
  }
}
