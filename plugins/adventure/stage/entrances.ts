import { type Cue, type Direction, entryOf, holds, pointOf, type SceneRules } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Actor } from "./actor.ts";
import { fadeIn, fadeOut } from "./fades.ts";
import { apart, arrivalAt, wayTo } from "./places.ts";
import type { Show } from "./show.ts";

type Ctx = Adventure.CueContext;
type Placing = Cue & { type: "place" };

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
export function move(show: Show, cue: Placing, ctx: Ctx): Promise<void> | undefined {
  const { castOnStage } = show;
  const actor = castOnStage.actor(cue.who);
  const underWay = origin(actor) !== actor.scene;
  const watched = !ctx.instant && !ctx.signal.aborted && (show.veil < 1 || underWay);
  if (actor === castOnStage.hero() && !ctx.background) return moveHero(show, cue, ctx, watched);

  const scene = show.findScene();
  const from = origin(actor);
  const leaves = from === scene.id;
  if (!watched || leaves === (cue.scene === scene.id)) return void put(show, cue);
  if (leaves) {
    const path = wayOut(show, actor, cue.scene);
    return path ? walkAlong(actor, path, undefined, ctx, () => put(show, cue)) : void put(show, cue);
  }
  const entrance = comeIn(show, cue);
  return entrance && walkAlong(actor, entrance.path, entrance.face, ctx, entrance.done);
}

/** The picture goes with the one who is played: they walk out, it fades, and they walk in. */
function moveHero(show: Show, cue: Placing, ctx: Ctx, watched: boolean): Promise<void> | undefined {
  const [hero, { scenes }] = [show.castOnStage.hero(), show.deps.program];
  const [from, to] = [scenes.get(origin(hero) ?? ""), scenes.get(cue.scene ?? "")];
  const changeScene = (): void => {
    show.passage = to && { scene: to };
    show.findScene();
  };
  const linked = from && to && (exitOf(show, from, to.id) ?? exitOf(show, to, from.id));
  if (!watched || !linked || hero.scene !== show.scene?.id || from === to) {
    put(show, cue);
    return void changeScene();
  }

  let crossed = false;
  const cross = (): void => {
    if (crossed) return;
    crossed = true;
    const entrance = comeIn(show, cue);
    changeScene();
    if (entrance) hero.setOff(entrance.path, { ...entrance, kind: "cue" });
  };
  const step = (ms: number): boolean => {
    if (crossed) return fadeIn(show, ms) && !hero.walk;
    if (!hero.walk && fadeOut(show, ms)) cross();
    return false;
  };
  const finish = (): void => {
    cross();
    hero.arrive();
    show.veil = 0;
  };
  show.passage = { scene: from, leaving: true };
  if (hero.scene === to.id) cross();
  else hero.setOff(wayOut(show, hero, to.id) ?? [hero.at], { kind: "cue" });
  return show.ticker.run({ step, finish }, ctx);
}

/** The scene that someone is moved out of. A load can leave them standing on their way in, until the cue plays again. */
const origin = ({ scene, cameFrom, walk }: Actor): string | null => (walk ? scene : (cameFrom ?? scene));

function put({ castOnStage }: Show, { who, scene, spot }: Placing): void {
  const actor = castOnStage.actor(who);
  castOnStage.place(actor, scene, spot);
  castOnStage.settleIn(actor);
}

/** The spot of the exit that leads from a scene to another. One that is present comes first. */
function exitOf({ deps }: Show, scene: SceneRules, to: string | null): string | undefined {
  const exits = [...scene.exits.values()].filter((exit) => exit.to === to);
  return (exits.find(({ present }) => holds(present, deps.adventure.facts())) ?? exits[0])?.spot;
}

/** Has someone drop their pose for the way to an exit. Nothing if they are unseen, or none leads there. */
function wayOut(show: Show, actor: Actor, to: string | null): Point[] | undefined {
  const scene = show.castOnStage.sceneOf(actor) as SceneRules;
  const exit = exitOf(show, scene, to);
  if (exit === undefined || !show.castOnStage.isSeen(actor)) return undefined;
  actor.held = undefined;
  return wayTo(scene, show.deps.adventure.facts(), actor.at, pointOf(scene, exit));
}

/** Puts someone at the exit that leads back, and gives their walk from there. With no such exit they are in place at once. */
function comeIn(show: Show, cue: Placing): { path: Point[]; face: Direction; done(): void } | undefined {
  const { castOnStage, deps } = show;
  const actor = castOnStage.actor(cue.who);
  const from = origin(actor);
  const midway = from === actor.scene ? undefined : { at: actor.at, face: actor.facing };
  put(show, cue);
  const scene = castOnStage.sceneOf(actor) as SceneRules;
  if (from === null || exitOf(show, scene, from) === undefined || !castOnStage.isSeen(actor)) return undefined;
  const { at: end, facing: face, hand } = actor;
  const start = midway ?? arrivalAt(scene, entryOf(scene, from));
  const path = wayTo(scene, deps.adventure.facts(), start.at, end);
  if (apart(path.at(-1) as Point, end) > 0) path.push(end);
  actor.put(scene.id, start.at, start.face);
  const done = (): void => void Object.assign(actor, { hand, cameFrom: undefined });
  actor.cameFrom = from;
  return { path, face, done };
}
