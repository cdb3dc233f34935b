import { type GlobalConfig, InkgateError } from "../../../src/kernel/index.ts";
import type { Config, Frame, Size, ViewportData } from "./types.ts";

/** The window that a headless game is taken to have. */
export function headlessFrame({ view }: Config, { orientation, referenceSide }: GlobalConfig): Size {
  if (view && !(view.width > 0 && view.height > 0)) {
    const problem = `pluginConfigs.renderer.view is ${JSON.stringify(view)}.`;
    throw new InkgateError(problem, "Pass a size such as { width: 320, height: 180 }.");
  }
  const [short, long] = [referenceSide, Math.round((referenceSide * 16) / 9)];
  return view ?? (orientation === "portrait" ? { width: short, height: long } : { width: long, height: short });
}

/** Fits the view into a window, with its edges on whole device pixels. */
export function fitView(frame: Frame, config: Config, referenceSide: number): ViewportData {
  const ratio = frame.pixelRatio ?? 1;
  const room = { width: Math.max(1, frame.width), height: Math.max(1, frame.height) };
  const { view, pixelArt } = config;
  const fitted = view
    ? Math.min(room.width / view.width, room.height / view.height)
    : Math.min(room.width, room.height) / referenceSide;
  // Sizes in CSS pixels come rounded, which must not cost a whole step.
  const whole = Math.floor(fitted * ratio + 0.005);
  const scale = pixelArt && whole >= 1 ? whole / ratio : fitted;
  const { width, height } = view ?? { width: room.width / scale, height: room.height / scale };
  const [spareX, spareY] = [room.width - width * scale, room.height - height * scale];
  const margin = (spare: number): number => Math.max(0, Math.floor((spare / 2) * ratio + 1e-6) / ratio);
  const [left, top] = [margin(spareX), margin(spareY)];
  const inset = (reach: number | undefined, bar: number): number => (reach ? Math.max(0, reach - bar) / scale : 0);
  return {
    width,
    height,
    scale,
    left,
    top,
    resolution: pixelArt && whole >= 1 ? whole : scale * Math.min(ratio, config.maxPixelRatio),
    safeArea: {
      left: inset(frame.safeArea?.left, left),
      top: inset(frame.safeArea?.top, top),
      right: inset(frame.safeArea?.right, spareX - left),
      bottom: inset(frame.safeArea?.bottom, spareY - top),
    },
    orientation: width > height ? "landscape" : "portrait",
  };
}
