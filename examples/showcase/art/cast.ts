// The sheets of the cast, in the order of cells that figures.ts names, and their portraits.
import { COLUMNS, FIGURES, MOODS } from "../figures.ts";
import { cat, magpie, moon, mouse } from "./creatures.ts";
import { glow } from "./effects.ts";
import { C, dark, mix } from "./palette.ts";
import { box, type Drawing, line, type Picture, place } from "./pen.ts";
import { PEOPLE, type Pose } from "./people.ts";

const STANDING: Pose[] = [
  {},
  { breath: 1 },
  { blink: true },
  { mouth: 1, arm: 0.3 },
  { mouth: 0.4, arm: 0.45 },
  { arm: 0.35 },
  { arm: 0.6 },
  { arm: 1, breath: 1 },
];
const POSES: Pose[] = [
  ...STANDING,
  ...[0, 1, 2, 3].map((habit) => ({ habit })),
  ...MOODS.flatMap((mood) => [
    { mood, mouth: 1, arm: mood === "worried" ? 0.2 : 0.65 },
    { mood, arm: mood === "worried" ? 0.1 : 0.45 },
  ]),
  ...STANDING.map((_, at) => ({ stride: (at * Math.PI) / 4 })),
  ...[0.3, 1, -0.5, -1].map((stretch) => ({ stretch })),
];
const SHINING: Drawing[] = [
  ...STANDING.slice(0, 4).map((pose) => moon(pose, "lit")),
  moon({}, "ridden"),
  moon({ mouth: 1 }, "ridden"),
];

/** How each is drawn, the size of their cell, and the middle and width of their face in it. */
type Model = { draw(pose: Pose): Drawing; cell: [number, number]; face: [number, number, number]; scale?: number };
const person = (draw: Model["draw"], y: number, width: number): Model => ({
  draw,
  cell: [200, 300],
  face: [106, y, width],
});

const MODELS: Record<keyof typeof FIGURES, Model> = {
  wren: person(PEOPLE.wren, 100, 140),
  sergeant: person(PEOPLE.sergeant, 76, 124),
  crumb: person(PEOPLE.crumb, 90, 128),
  barnacle: person(PEOPLE.barnacle, 92, 132),
  quill: person(PEOPLE.quill, 66, 106),
  parallax: person(PEOPLE.parallax, 80, 136),
  bishop: { draw: cat, cell: [200, 160], face: [138, 60, 104] },
  magpie: { draw: magpie, cell: [200, 160], face: [138, 56, 100] },
  mouse: { draw: mouse, cell: [200, 160], face: [108, 64, 120], scale: 0.6 },
  moon: { draw: (pose) => moon(pose, "out"), cell: [270, 270], face: [140, 135, 170] },
};

function sheet(who: keyof typeof FIGURES): Picture {
  const { draw, cell, scale = 1 } = MODELS[who];
  const [[width, height], { rows }] = [cell, FIGURES[who]];
  const cells =
    who === "moon" ? [...POSES.slice(0, 18).map(draw), ...SHINING] : POSES.slice(0, rows * COLUMNS).map(draw);
  return {
    size: [width * COLUMNS, height * rows],
    scale,
    // The heroes are in the first download. Only the Moon has a glow, which would show bands.
    ...(who !== "moon" && { quality: [62, 20] }),
    drawing: cells.map((one, at) => place((at % COLUMNS) * width, Math.floor(at / COLUMNS) * height, one)),
  };
}

const BACKDROPS = { default: C.violet, glad: C.teal, cross: C.brick, worried: C.blue };

/** A JPEG, since a small WebP would be packed into a far larger PNG. */
function portrait(figure: Drawing, [x, y, width]: Model["face"], colour: string): Picture {
  const drawing = [
    box(0, 0, 192, 192, [dark(colour), colour]),
    glow(96, 96, 130, 0.8, mix(colour, C.cream, 0.5)),
    place(96, 96, place(-x, -y, figure), 192 / width),
    [line("M0 0h192v192H0z", C.brass, 10), line("M6 6h180v180H6z", C.ink, 2)],
  ];
  return { size: [192, 192], format: "jpeg", drawing };
}

const everyone = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

export const CAST: Record<string, Picture> = Object.fromEntries(everyone.map((who) => [`cast/${who}`, sheet(who)]));

export const FACES: Record<string, Picture> = Object.fromEntries([
  ...everyone.flatMap((who) => {
    const { draw, face } = MODELS[who];
    return [undefined, ...FIGURES[who].moods].map((mood) => [
      `faces/${who}-${mood ?? "default"}`,
      portrait(draw(mood ? { mood, mouth: mood === "worried" ? 0 : 0.6 } : {}), face, BACKDROPS[mood ?? "default"]),
    ]);
  }),
  ["faces/moon-lit", portrait(moon({ mood: "glad" }, "lit"), MODELS.moon.face, C.blue)],
]);
