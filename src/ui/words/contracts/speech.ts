/** What a client says, in the voice of their people. */
import { THEME } from "../../../art/theme.ts";
import { ALL_BOARDS, POSTING_DAYS } from "../../../content/contracts/boards.ts";
import { TEMPLATES } from "../../../content/contracts/templates.ts";
import { VOICES } from "../../../content/contracts/words/voices.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { Dice } from "../../../core/dice.ts";
import type { Seed } from "../../../core/seed.ts";
import { type Line, span } from "../../../core/spans.ts";
import { noticesOf, postingAt } from "../../../game/contracts/notices.ts";
import type { Closed, Contract } from "../../../game/contracts/state.ts";
import type { Row } from "../../widgets/report.ts";
import { factsOf, fillIn } from "./names.ts";

/** How many phrases are left for one board before the next board's begin. */
const SEATS = { ofAKind: 2, inAll: 5 };
/** How far each deck turns between postings. They differ, so that its pairings change too. */
const STRIDES = { asks: 2, asides: 5, bargains: 7 };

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
  const round = Math.floor(posting.until / POSTING_DAYS);
  const alike = before.filter((each) => each.template === template).length;
  const boards = ALL_BOARDS.filter((each) => TEMPLATES[template].boards[each]);
  const seat = boards.indexOf(board) * SEATS.ofAKind + alike;
  const deal = (phrases: readonly string[], deck: keyof typeof STRIDES, first: number) => {
    const dice = Dice.at(seed, `pitch/${origin.system}/${origin.place}/${deck}`);
    return dice.shuffled(phrases)[(first + round * STRIDES[deck]) % phrases.length] ?? "";
  };
  const phrases = [
    deal(asks, "asks", seat),
    deal(asides, "asides", seat),
    deal(voice.bargains, "bargains", ALL_BOARDS.indexOf(board) * SEATS.inAll + before.length),
  ];
  return fillIn(phrases.join(" "), factsOf(seed, contract));
}

/** What they say when it is over. */
export function partingOf(seed: Seed, contract: Contract, outcome: Closed["outcome"]): string {
  const voice = VOICES[contract.client.people];
  const { thanks, regrets } = voice.endings[contract.template];
  const dice = Dice.at(seed, `${contract.id}/parting`);
  const fill = (...phrases: string[]) => fillIn(phrases.join(" "), factsOf(seed, contract));
  if (outcome === "completed") return fill(dice.pick(thanks), dice.pick(voice.blessings));
  if (outcome === "gaveUp" || outcome === "opened" || outcome === "survivorDied")
    return fill(dice.pick(voice[outcome]));
  return fill(dice.pick(regrets), dice.pick(voice.reproaches));
}

export function signatureOf({ client }: Contract): Line {
  return [span(`— ${client.name}`, PEOPLES[client.people].colour)];
}

export function quoteRows({ client }: Contract, words: string): Row[] {
  const name = span(`${client.name}: `, PEOPLES[client.people].colour);
  return [{ prose: [name, span(`“${words}”`, THEME.bright)] }];
}
