// What several scenes are built from.

import { glow } from "./effects.ts";
import { C, dark, light, mix } from "./palette.ts";
import { arch, box, clipped, type Drawing, dot, line, oval, place, ring, scatter, shape, times } from "./pen.ts";

export const LIT = [C.cream, C.gold, C.amber];

export function stones(x: number, y: number, w: number, h: number, colour: string, size = 56): Drawing {
  const [tall, across] = [size * 0.46, Math.ceil(w / size) + 1];
  const stone = (at: number): string => {
    const row = Math.floor(at / across);
    const tone = scatter(at, x) > 0.5 ? light(colour, scatter(at, 2) * 0.12) : dark(colour, scatter(at, 3) * 0.2);
    return box(x + ((at % across) - (row % 2) / 2) * size, y + row * tall, size - 3, tall - 3, tone, 5);
  };
  return clipped(`M${x} ${y}h${w}v${h}h${-w}z`, [
    box(x, y, w, h, dark(colour, 0.3)),
    times(across * Math.ceil(h / tall), stone),
    box(x, y, w, h, [`${C.ink}66`, `${C.ink}00`, `${C.ink}33`]),
  ]);
}

export function cobbles(width: number, top: number): Drawing {
  const row = (at: number): Drawing => {
    const [size, y] = [34 + at * 6, top + 7 + at * (11 + at * 1.1)];
    return times(Math.ceil(width / size) + 1, (n) =>
      oval(
        (n + (at % 2) / 2) * size + scatter(n, at) * 6,
        y,
        size * 0.44,
        4.5 + at * 0.95,
        mix(C.dusk, C.lilac, 0.08 + scatter(n, at + 9) * 0.25),
        0.8,
      ),
    );
  };
  return [
    box(-20, top, width + 40, 200, [C.dusk, C.night]),
    times(9, row),
    box(-20, top, width + 40, 150, [`${C.ink}77`, `${C.ink}00`, `${C.ink}99`]),
  ];
}

export function boards(top: number, colour: string): Drawing {
  const plank = (at: number): string => {
    const [far, near] = [(at - 13) * 56 + 640, (at - 13) * 84 + 640];
    return shape(`M${far} ${top}h54L${near + 81} 600h-81z`, dark(colour, scatter(at) * 0.25));
  };
  return [
    box(-20, top, 1320, 160, dark(colour, 0.6)),
    times(27, plank),
    box(-20, top, 1320, 50, [`${C.ink}99`, `${C.ink}00`]),
  ];
}

export function tiles(outline: string, x: number, y: number, w: number, h: number, colour: string, size = 26): Drawing {
  const [across, rows] = [Math.ceil(w / size) + 1, Math.ceil(h / (size * 0.6)) + 1];
  const tile = (at: number): string => {
    const row = rows - 1 - Math.floor(at / across);
    const tone = mix(colour, C.lilac, scatter(at, y) * 0.22);
    return oval(x + ((at % across) + (row % 2) / 2) * size, y + row * size * 0.6, size * 0.52, size * 0.55, [
      dark(tone, 0.8),
      dark(tone, 0.3),
      tone,
    ]);
  };
  return clipped(outline, [shape(outline, dark(colour)), times(across * rows, tile)]);
}

export function casement(x: number, y: number, w: number, h: number, lit = true): Drawing {
  return [
    arch(x - 6, y - 6, w + 12, h + 10, C.night),
    arch(x, y, w, h, lit ? LIT : [C.dusk, C.deep]),
    line(`M${x + w / 2} ${y}v${h}M${x} ${y + h * 0.52}h${w}`, C.night, 4),
    box(x - 10, y + h, w + 20, 8, C.violet, 3),
    lit ? glow(x + w / 2, y + h / 2, w * 2.2, 0.45) : "",
  ];
}

export function door(x: number, y: number, w: number, h: number, colour: string): Drawing {
  return [
    arch(x - 11, y - 11, w + 22, h + 11, [C.lilac, C.dusk]),
    arch(x, y, w, h, [colour, dark(colour, 0.45)]),
    times(3, (at) => line(`M${x + (w * (at + 1)) / 4} ${y + 14}V${y + h - 2}`, C.ink, 2, 0.3)),
    dot(x + w / 2, y + w / 2, w * 0.24, C.night),
    dot(x + w / 2, y + w / 2, w * 0.19, LIT),
    dot(x + w - 16, y + h * 0.6, 6, C.gold),
    box(x - 18, y + h - 4, w + 36, 12, [C.lilac, C.dusk], 4),
  ];
}

