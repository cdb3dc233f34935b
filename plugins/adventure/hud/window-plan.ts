import type { Program } from "../../../src/adventure/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Stage } from "../stage/index.ts";
import { adopt } from "./adopt.ts";
import { bandsOf, presetOf, SIDES } from "./layout.ts";
import { designedRoom, LINE, type Metrics, metricsOf, toViewUnits } from "./look.ts";
import type { Box, Config, Layout, Preset, Room, Shape } from "./types.ts";

/** How the HUD and the scene share a window. A view unit is always a unit of the scene. */
export type Plan = Renderer.Fit & {
  readonly metrics: Metrics;
  /** In view units. */
  readonly bands: Stage.Bands;
  readonly layout: Layout;
  /** Where a box that was written for the game's own view goes, so that it stays with the scene. */
  move(box: Box): Box;
};

/** What of a `Room` goes by the player's text size and language. */
export type Lettering = Pick<Room, "verbWidth" | "heroWidth"> & { readonly textSize: number };

/** In CSS pixels: the least side of a control and the least size of text. */
const [LEAST_TAP, LEAST_TEXT] = [44, 14];
/** Boxes are rounded to view units, so a control is planned a little larger than it must be. */
const TAP_SLACK = { wide: 1, portrait: 4, landscape: 4 };
/** The fewest CSS pixels to a HUD unit. The pixel font wants a whole number. */
const LEAST_UNIT = { pixel: 2, smooth: 2.15 };
/** A phone has no room to spare: pixel art is scaled by whole numbers only while that keeps this much of its size. */
const LEAST_WHOLE_SHARE = 0.86;

/** Nothing for a window that is smaller than any phone, such as a preview. It shows the whole design, scaled down. */
function shapeOf({ width, height }: Renderer.Size): Shape | undefined {
  if (Math.min(width, height) < 240 || Math.max(width, height) < 480) return undefined;
  if (height > width * 1.1) return "portrait";
  return height < 520 && width > height * 1.5 ? "landscape" : "wide";
}

/** A game's HUD as it was written, for the game's own view, and what the player's text makes of that. */
type Design = {
  readonly program: Program;
  readonly preset: Preset;
  readonly metrics: Metrics;
  readonly layout: Layout;
  readonly room: Room;
  /** In HUD units: the preset's bands, the config's, and what those add to these. */
  readonly usual: Stage.Bands;
  readonly asked: Stage.Bands;
  readonly extra: Stage.Bands;
};

export function planFor(program: Program, config: Config, words: Lettering, window: Renderer.Window | undefined): Plan {
  const design = designOf(program, config, words);
  const shape = window && shapeOf(window);
  if (window && shape && shape !== "wide") return filling(design, shape, window);
  const { unit } = design.metrics;
  let plan = banded(design, window, unit, undefined);
  if (!shape) return plan;
  // Larger text must not shrink with the scene, so it keeps the unit that text of the usual size has.
  const usualPlan = words.textSize > 1 && planFor(program, config, usualSized(words), window);
  const pixels = usualPlan ? usualPlan.metrics.unit * usualPlan.scale : leastUnitOf(design);
  // Larger controls leave less for the scene, which makes a view unit smaller. A few rounds settle that.
  for (let round = 0; round < 8; round++)
    plan = banded(design, window, Math.max(unit, pixels / plan.scale), plan.scale);
  return plan;
}

function designOf(program: Program, config: Config, words: Lettering): Design {
  const [preset, room] = [presetOf(config), designedRoom(program)];
  const layout = preset(program, room);
  const [usual, asked] = [bandsOf(layout.bands), bandsOf(config.bands ?? layout.bands)];
  const extra = sides((side) => Math.max(0, asked[side] - usual[side]));
  const lettered = { ...room, ...words, line: LINE * words.textSize };
  return { program, preset, layout, usual, asked, extra, metrics: metricsOf(program), room: lettered };
}

/** The bands stand around the scene, and the whole is letterboxed. */
function banded(design: Design, window: Renderer.Window | undefined, unit: number, scale: number | undefined): Plan {
  const { program, preset, room, usual, asked } = design;
  const [sceneWidth, sceneHeight] = program.view;
  const tap = scale ? (LEAST_TAP + TAP_SLACK.wide) / (scale * unit) : 0;
  const layout = preset(program, { ...room, tap, width: sceneWidth / unit, height: sceneHeight / unit });
  const grown = bandsOf(layout.bands);
  const wanted = sides((side) => asked[side] + (asked[side] < usual[side] ? 0 : grown[side] - usual[side]));
  const metrics = metricsAt(design, "wide", unit, scale);
  const bands = sides((side) => toViewUnits(wanted[side], metrics));
  const [width, height] = [bands.left + sceneWidth + bands.right, bands.top + sceneHeight + bands.bottom];
  const fitted = window ? snapped(design, window, Math.min(window.width / width, window.height / height)) : 1;
  return { width, height, scale: fitted, metrics, bands, layout, move: mover(design, wanted, "wide") };
}

