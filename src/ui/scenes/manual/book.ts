import { clamp, wrapIndex } from "../../../core/numbers.ts";
import type { Run } from "./markdown.ts";
import { type Match, type Spot, search } from "./search.ts";
import type { Topic } from "./topics.ts";

type Link = NonNullable<Run["link"]>;

/** A reader's place in the manual, and what they are looking for. It knows nothing of the screen. */
export class Book {
  /** It is a new object after every move, which is how a view knows to scroll there. */
  spot: Spot = { topic: 0, passage: 0 };
  query = "";
  matches: Match[] = [];
  /** Which of the matches is picked out. */
  picked = 0;
  link: Link | undefined;
  private readonly trail: Spot[] = [];

  constructor(readonly topics: readonly Topic[]) {}

  get passages(): Topic["passages"] {
    return this.topics[this.spot.topic]?.passages ?? [];
  }

  /** The open topic's links, each with its passage. */
  get links(): { link: Link; passage: number }[] {
    return this.passages.flatMap(({ cells }, passage) => {
      const links = new Set(cells.flat().flatMap((run) => run.link ?? []));
      return Array.from(links, (link) => ({ link, passage }));
    });
  }

  get canGoBack(): boolean {
    return this.trail.length > 0;
  }

  turnTo(topic: number, passage = 0): void {
    this.spot = { topic: wrapIndex(topic, this.topics.length), passage };
    this.link = undefined;
  }

  stepPassage(by: number): void {
    this.turnTo(this.spot.topic, clamp(this.spot.passage + by, 0, this.passages.length - 1));
  }

  /** A heading that matches is likelier to be what is wanted, so the first is picked out. */
  find(query: string): void {
    this.query = query;
    this.matches = search(this.topics, query);
    const isHeading = ({ found }: Match) => found.kind === "title" || found.kind === "heading";
    this.picked = Math.max(0, this.matches.findIndex(isHeading));
  }

  pickMatch(by: number): void {
    if (this.matches.length > 0) this.picked = wrapIndex(this.picked + by, this.matches.length);
  }

  turnToMatch(): void {
    const match = this.matches[this.picked];
    if (match) this.turnTo(match.topic, match.passage);
  }

  pickLink(by: 1 | -1): void {
    const { links } = this;
    const index = links.findIndex(({ link }) => link === this.link);
    const next = links.at(index < 0 ? Math.min(0, by) : (index + by) % links.length);
    if (!next) return;
    this.turnTo(this.spot.topic, next.passage);
    this.link = next.link;
  }

  follow(link: Link): void {
    const [file, anchor] = link.to.split("#");
    const topic = this.topics.findIndex((each) => each.file === file);
    const passages = this.topics[topic]?.passages ?? [];
    const passage = passages.findIndex(({ section }) => anchorOf(section) === anchor);
    const from = this.links.find((each) => each.link === link)?.passage ?? 0;
    this.trail.push({ topic: this.spot.topic, passage: from });
    this.turnTo(topic, Math.max(0, passage));
  }

  goBack(): void {
    const spot = this.trail.pop();
    if (spot) this.turnTo(spot.topic, spot.passage);
  }
}

/** What a link calls a heading, by GitHub's rule. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");
}
