import type { Program } from "../../../src/adventure/index.ts";
import type { Renderer } from "../../screen/renderer/index.ts";
import type { Stage } from "../stage/index.ts";
import { adopt } from "./adopt.ts";
import { bandsOf, presetOf, SIDES } from "./layout.ts";
import { designedRoom, LINE, type Metrics, metricsOf, toViewUnits } from "./look.ts";
import type { Box, Config, Layout, Room, Shape } from "./types.ts";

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

export function planFor(program: Program, config: Config, words: Lettering, window: Renderer.Window | undefined): Plan {
  const [preset, designed, [sceneWidth, sceneHeight]] = [presetOf(config), metricsOf(program), program.view];
  const design = preset(program, designedRoom(program));
  const [usual, asked] = [bandsOf(design.bands), bandsOf(config.bands ?? design.bands)];
  const extra = sides((side) => Math.max(0, asked[side] - usual[side]));
  const leastUnit = LEAST_UNIT[designed.pixelArt ? "pixel" : "smooth"];
  const lettered = { ...designedRoom(program), ...words, line: LINE * words.textSize };

  function whole(scale: number, leastShare = 0): number {
    const ratio = window?.pixelRatio ?? 1;
    const snapped = Math.floor(scale * ratio + 0.005) / ratio;
    return designed.pixelArt && snapped > 0 && snapped >= scale * leastShare ? snapped : scale;
  }

  function mover(bands: Stage.Bands, shape: Shape): Plan["move"] {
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

  /** The bands stand around the scene, and the whole is letterboxed. */
  function banded(unit: number, scale: number | undefined): Plan {
    const tap = scale ? (LEAST_TAP + TAP_SLACK.wide) / (scale * unit) : 0;
    const layout = preset(program, { ...lettered, tap, width: sceneWidth / unit, height: sceneHeight / unit });
    const grown = bandsOf(layout.bands);
    const wanted = sides((side) => asked[side] + (asked[side] < usual[side] ? 0 : grown[side] - usual[side]));
    const metrics = metricsAt("wide", unit, scale);
    const bands = sides((side) => toViewUnits(wanted[side], metrics));
    const [width, height] = [bands.left + sceneWidth + bands.right, bands.top + sceneHeight + bands.bottom];
    const fitted = window ? whole(Math.min(window.width / width, window.height / height)) : 1;
    return { width, height, scale: fitted, metrics, bands, layout, move: mover(wanted, "wide") };
  }

  function metricsAt(shape: Shape, unit: number, scale: number | undefined): Metrics {
    const [tap, leastText] = scale ? [Math.ceil(LEAST_TAP / scale), LEAST_TEXT / scale] : [0, 0];
    return { ...designed, shape, unit, tap, leastText };
  }

  /** The view is the whole window, and the preset shares it out. */
  function filling(shape: Shape, { width, height }: Renderer.Size): Plan {
    const roomy = shape === "portrait" ? Math.min(width / 200, height / 340) : 0;
    const pixels = Math.max(leastUnit, designed.pixelArt ? Math.floor(roomy) : roomy);
    const [across, down] = [extra.left + extra.right, extra.top + extra.bottom];
    const scaleIn = (wide: number, tall: number): number => {
      const fitted = Math.min(Math.max(1, wide - across) / sceneWidth, Math.max(1, tall - down) / sceneHeight);
      return whole(fitted * pixels, LEAST_WHOLE_SHARE);
    };
    const room: Room = {
      ...lettered,
      shape,
      width: width / pixels,
      height: height / pixels,
      tap: (LEAST_TAP + TAP_SLACK[shape]) / pixels,
      sceneIn(wide, tall) {
        const share = scaleIn(wide, tall) / pixels;
        return { width: sceneWidth * share + across, height: sceneHeight * share + down };
      },
    };
    const own = preset(program, room);
    const adopted = own.shape === shape ? undefined : adopt(program, room, design);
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
    const move = mover(inUnits, shape);
    return {
      ...view,
      scale,
      bands,
      move,
      layout: adopted?.finish(move) ?? own,
      metrics: metricsAt(shape, unit, scale),
    };
  }

  let plan = banded(designed.unit, undefined);
  const shape = window && shapeOf(window);
  if (!window || !shape) return plan;
  if (shape !== "wide") return filling(shape, window);
  // Larger controls leave less for the scene, which makes a view unit smaller. A few rounds settle that.
  // Larger text must not shrink with it, so that keeps the unit that text of the usual size has.
  const usualPlan = words.textSize > 1 && planFor(program, config, usualSized(words), window);
  const pixels = usualPlan ? usualPlan.metrics.unit * usualPlan.scale : leastUnit;
  for (let round = 0; round < 8; round++) plan = banded(Math.max(designed.unit, pixels / plan.scale), plan.scale);
  return plan;
}

function usualSized({ textSize, verbWidth, heroWidth }: Lettering): Lettering {
  return { textSize: 1, verbWidth: verbWidth / textSize, heroWidth: heroWidth / textSize };
}

function sides(length: (side: keyof Stage.Bands) => number): Stage.Bands {
  return { left: length("left"), top: length("top"), right: length("right"), bottom: length("bottom") };
}