/** The view is the whole window, and the preset shares it out. */
function filling(design: Design, shape: Shape, window: Renderer.Window): Plan {
  const [{ program, extra }, { width, height }] = [design, window];
  const [sceneWidth, sceneHeight] = program.view;
  const roomy = shape === "portrait" ? Math.min(width / 200, height / 340) : 0;
  const pixels = Math.max(leastUnitOf(design), design.metrics.pixelArt ? Math.floor(roomy) : roomy);
  const [across, down] = [extra.left + extra.right, extra.top + extra.bottom];
  const scaleIn = (wide: number, tall: number): number => {
    const fitted = Math.min(Math.max(1, wide - across) / sceneWidth, Math.max(1, tall - down) / sceneHeight);
    return snapped(design, window, fitted * pixels, LEAST_WHOLE_SHARE);
  };
  const room: Room = {
    ...design.room,
    shape,
    width: width / pixels,
    height: height / pixels,
    tap: (LEAST_TAP + TAP_SLACK[shape]) / pixels,
    sceneIn(wide, tall) {
      const share = scaleIn(wide, tall) / pixels;
      return { width: sceneWidth * share + across, height: sceneHeight * share + down };
    },
  };
  const own = design.preset(program, room);
  const adopted = own.shape === shape ? undefined : adopt(program, room, design.layout);
  const given = bandsOf((adopted ?? own).bands);
  const scale = scaleIn(room.width - given.left - given.right, room.height - given.top - given.bottom);
  const unit = pixels / scale;
  const view = { width: Math.floor(width / scale + 1e-6), height: Math.floor(height / scale + 1e-6) };
  const start = (before: number, after: number, spare: number): number =>
    Math.max(0, Math.min(spare, Math.round((spare + (before - after) * unit) / 2)));
  const left = start(given.left + extra.left, given.right + extra.right, view.width - sceneWidth);
  const top = start(given.top + extra.top, given.bottom + extra.bottom, view.height - sceneHeight);
  const [right, bottom] = [view.width - left - sceneWidth, view.height - top - sceneHeight];
  const bands = { left, top, right: Math.max(0, right), bottom: Math.max(0, bottom) };
  const inUnits = sides((side) => bands[side] / unit);
  const [move, metrics] = [mover(design, inUnits, shape), metricsAt(design, shape, unit, scale)];
  return { ...view, scale, bands, move, metrics, layout: adopted?.finish(move) ?? own };
}

const leastUnitOf = ({ metrics }: Design): number => LEAST_UNIT[metrics.pixelArt ? "pixel" : "smooth"];

/** Pixel art is scaled by whole device pixels, unless that keeps less than a share of its size. */
function snapped({ metrics }: Design, { pixelRatio = 1 }: Renderer.Window, scale: number, leastShare = 0): number {
  const whole = Math.floor(scale * pixelRatio + 0.005) / pixelRatio;
  return metrics.pixelArt && whole > 0 && whole >= scale * leastShare ? whole : scale;
}

function metricsAt({ metrics }: Design, shape: Shape, unit: number, scale: number | undefined): Metrics {
  const [tap, leastText] = scale ? [Math.ceil(LEAST_TAP / scale), LEAST_TEXT / scale] : [0, 0];
  return { ...metrics, shape, unit, tap, leastText };
}

function mover({ asked, usual, extra }: Design, bands: Stage.Bands, shape: Shape): Plan["move"] {
  return (box) => {
    const pinned: Box = {
      ...(box.right === undefined && { left: 0 }),
      ...(box.bottom === undefined && { top: 0 }),
      ...box,
    };
    const moved = SIDES.flatMap((side) => {
      const [offset, band] = [pinned[side], Math.min(asked[side], usual[side])];
      if (offset === undefined || (shape === "wide" && offset < band)) return [];
      return [[side, bands[side] - extra[side] + Math.max(0, offset - band)]];
    });
    return { ...pinned, ...Object.fromEntries(moved) };
  };
}

function usualSized({ textSize, verbWidth, heroWidth }: Lettering): Lettering {
  return { textSize: 1, verbWidth: verbWidth / textSize, heroWidth: heroWidth / textSize };
}

function sides(length: (side: keyof Stage.Bands) => number): Stage.Bands {
  return { left: length("left"), top: length("top"), right: length("right"), bottom: length("bottom") };
}
