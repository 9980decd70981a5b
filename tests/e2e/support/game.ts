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

/** A seeded six-player game at a real table, as Mum sees it. She holds one card of each kind. */
export class Game {
  readonly envelope: string[];
  readonly hands: string[][];
  private readonly seen: Set<string>[];
  private turns = 0;

  constructor(private seed: number) {
    const groups = GROUPS.map((group) => this.shuffled(group));
    const rest = this.shuffled(groups.flatMap((group) => group.slice(2)));
    this.envelope = groups.map((group) => group[0]);
    this.hands = [groups.map((group) => group[1]), ...[0, 3, 6, 9, 12].map((at) => rest.slice(at, at + 3))];
    this.seen = this.hands.map((hand) => new Set(hand));
  }

  get hand() {
    return this.hands[0];
  }

  /** The next turn: the buttons that log it, and the entry that they should make. */
  play() {
    const asker = this.turns++ % 6;
    const cards = GROUPS.map((group) => this.shuffled(group).find((card) => !this.seen[asker].has(card))!);
    const others = [1, 2, 3, 4, 5].map((step) => (asker + step) % 6);
    const canShow = (seat: number) => cards.filter((card) => this.hands[seat].includes(card));
    const shower = others.find((seat) => canShow(seat).length > 0);
    const event = {
      type: "suggestion",
      asker,
      cards: cards.map((card) => CARDS.indexOf(card)),
      passed: others,
    };
    if (shower === undefined) return { taps: [...cards, "Nobody"], event: { ...event, shown: [] } };

    const card = this.shuffled(canShow(shower))[0];
    this.seen[asker].add(card);
    const isAsked = asker === 0 || (shower === 0 && canShow(0).length > 1);
    const shown = [{ seat: shower, card: asker === 0 || shower === 0 ? CARDS.indexOf(card) : null }];
    return {
      taps: [...cards, shower === 0 ? "Me" : FAMILY[shower], ...(isAsked ? [card] : [])],
      event: { ...event, passed: others.slice(0, others.indexOf(shower)), shown },
    };
  }

  /** Opens the notebook on this game as it is saved after some more turns. */
  async open(phone: Phone, turns: number, help: "deduce" | "odds") {
    const saved = {
      table: "0000000000000001",
      deck: {
        edition: "cluedo",
        categories: Object.entries(CATEGORIES).map(([name, cards]) => ({ name, cards })),
      },
      seats: FAMILY.map((name, id) => ({ id, name, colour: COLOURS[id] })),
      log: Array.from({ length: turns }, (_, counter) => ({
        id: { author: 0, counter },
        event: this.play().event,
      })),
      name: "Boxing Day",
      me: 0,
      hand: this.hand.map((card) => CARDS.indexOf(card)),
      help,
    };
    await phone.page.goto("/");
    await phone.page.evaluate(
      (record) => {
        localStorage.setItem("parlour.case-0000000000000001", record);
        sessionStorage.setItem("parlour.open-case", "0000000000000001");
      },
      JSON.stringify({ format: 1, changed: Date.now(), case: saved }),
    );
    await phone.page.goto("/notebook");
    await phone.waitForDeductions();
  }

  private shuffled(items: string[]) {
    const next = () => (this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0);
    const keyed = items.map((item) => ({ item, key: next() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
