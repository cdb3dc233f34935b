// A keypad with no hand-written flow: a close-up whose keys are things, and a counter of the right keys in a row.
import { type Area, back, defineWorld, flash, not, type Script, upTo, when } from "inkgate/adventure";

const { game, scene, v, go, end } = defineWorld({
  scenes: ["office", "pad"],
  endings: ["opened"],
  cast: { ida: { name: "Ida", in: "office" } },
  vars: { right: upTo(3), open: false },
});

const CODE = [3, 1, 4];

const press = (digit: number): Script => [
  flash("Beep."),
  when(v.right.is(CODE.indexOf(digit)), v.right.add(1)).else(v.right.set(digit === CODE[0] ? 1 : 0)),
  when(v.right.is(CODE.length), v.open.set(true), back(), "Click."),
];

const keys = [1, 2, 3, 4, 5, 6].map((digit, index) => {
  const at: Area = [106 + (index % 3) * 38, 46 + Math.floor(index / 3) * 44, 32, 32];
  return [`key${digit}`, { name: `${digit}`, at, use: press(digit) }];
});

const pad = scene("pad", {
  title: "The keypad",
  closeUp: true,
  enter: v.right.set(0),
  things: Object.fromEntries(keys),
});

const office = scene("office", {
  title: "The office",
  things: {
    poster: { at: [60, 50, 30, 40], look: "The first three digits of pi, circled in red." },
    keypad: { at: [184, 84, 12, 16], use: { if: not(v.open), do: go("pad") } },
    safe: { at: [214, 76, 40, 50], use: when(v.open, end("opened", "The plans are inside.")).else("Locked.") },
  },
});

export default game({ id: "keypad", title: "Easy as Pi", player: "ida", scenes: { office, pad } });
