import type { Sequence } from "./code.ts";
import type { Node } from "./graph.ts";
import { Refusal } from "./refusal.ts";
import { compared, type Value } from "./values.ts";
import type { Way } from "./way.ts";

const MOST_SHUFFLED = 30;

/** Hands on the index of the element that a sequence plays now, and moves it on. */
export function playSequence(way: Way, sequence: Sequence, use: (way: Way, index: number) => void): void {
  const { id, count, cycles, shuffled } = sequence;
  const place = way.deps.variables.count(`place:${id}`);
  const last = cycles ? count - 1 : count;
  if (shuffled && count > MOST_SHUFFLED) {
    throw new Refusal(
      `this shuffle has more than ${MOST_SHUFFLED} elements.`,
      "Make it a shuffle of smaller shuffles.",
    );
  }
  const play = (one: Way, index: number): void => {
    if (index < last || cycles) one.set(place.id, index < last ? index + 1 : 0);
    if (shuffled && index < count) deal(one, sequence, count - index, use);
    else use(one, index);
  };
  // Halving keeps a long sequence as quick as a short one.
  const search = (one: Way, low: number, high: number): void => {
    const middle = (low + high + 1) >> 1;
    if (low === high) play(one, low);
    else
      one.when(
        compared("below", place, middle),
        (yes) => search(yes, low, middle - 1),
        (no) => search(no, middle, high),
      );
  };
  search(way, 0, last);
}

/** Draws one of the `left` elements that have not been played in this round, each as likely as the next. */
function deal(way: Way, { id, count, cycles }: Sequence, left: number, use: (way: Way, index: number) => void): void {
  const dealt = (index: number): Value & { id: string } => way.deps.variables.count(`dealt:${id}#${index + 1}`);
  const take = (one: Way, index: number): void => {
    if (left > 1 || !cycles) one.set(dealt(index).id, 1);
    else for (let other = 0; other < count; other++) one.set(dealt(other).id, 0);
    use(one, index);
  };
  const built = new Map<string, Node>();
  const from = (one: Way, index: number, odds: number): void => {
    if (one.meets(built, `${index} ${odds}`)) return;
    const draw = (open: Way): void => {
      if (odds === 1) take(open, index);
      else
        open.fork(
          { op: "draw", id: `${id}#${odds}`, odds },
          (yes) => take(yes, index),
          (no) => from(no, index + 1, odds - 1),
        );
    };
    if (count - index === odds) draw(one);
    else one.fork({ op: "if", test: compared("below", dealt(index), 1) }, draw, (no) => from(no, index + 1, odds));
  };
  from(way, 0, left);
}
