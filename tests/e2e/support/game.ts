import type { Phone } from "./phone";
import { FAMILY } from "./test";

const CATEGORIES = {
  Suspects: [
    "Miss Scarlett",
    "Colonel Mustard",
    "Mrs White",
    "Reverend Green",
    "Mrs Peacock",
    "Professor Plum",
  ],
  Weapons: ["Candlestick", "Dagger", "Lead Pipe", "Revolver", "Rope", "Spanner"],
  Rooms: [
    "Kitchen",
    "Ballroom",
    "Conservatory",
    "Dining Room",
    "Billiard Room",
    "Library",
    "Lounge",
    "Hall",
    "Study",
  ],
};
const GROUPS = Object.values(CATEGORIES);
export const CARDS = GROUPS.flat();
const COLOURS = ["red", "yellow", "white", "green", "blue", "purple"];

export type Turn = { asker: number; cards: string[]; shower?: number; card?: string };

type Help = "paper" | "clerk" | "deduce" | "odds";

let casesOpened = 0;

/** A seeded game at a real table. Mum holds one card of each kind. With five players, three cards lie face up. */
export class Game {
  readonly envelope: string[];
  readonly hands: string[][];
  readonly faceUp: string[];
  private readonly seen: Set<string>[];
  private turns = 0;

  constructor(
    private seed: number,
    private readonly players: 5 | 6 = 6,
  ) {
    const groups = GROUPS.map((group) => this.shuffled(group));
    const rest = this.shuffled(groups.flatMap((group) => group.slice(2)));
    this.envelope = groups.map((group) => group[0]);
    this.hands = [groups.map((group) => group[1]), ...[0, 3, 6, 9, 12].map((at) => rest.slice(at, at + 3))];
    this.faceUp = this.hands.splice(players).flat();
    this.seen = this.hands.map((hand) => new Set([...hand, ...this.faceUp]));
  }

  get hand() {
    return this.hands[0];
  }

  canShow(seat: number, cards: string[]) {
    return cards.filter((card) => this.hands[seat].includes(card));
  }

  /** Whoever's turn it is does not reach a room, or accuses. */
  skip() {
    this.turns++;
  }

  /** What truly happens in the next turn. */
  next(): Turn {
    const asker = this.turns++ % this.players;
    const cards = GROUPS.map((group) => this.shuffled(group).find((card) => !this.seen[asker].has(card))!);
    const shower = this.after(asker).find((seat) => this.canShow(seat, cards).length > 0);
    if (shower === undefined) return { asker, cards };
    const card = this.shuffled(this.canShow(shower, cards))[0];
    this.seen[asker].add(card);
    return { asker, cards, shower, card };
  }

  /** A turn about `held`, and the envelope's cards of the other kinds, which everyone passes. */
  unanswered(asker: number, held: string): Turn {
    return { asker, cards: GROUPS.map((group, kind) => (group.includes(held) ? held : this.envelope[kind])) };
  }

  /** The entry that a turn should make in the notebook of the player in `seat`. */
  eventSeenBy(seat: number, { asker, cards, shower, card = "" }: Turn) {
    const others = this.after(asker);
    return {
      type: "suggestion",
      asker,
      cards: cards.map((card) => CARDS.indexOf(card)),
      passed: shower === undefined ? others : others.slice(0, others.indexOf(shower)),
      shown:
        shower === undefined
          ? []
          : [{ seat: shower, card: [asker, shower].includes(seat) ? CARDS.indexOf(card) : null }],
    };
  }

  /** The buttons with which the player in `seat` logs a turn. */
  tapsOf(seat: number, { asker, cards, shower, card = "" }: Turn) {
    if (shower === undefined) return [...cards, "Nobody"];
    const isAsked = asker === seat || (shower === seat && this.canShow(seat, cards).length > 1);
    return [...cards, shower === seat ? "Me" : FAMILY[shower], ...(isAsked ? [card] : [])];
  }

  /** The next turn: the buttons with which Mum logs it, and the entry that they should make. */
  play() {
    const turn = this.next();
    return { taps: this.tapsOf(0, turn), event: this.eventSeenBy(0, turn) };
  }

  /** Opens Mum's notebook on this game as it is saved after some more turns. */
  async open(phone: Phone, turns: number, help: Help) {
    await this.openAs(
      phone,
      0,
      Array.from({ length: turns }, () => this.next()),
      help,
    );
  }

  async openAs(phone: Phone, me: number, turns: Turn[], help: Help) {
    await phone.page.goto("/");
    await phone.page.evaluate(
      ([id, record]) => {
        localStorage.setItem(`parlour.case-${id}`, record);
        sessionStorage.setItem("parlour.open-case", id);
      },
      [String(++casesOpened).padStart(16, "0"), JSON.stringify(this.saved(me, turns, help))],
    );
    await phone.page.goto("/notebook");
    await phone.waitForDeductions();
  }

  /** Mum's case after some more turns, as a backup holds it. */
  savedAfter(turns: number) {
    const played = Array.from({ length: turns }, () => this.next());
    return this.saved(0, played, "deduce");
  }

  private saved(me: number, turns: Turn[], help: Help) {
    const saved = {
      table: "0000000000000001",
      deck: {
        edition: "cluedo",
        categories: Object.entries(CATEGORIES).map(([name, cards]) => ({ name, cards })),
      },
      seats: FAMILY.map((name, id) => ({ id, name, colour: COLOURS[id] })),
      log: turns.map((turn, counter) => ({ id: { author: 0, counter }, event: this.eventSeenBy(me, turn) })),
      name: "Boxing Day",
      me,
      hand: this.hands[me].map((card) => CARDS.indexOf(card)),
      help,
    };
    return { format: 1, changed: Date.now(), case: saved };
  }

  private after(asker: number) {
    return Array.from({ length: this.players - 1 }, (_, step) => (asker + step + 1) % this.players);
  }

  private shuffled(items: string[]) {
    const next = () => (this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0);
    const keyed = items.map((item) => ({ item, key: next() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}

/** A backup of different games, named from "Night 0", which is the latest. */
export function backupOfGames(count: number, turns: number) {
  const cases = Array.from({ length: count }, (_, game) => {
    const saved = new Game(game).savedAfter(turns);
    const table = game.toString(16).padStart(16, "0");
    return { ...saved, changed: count - game, case: { ...saved.case, table, name: `Night ${game}` } };
  });
  return JSON.stringify({ kind: "parlour-backup", format: 1, cases });
}
