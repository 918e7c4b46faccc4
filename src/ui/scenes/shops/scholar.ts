import { THEME } from "../../../art/theme.ts";
import { ARTIFACTS } from "../../../content/artifacts.ts";
import { CATEGORIES } from "../../../content/items.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { capitalised, grouped, percent, plural } from "../../../core/words.ts";
import type { City, Shelf } from "../../../game/trade/deals.ts";
import {
  artifactsOf,
  offerFor,
  type Scholar,
  scholarFor,
  TASTES,
  type Taste,
  tastesFor,
} from "../../../game/trade/scholar.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { historyOf } from "../../../world/gear/history.ts";
import type { Artifact } from "../../../world/gear/item.ts";
import { peopleSpan } from "../../words/contracts/names.ts";
import { creditsSpan } from "../../words/money.ts";
import { speech } from "../../words/rumours.ts";
import { say } from "../../words/say.ts";
import { titleSpan } from "../../words/shops.ts";
import { almanacRows } from "./almanacs.ts";
import { counselRows } from "./asides.ts";
import { type Counter, labelOf, priceSpan, type Row, shortfall, stowedNote } from "./counter.ts";

type Find = Shelf & { artifact: Artifact };

const GLYPH = span(CATEGORIES.artifact.glyph, CATEGORIES.artifact.colour);

export function scholarCounter(voyage: Voyage, city: City): Counter {
  const scholar = scholarFor(voyage, city);
  const rows = artifactsOf(voyage).map((find) => {
    const row = (find.artifact.isIdentified ? offerRow : examiningRow)(voyage, scholar, find);
    return { ...row, label: [...row.label, stowedNote(find.from === "lockers" ? 1 : 0, 1)] };
  });
  return {
    heading: "Your artifacts, and almanacs",
    columns: "credits",
    rows: [
      ...(rows.length > 0 ? rows : [emptyRow(scholar)]),
      ...counselRows(voyage, "scholar"),
      ...almanacRows(voyage, city),
    ],
    gauges: [
      { label: "Fee", value: grouped(scholar.fee) },
      { label: PEOPLES[scholar.admires].name, value: [tasteSpan("admires")] },
      { label: PEOPLES[scholar.scorns].name, value: [tasteSpan("scorns")] },
      { label: collection(scholar), value: [tasteSpan("collects")] },
    ],
  };
}

/** Nothing here may depend on what the artifact really is. */
function examiningRow(voyage: Voyage, scholar: Scholar, { from, index, artifact }: Find): Row {
  const { name, about } = ARTIFACTS[artifact.kind];
  const obstacle = shortfall(voyage, scholar.fee);
  return {
    label: labelOf(GLYPH, name, obstacle),
    figures: [span("fee", THEME.label), priceSpan(scholar.fee, obstacle)],
    about: [about, termsOf(scholar)],
    deal: { verb: "identify", command: { type: "identify", from, index } },
    obstacle,
  };
}

function offerRow({ seed }: Voyage, scholar: Scholar, { from, index, artifact }: Find): Row {
  const offer = offerFor(scholar, artifact);
  const tastes = tastesFor(scholar, artifact).flatMap((taste) => [span(" ", 0), tasteSpan(taste)]);
  const sum = tastes.length > 0 ? say`,${tastes} here` : [];
  const name = `${ARTIFACTS[artifact.kind].name}${artifact.isCoveted ? ", coveted" : ""}`;
  const what = say`${peopleSpan(artifact.people)} ${name}, worth ${grouped(artifact.value)}${sum}.`;
  return {
    label: [GLYPH, span(" ", 0), titleSpan(artifact)],
    figures: [span(`offer ${grouped(offer)}`, THEME.good)],
    about: [what, speech(historyOf(seed, artifact))],
    deal: {
      verb: "sell",
      command: { type: "sellArtifact", from, index },
      question: say`Sell ${titleSpan(artifact)} for ${creditsSpan(offer)}? You can't buy it back.`,
    },
  };
}

function emptyRow(scholar: Scholar): Row {
  return {
    label: [span("No artifacts on you or in your lockers", THEME.label)],
    figures: [],
    about: [
      say`Artifacts turn up aboard wrecks. For ${creditsSpan(scholar.fee)} the scholar says what one is, and makes an offer.`,
      termsOf(scholar),
    ],
  };
}

function termsOf({ admires, scorns, collects }: Scholar): Line {
  const [liked, disliked] = [PEOPLES[admires].name, PEOPLES[scorns].name];
  return speech(
    `I pay extra for ${liked} work, and for ${plural(ARTIFACTS[collects].name)} of any make. ${disliked} work I take only as a favour.`,
  );
}

/** The last word of what they collect, to fit beside its figure: "Astrolabes". */
function collection({ collects }: Scholar): string {
  return capitalised(plural(ARTIFACTS[collects].name).replace(/^.* /, ""));
}

function tasteSpan(taste: Taste): Span {
  const share = TASTES[taste];
  return span(
    `${share > 0 ? "+" : "-"}${percent(Math.abs(share))}`,
    share > 0 ? THEME.good : THEME.warning,
  );
}
