/** The mines and vaults that you know of, among your discoveries. */
import { counted, grouped } from "../../../../core/words.ts";
import { knownDelves } from "../../../../game/delves/known.ts";
import { claimAt } from "../../../../game/delves/state.ts";
import type { Voyage } from "../../../../game/voyage/voyage.ts";
import type { DelveSite } from "../../../../world/delves/sites.ts";
import { DELVE_KINDS, recordAt } from "../../../words/delves.ts";
import { briefProspectRows } from "../../delve/sums.ts";
import type { Gazetteer } from "../gazetteer.ts";
import type { Entry, Section } from "../page.ts";

/** The nearest first. */
export function delveSection(voyage: Voyage, gazetteer: Gazetteer): Section {
  const sites = knownDelves(voyage).sort((a, b) => gazetteer.daysTo(a) - gazetteer.daysTo(b));
  return {
    heading: "Mines and vaults",
    columns: ["System", "Depth"],
    entries: sites.map((site) => entryFor(voyage, gazetteer, site)),
  };
}

function entryFor({ delves }: Voyage, gazetteer: Gazetteer, site: DelveSite): Entry {
  const { sign, noun } = DELVE_KINDS[site.game];
  const { depth, frames } = claimAt(delves, site);
  const spot = { system: site.system, place: site.place };
  return {
    sign,
    name: site.name,
    cells: [gazetteer.systemName(spot), depth > 0 ? grouped(depth) : "–"],
    spot,
    keywords: `${noun} ${recordAt(delves, site)}`,
    picture: gazetteer.picture(spot),
    detail: () => [
      ...gazetteer.rows(spot),
      { label: `This ${noun}`, value: recordAt(delves, site) },
      ...(frames > 0 ? [{ label: "Hired", value: counted(frames, "frame") }] : []),
      ...briefProspectRows(delves, site),
    ],
  };
}
