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
import { Lighting } from "./lighting.ts";
import { Model } from "./model.ts";
import { standThings } from "./things.ts";
import { Townscape } from "./townscape.ts";

const DRESSERS = { festival: dressForFestival, fast: dressForFast };

/** Paints a city's streets from above. It is modelled whole, and lit as it comes into view. */
export class TownPainter {
  private readonly picture: Cells;
  /** It is let go, and the model with it, once every cell is lit. */
  private lighting: Lighting | undefined;

  private constructor(lighting: Lighting) {
    this.lighting = lighting;
    this.picture = lighting.picture.cells;
  }

  /** With the whole city lit. */
  static of(town: Town, weather: Weather, keeping?: ObservanceKind): TownPainter {
    const painter = finished(TownPainter.making(town, weather, keeping));
    finished(painter.lightAll());
    return painter;
  }

  static *making(town: Town, weather: Weather, keeping?: ObservanceKind): Steps<TownPainter> {
    const scape = new Townscape(town, weather);
    const model = new Model(town.map);
    yield* layGround(model, scape);
    yield* standThings(model, scape);
    yield* raiseBuildings(model, scape);
    const dressing = keeping && DRESSINGS[town.people][keeping];
    if (keeping && dressing) yield* DRESSERS[keeping](new Finery(model, scape, dressing));
    return new TownPainter(yield* Lighting.making(model, dressing?.daylight));
  }

  /** Lights whatever has not been seen yet, a row at each step. */
  *lightAll(): Steps {
    const { width, height } = this.picture;
    for (let y = 0; y < height && this.lighting; y++)
      yield this.lighting.light({ x: 0, y, width, height: 1 });
    this.lighting = undefined;
  }

  /** `camera` is the cell of the city at the top left of the view. */
  paint(view: Surface, camera: Point): void {
    const { picture } = this;
    this.lighting?.light({ ...camera, width: view.width, height: view.height });
    view.fill(THEME.space);
    const { width, height } = picture;
    view.part({ x: -camera.x, y: -camera.y, width, height }).paste(picture);
  }
}
