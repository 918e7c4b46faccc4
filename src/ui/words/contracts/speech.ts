/** What a client says, in the voice of their people. */
import { THEME } from "../../../art/theme.ts";
import { ALL_BOARDS, POSTING_DAYS } from "../../../content/contracts/boards.ts";
import { VOICES } from "../../../content/contracts/words/voices.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { Dice } from "../../../core/dice.ts";
import type { Seed } from "../../../core/seed.ts";
import { type Line, span } from "../../../core/spans.ts";
import { noticesOf, postingAt } from "../../../game/contracts/notices.ts";
import type { Closed, Contract } from "../../../game/contracts/state.ts";
import type { Row } from "../../widgets/report.ts";
import { factsOf, fillIn } from "./names.ts";

/**
 * What is wanted, a word on why, and the bargain. Phrases are dealt rather than rolled, so that a
 * board doesn't say one thing twice, nor what it said last time.
 */
export function pitchOf(seed: Seed, contract: Contract): string {
  const { origin, board, template, client, takenDay, id } = contract;
  const voice = VOICES[client.people];
  const { asks, asides } = voice.work[template];
  const posting = postingAt(seed, origin, board, takenDay);
  const notices = noticesOf(posting);
  const before = notices.slice(0, Math.max(0, notices.map((each) => each.id).indexOf(id)));
  const round = Math.floor(posting.until / POSTING_DAYS) + ALL_BOARDS.indexOf(board);
  const turn = round + before.filter((each) => each.template === template).length;
  const deal = (phrases: readonly string[], deck: string, index: number) => {
    const dice = Dice.at(seed, `pitch/${origin.system}/${origin.place}/${deck}`);
    return dice.shuffled(phrases)[index % phrases.length] ?? "";
  };
  const phrases = [
    deal(asks, `${template}/asks`, turn),
    deal(asides, `${template}/asides`, turn),
    deal(voice.bargains, "bargains", round * notices.length + before.length),
  ];
  return fillIn(phrases.join(" "), factsOf(seed, contract));
}

/** What they say when it is over. */
export function partingOf(seed: Seed, contract: Contract, outcome: Closed["outcome"]): string {
  const voice = VOICES[contract.client.people];
  const { thanks, regret } = voice.work[contract.template];
  const dice = Dice.at(seed, `${contract.id}/parting`);
  const fill = (...phrases: string[]) => fillIn(phrases.join(" "), factsOf(seed, contract));
  if (outcome === "completed") return fill(thanks, dice.pick(voice.blessings));
  if (outcome === "gaveUp" || outcome === "opened" || outcome === "survivorDied")
    return fill(dice.pick(voice[outcome]));
  return fill(regret, dice.pick(voice.reproaches));
}

export function signatureOf({ client }: Contract): Line {
  return [span(`— ${client.name}`, PEOPLES[client.people].colour)];
}

export function quoteRows({ client }: Contract, words: string): Row[] {
  const name = span(`${client.name}: `, PEOPLES[client.people].colour);
  return [{ prose: [name, span(`“${words}”`, THEME.bright)] }];
}
