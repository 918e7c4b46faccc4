import type { NameKind } from "../../../content/names/tongue.ts";
import { ALL_PEOPLES, PEOPLES, type People } from "../../../content/peoples.ts";
import { Dice } from "../../../core/dice.ts";
import { wrapIndex } from "../../../core/numbers.ts";
import { MAX_SEED_TEXT, parseSeed, randomSeed, type Seed, SeedError } from "../../../core/seed.ts";
import { capitalised, listed } from "../../../core/words.ts";
import { MAX_NAME_LENGTH, tidyName } from "../../../game/voyage/names.ts";
import { newVoyage, type Voyage } from "../../../game/voyage/voyage.ts";
import { rollName } from "../../../world/names/name.ts";
import { type BirthSign, birthSignOf } from "../../../world/sky/birth.ts";
import { systemOf } from "../../../world/space/system.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { Suggestions } from "../../widgets/suggestions.ts";
import { TextField } from "../../widgets/text-field.ts";
import { faultFrom } from "../../words/faults.ts";

export const LINES = ["name", "people", "ship", "universe"] as const;
export type LineName = (typeof LINES)[number];

/** Room to paste too long a seed, and be told so rather than have it cut to another universe. */
const SEED_FIELD_LENGTH = 2 * MAX_SEED_TEXT;

/** The four lines of a new character, as they stand. */
export class Form {
  line: LineName = "name";
  people: People;
  /** Why the character can't start, or why what was just typed won't do. */
  problem: string | undefined;

  private readonly peopleField = new TextField({
    maxLength: MAX_NAME_LENGTH,
    onChange: (text) => this.typePeople(text),
  });
  private readonly offers: Record<Exclude<LineName, "people">, Suggestions>;

  /** `luck` decides the people and the names on offer. */
  constructor(
    universe: Seed | undefined,
    private readonly luck: Seed = randomSeed(),
  ) {
    this.people = Dice.at(luck, "people").pick(ALL_PEOPLES);
    this.peopleField.suggest(PEOPLES[this.people].name);
    const seeds = new Map([[0, universe ?? randomSeed()]]);
    const seedAt = (position: number) => {
      const seed = seeds.get(position) ?? randomSeed();
      seeds.set(position, seed);
      return seed;
    };
    const forgive = () => {
      this.problem = undefined;
    };
    this.offers = {
      name: new Suggestions(MAX_NAME_LENGTH, (at) => this.nameAt("person", at), forgive),
      ship: new Suggestions(MAX_NAME_LENGTH, (at) => this.nameAt("ship", at), forgive),
      universe: new Suggestions(SEED_FIELD_LENGTH, seedAt, forgive),
    };
  }

  field(line = this.line): TextField {
    return line === "people" ? this.peopleField : this.offers[line].field;
  }

  /** Goes to another line. A people that was typed in part is written out in full. */
  move(by: number): void {
    if (!this.problemWith("people")) this.peopleField.suggest(PEOPLES[this.people].name);
    this.line = LINES[wrapIndex(LINES.indexOf(this.line) + by, LINES.length)] ?? this.line;
    this.problem = this.problemWith(this.line);
  }

  goTo(line: LineName): void {
    this.move(LINES.indexOf(line) - LINES.indexOf(this.line));
  }

  /** Chooses a people without leaving the line that is being typed on. */
  pickPeople(people: People): void {
    this.choose(people);
    this.peopleField.suggest(PEOPLES[people].name);
    this.problem = this.problemWith(this.line);
  }

  step(by: number): void {
    this.problem = undefined;
    if (this.line !== "people") {
      this.offers[this.line].step(by);
      return;
    }
    const index = wrapIndex(ALL_PEOPLES.indexOf(this.people) + by, ALL_PEOPLES.length);
    this.pickPeople(ALL_PEOPLES[index] ?? this.people);
  }

  /** The sign of the character as they stand, and its sky. It takes a name and a universe. */
  birth(): (BirthSign & { sky: StarSystem }) | undefined {
    if (this.problemWith("name") || this.problemWith("universe")) return undefined;
    const seed = parseSeed(this.field("universe").text);
    const birth = birthSignOf(seed, {
      name: tidyName(this.field("name").text),
      people: this.people,
    });
    return { ...birth, sky: systemOf(seed, birth.system) };
  }

  /** The new character; or nothing, having gone to the first line that won't do. */
  finish(): Voyage | undefined {
    const faulty = LINES.find((line) => this.problemWith(line));
    if (faulty) {
      this.line = faulty;
      this.problem = this.problemWith(faulty);
      return undefined;
    }
    const name = tidyName(this.field("name").text);
    const ship = tidyName(this.field("ship").text);
    return newVoyage(parseSeed(this.field("universe").text), { name, people: this.people, ship });
  }

  private problemWith(line: LineName): string | undefined {
    const { text } = this.field(line);
    if (line === "universe") return seedProblem(text);
    if (line === "people") return peopleProblem(text);
    if (tidyName(text) !== "") return undefined;
    const who = line === "name" ? "You need" : "Your ship needs";
    return `${who} a name. Type one, or step on to a suggestion.`;
  }

  private nameAt(kind: NameKind, position: number): string {
    return rollName(Dice.at(this.luck, `${this.people}/${kind}/${position}`), this.people, kind);
  }

  private typePeople(text: string): void {
    this.choose(peopleCalled(text) ?? this.people);
    this.problem = peopleProblem(text);
  }

  private choose(people: People): void {
    this.people = people;
    this.offers.name.refresh();
    this.offers.ship.refresh();
  }
}

/** The people whose name, or a word of it, starts with some text. */
function peopleCalled(text: string): People | undefined {
  const start = tidyName(text).toLowerCase().replaceAll(" ", "-");
  return start ? ALL_PEOPLES.find((people) => `-${people}`.includes(`-${start}`)) : undefined;
}

/** An empty line is no problem: it leaves the people as they were. */
function peopleProblem(text: string): string | undefined {
  if (tidyName(text) === "" || peopleCalled(text)) return undefined;
  const names = ALL_PEOPLES.map((people) => PEOPLES[people].name);
  return `No people is called "${tidyName(text)}". Choose ${listed(names, "or")}.`;
}

function seedProblem(text: string): string | undefined {
  const fault = faultFrom(SeedError, () => parseSeed(text));
  return fault && `${capitalised(fault)}.`;
}
