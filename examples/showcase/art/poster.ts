// The title screen. Its middle is left clear for the title and the buttons.
import { cat, moon } from "./creatures.ts";
import { C, mix } from "./palette.ts";
import { skyline, tiles } from "./parts.ts";
import { box, byHand, type Drawing, glow, place, times } from "./pen.ts";
import { PEOPLE } from "./people.ts";
import { sky } from "./town.ts";

export const poster: Drawing = [
  place(-260, 0, sky, 1.4),
  glow(1090, 440, 520, 0.5, C.cream),
  `<g transform="translate(1333 190) scale(-1.8 1.8)">${place(0, 0, moon({}, "lit"))}</g>`,
  byHand([
    place(0, 150, [skyline(1280, 430, C.dusk, 56, 2), skyline(1280, 510, mix(C.night, C.dusk, 0.3), 90, 8)]),
    tiles("M-20 660H1300V760H-20z", -20, 660, 1320, 100, C.blue, 48),
    times(23, (at) => box(at * 58 - 20, 652, 56, 26, [C.rose, C.brick, C.wood], 9)),
  ]),
  place(40, 350, PEOPLE.wren?.({ arm: 1 }) ?? "", 1.1),
  place(220, 528, cat({}), 0.9),
];
