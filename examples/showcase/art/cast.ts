// The sheets of the cast, in the order of cells that figures.ts names.
import { cat, magpie, moon, mouse } from "./creatures.ts";
import { type Drawing, type Picture, place } from "./pen.ts";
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
const WALKING: Pose[] = STANDING.map((_, at) => ({ stride: (at * Math.PI) / 4 }));

function sheet(width: number, height: number, cells: readonly Drawing[], scale = 1): Picture {
  return {
    size: [width * 8, height * 2],
    scale,
    drawing: cells.map((cell, at) => place((at % 8) * width, Math.floor(at / 8) * height, cell)),
  };
}

const poses = [...STANDING, ...WALKING];
const moods = [
  ...STANDING.map((pose) => moon(pose, "out")),
  ...STANDING.slice(0, 5).map((pose) => moon(pose, "lit")),
  moon({}, "ridden"),
  moon({ mouth: 1 }, "ridden"),
];

export const CAST: Record<string, Picture> = {
  ...Object.fromEntries(Object.entries(PEOPLE).map(([who, draw]) => [`cast/${who}`, sheet(200, 300, poses.map(draw))])),
  "cast/bishop": sheet(200, 160, poses.map(cat)),
  "cast/magpie": sheet(200, 160, poses.map(magpie)),
  "cast/mouse": sheet(200, 160, poses.map(mouse), 0.6),
  "cast/moon": sheet(270, 270, moods),
};
