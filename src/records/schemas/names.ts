import * as v from "valibot";
import { NAME_KINDS } from "../../content/names/tongue.ts";
import { about, people, STAMP, text, titled } from "./parts.ts";

export const nameRecord = about(
  "A name in the tongue of one people.",
  v.object({
    name: about("ASCII letters, apostrophes, hyphens and spaces.", text),
    culture: people,
    kind: about("What it is the name of.", titled("NameKind", v.picklist(NAME_KINDS))),
    ...STAMP,
  }),
);
