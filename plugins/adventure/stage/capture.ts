import * as v from "valibot";
import { DIRECTIONS, point } from "../../../src/adventure/index.ts";
import type { Json } from "../../../src/kernel/index.ts";
import { both } from "./camera.ts";
import { standsIn } from "./cast-on-stage.ts";
import { handOf } from "./directions.ts";
import { wayTo } from "./places.ts";
import { StageView } from "./resources.ts";
import type { Show } from "./show.ts";
import { keepOnFloor } from "./spots.ts";

const text = v.fallback(v.nullable(v.string()), null);
const standing = v.object({
  scene: v.string(),
  at: point,
  facing: v.picklist(DIRECTIONS),
  hand: v.picklist(["left", "right"]),
  pose: text,
  aside: v.optional(point, [0, 0]),
});
const ids = v.fallback(v.array(v.string()), []);
const order = v.union([
  point,
  v.object({ intent: v.string(), payload: v.object({ target: v.string(), item: v.exactOptional(v.string()) }) }),
]);
const captured = v.object({
  scene: text,
  cast: v.fallback(v.record(v.string(), v.fallback(v.nullable(standing), null)), {}),
  lagging: ids,
  cameFrom: v.fallback(v.record(v.string(), v.string()), {}),
  focus: v.fallback(v.nullable(point), null),
  veil: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0),
  gathered: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
  errand: v.fallback(v.nullable(v.object({ order, hurried: v.boolean() })), null),
  music: text,
  theme: text,
});

/** Only those who differ from the rules are listed. A load plays cues again but no stroll, so whoever strolls is put at the end of it. */
export function capture(show: Show): Json {
  const { castOnStage, camera, pacer, deps } = show;
  if (!show.scene) return null;
  const scripted = pacer.phase() === "script";
  const [actors, facts] = [[...castOnStage.actors.values()], deps.adventure.facts()];
  // The rules have moved these already, and the cue that shows it has yet to end.
  const awaited = scripted || show.routines > 0;
  const lagging = actors.filter(({ rules, scene }) => awaited && scene !== standsIn(deps.program, rules, facts));
  const arriving = actors.flatMap(({ rules, cameFrom }) => (cameFrom === undefined ? [] : [[rules.id, cameFrom]]));
  const listed = actors.filter((actor) => actor.scene !== null && (actor.stirred || lagging.includes(actor)));
  const cast = listed.map(({ rules, scene, at, aside, goal, walk, facing, hand, held }) => {
    const replayed = walk?.kind === "cue";
    const last = replayed ? undefined : walk?.face;
    const bearing = { facing: last ?? facing, hand: (last && handOf(last)) ?? hand };
    const swerve = walk && walk.kind !== "stroll" && { aside: [...aside] };
    return [rules.id, { scene, at: [...(replayed ? at : goal)], ...bearing, pose: held ?? null, ...swerve }];
  });
  return {
    scene: show.scene.id,
    cast: Object.fromEntries(cast),
    ...(lagging.length > 0 && { lagging: lagging.map(({ rules }) => rules.id) }),
    ...(arriving.length > 0 && { cameFrom: Object.fromEntries(arriving) }),
    focus: camera.focus && [...camera.focus],
    veil: scripted ? show.veil : 0,
    gathered: pacer.gathered,
    errand: pacer.errand?.live ? { order: pacer.errand.order as Json, hurried: pacer.errand.hurried } : null,
    music: show.soundtrack.music,
    theme: deps.world.resource(StageView).theme ?? null,
  };
}

export function resume(show: Show, json: Json): void {
  const { castOnStage, camera, pacer, deps } = show;
  const parsed = v.safeParse(captured, json);
  if (!parsed.success) {
    show.reset();
    return;
  }
  const { cast, lagging, cameFrom, focus, veil, gathered, errand, music, theme } = parsed.output;
  const facts = deps.adventure.facts();
  show.findScene();
  pacer.reset();
  for (const id of lagging) {
    if (!cast[id] && deps.program.cast.has(id)) castOnStage.place(castOnStage.actor(id), null, null);
  }
  for (const [id, stood] of Object.entries(cast)) {
    const [rules, where] = [deps.program.cast.get(id), deps.program.scenes.get(stood?.scene ?? "")];
    if (!stood || !rules || !where) continue;
    const astray = standsIn(deps.program, rules, facts) !== where.id;
    if (astray && !lagging.includes(id) && !Object.hasOwn(cameFrom, id)) continue;
    const actor = castOnStage.actor(id);
    if (astray && actor === castOnStage.hero()) show.passage = { scene: where };
    const { walk, goal } = actor;
    const inside = both((axis) => Math.max(0, Math.min(where.size[axis], stood.at[axis])));
    // A cue that is walking them already goes on from the saved point, and still ends its beat.
    actor.walk = undefined;
    actor.put(where.id, inside, stood.facing);
    actor.hand = stood.hand;
    actor.aside = stood.aside;
    if (Object.hasOwn(cameFrom, id)) actor.cameFrom = cameFrom[id];
    actor.held = stood.pose ?? undefined;
    if (walk?.kind === "cue") actor.setOff(wayTo(where, facts, actor.at, goal), walk);
  }
  const scene = show.findScene();
  if (pacer.phase() === "idle") keepOnFloor(castOnStage.hero(), scene, facts);
  if (parsed.output.scene === scene.id) {
    camera.focus = focus;
    show.veil = veil;
    show.soundtrack.music = music;
  }
  pacer.gathered = gathered;
  if (errand && parsed.output.scene === scene.id) pacer.goOn(errand.order, errand.hurried);
  deps.world.setResource(StageView, { theme: theme ?? deps.program.spec.theme });
  show.stale = show.cut = true;
}
