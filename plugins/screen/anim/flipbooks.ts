import type { Assets } from "../assets/index.ts";
import { Sprite } from "../renderer/index.ts";
import { sameData, type World } from "../world/index.ts";
import { Frames } from "./components.ts";
import type { FrameKeys, FramesData } from "./types.ts";

type Reel = Pick<FramesData, "keys" | "fps"> & { loop?: boolean; durations?: readonly number[] };

/** Shows the picture that is due `ms` into a reel. */
export function showFrame(world: World.Api, entity: World.Entity, reel: Reel, ms: number): void {
  const { keys, fps, loop, durations = [] } = reel;
  const lengthOf = (index: number): number => durations[index] ?? 1000 / fps;
  // Frames of a sixtieth of a second do not add up exactly.
  let left = ms + 1e-6;
  if (loop) left %= keys.reduce<number>((total, _, index) => total + lengthOf(index), 0);
  let index = 0;
  while (index < keys.length - 1 && left >= lengthOf(index)) left -= lengthOf(index++);
  const key = keys[index];
  if (key !== undefined) world.set(entity, Sprite, typeof key === "number" ? { frame: key } : { texture: key });
}

/** Starts every picture loading, or each would blink on its first showing. */
export function loadFrames(assets: Assets.Api, keys: FrameKeys): void {
  for (const key of keys) if (typeof key === "string" && assets.has(key)) assets.image(key);
}

/** Plays the `Frames` components. It returns what to call on each frame. */
export function createFlipbooks(
  world: World.Api,
  assets: Assets.Api,
): (deltaMs: number, reduced: () => boolean) => void {
  const books = new Map<World.Entity, { reel: FramesData; ms: number }>();
  world.onChange(Frames, (entity, reel) => {
    const book = books.get(entity);
    if (!reel) books.delete(entity);
    else if (book && sameData(book.reel.keys, reel.keys)) book.reel = reel;
    else {
      books.set(entity, { reel, ms: 0 });
      loadFrames(assets, reel.keys);
    }
  });
  assets.keep(() => [...books.values()].flatMap(({ reel }) => reel.keys.filter((key) => typeof key === "string")));
  return (deltaMs, reduced) => {
    for (const [entity, book] of books) {
      const { playing, loop, essential } = book.reel;
      if (playing && !(loop && !essential && reduced())) book.ms += deltaMs;
      showFrame(world, entity, book.reel, book.ms);
    }
  };
}
