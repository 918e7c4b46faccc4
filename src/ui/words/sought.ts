/** What the game says of survivors, and of whatever else you came for. */
import { THEME } from "../../art/theme.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { SURVIVORS_SAY } from "../../content/survivors.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { listed } from "../../core/words.ts";
import type { CrawlEvent, Prompt } from "../../game/crawl/events.ts";
import type { Crawl, Purpose, Survivor } from "../../game/crawl/state.ts";
import { damageSpan, the } from "./monsters.ts";
import { omenLine } from "./omens.ts";
import { say } from "./say.ts";

type SurvivorEvent = Extract<CrawlEvent, { survivor: Survivor }>;

export const PURPOSE_VERBS: Readonly<Record<Purpose["type"], string>> = {
  keepsake: "fetch",
  quarry: "kill",
  survivor: "rescue",
};

function survivorSpan({ name, people }: Survivor): Span {
  return span(name, PEOPLES[people].colour);
}

export function survivorState({ bearing }: Survivor): Span {
  return span(bearing, bearing === "cowering" ? THEME.warning : THEME.good);
}

/** What there is to say as you come in. */
export function describeEntry({ omen, purposes }: Crawl): Line[] {
  const tasks = purposes.map(({ type, name }) => `${PURPOSE_VERBS[type]} ${name}`);
  return [
    ...(omen ? [omenLine(omen)] : []),
    ...(tasks.length > 0 ? [say`You are here to ${listed(tasks)}.`] : []),
  ];
}

export function describeSurvivorEvent(event: SurvivorEvent): Line {
  const who = survivorSpan(event.survivor);
  switch (event.type) {
    case "survivorFound":
      return say`${who} comes out of hiding, and will follow you.`;
    case "survivorSpoke":
      return say`${who}: ${span(`“${speechOf(event.survivor, event.prompt)}”`, THEME.text)}`;
    case "survivorMissed":
      return say`${the(event.by)} misses ${who}.`;
    case "survivorDied":
      return [who, span(" is dead.", THEME.danger)];
    case "survivorHurt": {
      const { by, damageType, dealt } = event;
      const sum = [damageSpan(damageType), span(` ${dealt}`, THEME.danger)];
      if (!by) return say`The blast catches ${who}: ${sum}.`;
      return say`${the(by)} ${MONSTERS[by.kind].attack?.verb ?? "hits"} ${who}: ${sum}.`;
    }
  }
}

function speechOf({ people, spoke }: Survivor, prompt: Prompt): string {
  const lines = SURVIVORS_SAY[people][prompt];
  return lines[spoke % lines.length] ?? "";
}
