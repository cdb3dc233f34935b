import type { Direction } from "../../../src/adventure/index.ts";
import { COMPASS, type Hand, mirrored, turned } from "./directions.ts";
import { type Cel, type Clip, clipKey, clipOf, type Sheet } from "./sheets.ts";

export type Take = { readonly clip: Clip; readonly flip: boolean };

const known = new WeakMap<Sheet, Map<string, Take | undefined>>();

/** The clip of one pose that comes nearest to a direction, mirrored if need be. Nothing if the sheet lacks the pose. */
export function takeOf(sheet: Sheet, pose: string, facing: Direction, hand: Hand): Take | undefined {
  const takes = known.get(sheet) ?? new Map<string, Take | undefined>();
  known.set(sheet, takes);
  const key = `${pose} ${facing} ${hand}`;
  if (!takes.has(key)) takes.set(key, search(sheet, pose, facing, hand));
  return takes.get(key);
}

function search({ clips, faces }: Sheet, pose: string, facing: Direction, hand: Hand): Take | undefined {
  const named = (suffix: string, flip: boolean): Take | undefined => {
    const clip = clips.get(clipKey(pose + suffix));
    return clip && { clip, flip };
  };
  const either = (direction: Direction): Take | undefined =>
    named(direction, false) ?? named(mirrored(direction), true);
  // From up or down, the diagonal on the side that they last looked to comes before that side itself.
  const aslant =
    facing === "up" || facing === "down" ? turned(facing, (facing === "up") === (hand === "right") ? 1 : -1) : hand;
  return (
    [facing, aslant, hand].map(either).find(Boolean) ??
    named("", hand !== faces) ??
    [turned(facing, 1), turned(facing, -1), "down" as const, ...COMPASS].map(either).find(Boolean)
  );
}

/** The first of these poses that the sheet has, else `idle`, else the first frame of `walk`, else its first frame. */
export function bestTake(sheet: Sheet, poses: readonly string[], facing: Direction, hand: Hand): Take {
  for (const pose of [...poses, "idle"]) {
    const take = takeOf(sheet, pose, facing, hand);
    if (take) return take;
  }
  const walk = takeOf(sheet, "walk", facing, hand);
  return walk
    ? { ...walk, clip: clipOf(walk.clip.cels.slice(0, 1), true) }
    : { clip: sheet.still, flip: hand !== sheet.faces };
}

export function celAt({ cels, ms, loop }: Clip, elapsed: number): Cel {
  let rest = loop && Number.isFinite(elapsed) ? elapsed % ms : elapsed;
  for (const cel of cels) {
    rest -= cel.ms;
    if (rest < 0) return cel;
  }
  return cels.at(-1) as Cel;
}
