/** A galaxy as a map, with its systems listed by the numbers on it. */
import { paintGalaxyPlan } from "../../art/maps/plans.ts";
import { THEME } from "../../art/theme.ts";
import { ALL_PEOPLES, PEOPLES, type People } from "../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../content/systems.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted } from "../../core/words.ts";
import { neighboursOf } from "../../world/space/routes.ts";
import type { Galaxy, Site } from "../../world/space/types.ts";
import type { Setting } from "../source.ts";
import { hanging, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";
import { type Table, tableLines } from "./table.ts";

const PEOPLE_WIDTH = 12;

export function* galaxySheet(galaxy: Galaxy, setting: Setting): Iterable<Line> {
  const { seed, systems, lanes } = galaxy;
  const size = `${counted(systems.length, "system")}, ${counted(lanes.length, "lane")}`;
  yield [span(`The galaxy of seed ${seed}`, THEME.bright), span(`  ${size}`, THEME.label)];
  yield [];
  yield* pictureLines(paintGalaxyPlan(galaxy, { plain: !setting.isColoured }), setting);
  yield* section(
    "Peoples",
    "",
    ALL_PEOPLES.flatMap((people) => realm(galaxy, people)),
  );
  yield* section("Systems", "west to east", tableLines(systemsTable(galaxy), systems));
}

export function peopleCell(people: People | null): Line {
  return people ? [span(PEOPLES[people].name, PEOPLES[people].colour)] : [];
}

function realm({ systems, seats }: Galaxy, people: People): Line[] {
  const held = counted(systems.filter((site) => site.people === people).length, "system");
  const seat = `${systems[seats[people] - 1]?.name} (${seats[people]})`;
  return hanging(peopleCell(people), PEOPLE_WIDTH, plain(`${held}, with their seat at ${seat}`));
}

function systemsTable(galaxy: Galaxy): Table<Site> {
  return {
    columns: [
      { heading: "n", width: 2, alignRight: true, cell: ({ n }) => plain(n) },
      { heading: "name", width: 16, cell: ({ name }) => [span(name, THEME.bright)] },
      { heading: "kind", width: 12, cell: ({ kind }) => plain(SYSTEM_KINDS[kind].name) },
      { heading: "held by", width: 10, cell: ({ people }) => peopleCell(people) },
      { heading: "settlers", width: 10, cell: ({ settlers }) => peopleCell(settlers) },
      {
        heading: "fuel",
        width: 4,
        cell: ({ sellsFuel }) => (sellsFuel ? plain("yes") : [span("no", THEME.warning)]),
      },
      { heading: "lanes to", width: 0, cell: ({ n }) => plain(neighboursOf(galaxy, n).join(" ")) },
    ],
    gutter: 2,
    note: () => undefined,
  };
}
