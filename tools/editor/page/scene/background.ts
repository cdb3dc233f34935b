import type { Point } from "../../../../src/geometry/index.ts";
import { printed } from "../../../source-text/index.ts";
import type { Asset } from "../assets/catalogue.ts";
import { decide } from "../dialog.tsx";
import type { Editor, Session } from "../session.ts";

/** A picture wider than this is a scene that scrolls, and no screen. */
const WIDEST_VIEW = 2.4;
/** Shapes this alike are not worth a question. */
const ALIKE = 0.02;
/** Pixel art keeps to a palette. A picture of few rows is pixel art whatever its colours. */
const [PALETTE, FEW_ROWS] = [256, 240];
/** The side of the sample in which a picture's colours are counted. */
const SAMPLE = 200;

async function isPainting({ url, size: [, rows] = [0, 0] }: Asset): Promise<boolean> {
  if (rows <= FEW_ROWS) return false;
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const context = new OffscreenCanvas(SAMPLE, SAMPLE).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  return new Set(new Uint32Array(context.getImageData(0, 0, SAMPLE, SAMPLE).data.buffer)).size > PALETTE;
}

/** Sets a scene's background, after asking what a picture of that size should mean. False if the maker leaves. */
export async function chooseBackground(editor: Editor, scene: string, picture: Asset): Promise<boolean> {
  const { doors, world, change } = editor as Session;
  const from = world?.view as Point;
  const [width, height] = picture.size ?? from;
  const first = world?.scenes.every(({ painted }) => !painted);
  const chosen = { scene, art: printed(picture.key), painting: first && (await isPainting(picture)) };
  const { size: now } = doors.read("scene", { id: scene });
  const shown = (size: Point): string => size.join(" × ");
  const scrolls = width / height > WIDEST_VIEW;
  const to: Point = [scrolls ? Math.round((height * 16) / 9) : width, height];

  if (first && shown(to) !== shown(from) && width >= height) {
    const text = `This picture is ${shown([width, height])}, and the game shows ${shown(from)}. With a view of ${shown(to)}, one unit is one pixel of your art. Every shape of the game is scaled to match.`;
    const resized = await decide(
      editor,
      "Set the game's view?",
      text,
      `Set the view to ${shown(to)}`,
      `Keep ${shown(from)}`,
    );
    if (resized === undefined) return false;
    if (resized) {
      const size = scrolls || shown(now) !== shown(from) ? ([width, height] as const) : undefined;
      await change("background", { ...chosen, view: { from, to }, size });
      return true;
    }
  }
  const cover = Math.max(from[0] / width, from[1] / height);
  const size: Point = [Math.round(width * cover), Math.round(height * cover)];
  const stretched = Math.abs(width / height / (now[0] / now[1]) - 1) > ALIKE;
  const text = `This picture has another shape than the scene, which is ${shown(now)}. A scene that is larger than the view scrolls.`;
  const fitted =
    stretched &&
    (await decide(editor, "Fit the scene to it?", text, `Make the scene ${shown(size)}`, "Stretch the picture"));
  if (fitted !== undefined) await change("background", { ...chosen, size: fitted ? size : undefined });
  return fitted !== undefined;
}
