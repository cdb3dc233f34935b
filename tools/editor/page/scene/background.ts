import type { Point } from "../../../../src/geometry/index.ts";
import { decide } from "../dialog.tsx";
import type { Editor, Session } from "../session.ts";

/** A picture wider than this is a scene that scrolls, and no screen. */
const WIDEST_VIEW = 2.4;
/** Shapes this alike are not worth a question. */
const ALIKE = 0.02;

/** Sets a scene's background, after asking what a picture of that size should mean. False if the maker leaves. */
export async function chooseBackground(
  editor: Editor,
  scene: string,
  art: string,
  picture: Point | undefined,
): Promise<boolean> {
  const { doors, world, change } = editor as Session;
  const from = world?.view as Point;
  const [width, height] = picture ?? from;
  const { size: now } = doors.read("scene", { id: scene });
  const shown = (size: Point): string => size.join(" × ");
  const scrolls = width / height > WIDEST_VIEW;
  const to: Point = [scrolls ? Math.round((height * 16) / 9) : width, height];

  if (world?.scenes.every(({ painted }) => !painted) && shown(to) !== shown(from) && width >= height) {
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
      await change("background", { scene, art, view: { from, to }, size });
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
  if (fitted !== undefined) await change("background", { scene, art, size: fitted ? size : undefined });
  return fitted !== undefined;
}