export function house(x: number, top: number, w: number, wall: string, roof: string): Drawing {
  const outline = `M${x - 26} ${top + 6}Q${x + 30} ${top - 40} ${x + 56} ${top - 104}H${x + w - 56}Q${x + w - 30} ${top - 40} ${x + w + 26} ${top + 6}z`;
  const bays = Math.round(w / 125);
  const bay = w / bays;
  const timber = dark(C.wood, 0.35);
  return [
    stones(x + 8, 240, w - 16, 216, mix(wall, C.dusk, 0.55), 44),
    box(x, top, w, 244 - top, [dark(wall, 0.55), wall, wall]),
    times(bays + 1, (at) => line(`M${x + at * bay} ${top}V242m0 -36l${at === bays ? -26 : 26} 34`, timber, 9)),
    box(x - 10, 236, w + 20, 14, timber, 3),
    box(x + 8, 250, w - 16, 30, [`${C.ink}aa`, `${C.ink}00`]),
    tiles(outline, x - 26, top - 104, w + 52, 110, roof),
    times(bays, (at) => casement(x + (at + 0.5) * bay - 21, 154, 42, 62, scatter(at, x) > 0.35)),
  ];
}

export function lantern(x: number, y: number, reach = 220): Drawing {
  const body = [
    shape("M-17 -20h34l-6 42h-22z", LIT),
    line("M-17 -20h34l-6 42h-22zM0 -20v42", C.ink, 3),
    shape("M-24 -19L0 -40L24 -19z", C.ink),
    dot(0, -42, 4, C.ink),
  ];
  return [glow(x, y, reach, 0.6), place(x, y, body), glow(x, y, 56, 0.8, C.cream)];
}

export function streetLamp(x: number): Drawing {
  return [
    glow(x, 500, 300, 0.6, C.amber, 80),
    line(`M${x} 270V455M${x - 20} 290h40`, C.ink, 8),
    arch(x - 11, 405, 22, 58, C.ink),
    lantern(x, 248, 260),
  ];
}

export function hangingLamp(x: number, y: number): Drawing {
  return [line(`M${x} -10V${y - 40}`, C.ink), glow(x, 515, 420, 0.45, C.amber, 80), lantern(x, y, 420)];
}

export function bush(x: number, y: number, r: number, colour: string = C.deep): Drawing {
  return times(16, (at) =>
    dot(x + (scatter(at, x) - 0.5) * r * 2, y - r * 0.7 + (at / 16) * r * 0.8, r * (0.28 + scatter(at, y) * 0.2), [
      mix(colour, C.teal, 0.4),
      dark(colour, 0.3),
    ]),
  );
}

export function crate(x: number, y: number, w: number, h: number, colour: string = C.tan): Drawing {
  return [
    box(x, y, w, h, [dark(colour, 0.3), dark(colour, 0.55)], 3),
    line(`M${x + 6} ${y + 6}h${w - 12}v${h - 12}h${12 - w}zl${w - 12} ${h - 12}`, dark(colour, 0.15), 9),
  ];
}

export function barrel(x: number, y: number): Drawing {
  return place(x, y, [
    shape("M-34 0q-14 -46 0 -92h68q14 46 0 92z", [C.tan, C.wood]),
    line("M-14 -90q-6 44 0 88M14 -90q6 44 0 88", C.ink, 2, 0.4),
    line("M-38 -70h76M-38 -22h76", C.night, 6),
  ]);
}

export function skyline(width: number, foot: number, colour: string, size: number, salt: number): Drawing {
  return times(Math.ceil(width / size) + 1, (at) => {
    const [x, top] = [at * size - 20, foot - size * (0.5 + scatter(at, salt) * 0.8)];
    return [
      shape(`M${x} 600V${top}l${size / 2} ${-size * 0.5}l${size / 2 + 1} ${size * 0.5}V600z`, colour),
      box(x + size * 0.7, top - size * 0.5, size * 0.13, size * 0.5, colour),
      scatter(at, salt + 1) > 0.35
        ? [
            glow(x + size / 2, top + size * 0.2, size * 0.5, 0.4),
            arch(x + size * 0.43, top + size * 0.08, size * 0.14, size * 0.22, C.gold),
          ]
        : "",
    ];
  });
}

/** The lit part of a moon, from 0 (new) to 1 (full). */
export function phase(x: number, y: number, r: number, share: number): Drawing {
  const lit = `M${x} ${y - r}a${r} ${r} 0 0 1 0 ${2 * r}a${Math.abs(share * 2 - 1) * r} ${r} 0 0 ${share > 0.5 ? 1 : 0} 0 ${-2 * r}z`;
  return [dot(x, y, r, C.dusk), share > 0 ? shape(lit, [C.cream, C.gold]) : "", ring(x, y, r, C.ink, r / 16)];
}

export const scribble = (x: number, y: number, w: number, rows: number, gap = 8): Drawing =>
  times(rows, (at) => line(`M${x} ${y + at * gap}h${w * (0.6 + scatter(at, x) * 0.4)}`, C.wood, 2, 0.7));
