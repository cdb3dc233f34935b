import { type Cue, type Direction, entryOf, holds, pointOf, type SceneRules } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Actor } from "./actor.ts";
import { apart, arrivalAt, wayTo } from "./places.ts";
import type { Show } from "./show.ts";

type Ctx = Adventure.CueContext;

/** A script's walk, which a skip takes to its end. `then` runs as it ends, so before the next cue. */
export function walkAlong(
  actor: Actor,
  path: readonly Point[],
  face: Direction | undefined,
  { signal }: Ctx,
  then: () => void,
): Promise<void> {
  return new Promise((resolve) => {
    const arrive = (): void => actor.arrive();
    const done = (): void => {
      signal.removeEventListener("abort", arrive);
      then();
      resolve();
    };
    actor.setOff(path, { kind: "cue", face, done });
    signal.addEventListener("abort", arrive);
  });
}

/** Shows a `moveTo`. Someone in sight walks out by the exit that leads there, or in by the one that leads back. */
export function move(
  show: Show,
  { who, scene: to, spot }: Cue & { type: "place" },
  ctx: Ctx,
): Promise<void> | undefined {
  const { castOnStage, deps } = show;
  const [actor, scene, facts] = [castOnStage.actor(who), show.scene as SceneRules, deps.adventure.facts()];
  const from = actor.scene;
  const put = (): void => {
    castOnStage.place(actor, to, spot);
    castOnStage.settleIn(actor);
  };
  const leaves = from === scene.id;
  const watched = !ctx.instant && !ctx.signal.aborted && !scene.closeUp && leaves !== (to === scene.id);
  const exits = [...scene.exits.values()].filter((exit) => exit.to === (leaves ? to : from));
  const exit = exits.find(({ present }) => holds(present, facts)) ?? exits[0];
  if (!watched || !exit?.spot) return void put();

  if (leaves) {
    if (!castOnStage.isSeen(actor)) return void put();
    actor.held = undefined;
    return walkAlong(actor, wayTo(scene, facts, actor.at, pointOf(scene, exit.spot)), undefined, ctx, put);
  }
  put();
  if (!castOnStage.isSeen(actor)) return undefined;
  const { at: end, facing, hand } = actor;
  const door = arrivalAt(scene, entryOf(scene, from));
  const path = wayTo(scene, facts, door.at, end);
  if (apart(path.at(-1) as Point, end) > 0) path.push(end);
  actor.put(scene.id, door.at, door.face);
  return walkAlong(actor, path, facing, ctx, () => {
    actor.hand = hand;
  });
}
