/** A galaxy as a map, with its systems listed by the numbers on it. */
import { paintGalaxyPlan } from "../../art/maps/plans.ts";
import { THEME } from "../../art/theme.ts";
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../content/systems.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import { neighboursOf } from "../../world/space/routes.ts";
import type { Galaxy, Site } from "../../world/space/types.ts";
import type { Style } from "../source.ts";
import { hanging, headline, peopleName, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";
import { type Table, tableLines } from "./table.ts";

const PEOPLE_WIDTH = 12;

export function* galaxySheet(galaxy: Galaxy, style: Style): Iterable<Line> {
  const { seed, systems, lanes } = galaxy;
  const size = `${counted(systems.length, "system")}, ${counted(lanes.length, "lane")}`;
  yield headline(`The galaxy of seed ${seed}`, size);
  yield [];
  yield* pictureLines(paintGalaxyPlan(galaxy, { plain: !style.isColoured }), style);
  const realms = ALL_PEOPLES.flatMap((people) => realm(galaxy, people));
  yield* section("Peoples", "", realms);
  yield* section("Systems", "west to east", tableLines(systemsTable(galaxy), systems));
}

function realm({ systems, seats }: Galaxy, people: People): Line[] {
  const held = counted(systems.filter((site) => site.people === people).length, "system");
  const seat = `${systems[seats[people] - 1]?.name} (${seats[people]})`;
  return hanging(peopleName(people), PEOPLE_WIDTH, plain(`${held}, with their seat at ${seat}`));
}

function systemsTable(galaxy: Galaxy): Table<Site> {
  return {
    columns: [
      { heading: "n", width: 2, alignRight: true, cell: ({ n }) => plain(n) },
      { heading: "name", width: 16, cell: ({ name }) => [span(name, THEME.bright)] },
      { heading: "kind", width: 12, cell: ({ kind }) => plain(SYSTEM_KINDS[kind].name) },
      { heading: "held by", width: 10, cell: ({ people }) => peopleName(people) },
      { heading: "settlers", width: 10, cell: ({ settlers }) => peopleName(settlers) },
      {
        heading: "fuel",
        width: 4,
        cell: ({ sellsFuel }) => (sellsFuel ? plain("yes") : [span("no", THEME.warning)]),
      },
      { heading: "lanes to", width: 0, cell: ({ n }) => plain(neighboursOf(galaxy, n).join(" ")) },
    ],
  };
}
