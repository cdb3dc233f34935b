import { type GlobalConfig, InkgateError } from "../../../src/kernel/index.ts";
import type { Config, Fitter, Frame, Size, ViewportData } from "./types.ts";

/** The window that a headless game is taken to have. */
export function headlessFrame({ view }: Config, { orientation, referenceSide }: GlobalConfig): Size {
  if (view && !(view.width > 0 && view.height > 0)) {
    const problem = `pluginConfigs.renderer.view is ${JSON.stringify(view)}.`;
    throw new InkgateError(problem, "Pass a size such as { width: 320, height: 180 }.");
  }
  const [short, long] = [referenceSide, Math.round((referenceSide * 16) / 9)];
  return view ?? (orientation === "portrait" ? { width: short, height: long } : { width: long, height: short });
}

const NO_INSETS = { left: 0, top: 0, right: 0, bottom: 0 };

const onPixel = (length: number, ratio: number): number => Math.max(0, Math.floor(length * ratio + 1e-6) / ratio);

/** Puts the view that a fitter chooses in the middle of what notches leave of a window. */
export function fitChosen(frame: Frame | undefined, fitter: Fitter, config: Config): ViewportData {
  const { pixelRatio = 1, safeArea: { left, top, right, bottom } = NO_INSETS } = frame ?? {};
  const window = frame && {
    width: Math.max(1, frame.width - left - right),
    height: Math.max(1, frame.height - top - bottom),
    pixelRatio,
  };
  const { width, height, scale } = fitter(window);
  const dense = scale * (config.pixelArt ? pixelRatio : Math.min(pixelRatio, config.maxPixelRatio));
  return {
    width,
    height,
    scale,
    left: window ? onPixel(left + (window.width - width * scale) / 2, pixelRatio) : 0,
    top: window ? onPixel(top + (window.height - height * scale) / 2, pixelRatio) : 0,
    resolution: Math.abs(dense - Math.round(dense)) < 1e-6 ? Math.round(dense) : dense,
    safeArea: NO_INSETS,
    orientation: width > height ? "landscape" : "portrait",
  };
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
  const [left, top] = [onPixel(spareX / 2, ratio), onPixel(spareY / 2, ratio)];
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
