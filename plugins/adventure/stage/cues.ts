import type { Cue, Place, SceneRules } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import type { Adventure } from "../rules/index.ts";
import type { Actor } from "./actor.ts";
import { both } from "./camera.ts";
import { heading, isDirection } from "./directions.ts";
import { move, walkAlong } from "./entrances.ts";
import { fadeIn, fadeMsOf, fadeOut, isCalm } from "./fades.ts";
import { apart, type Destination, findPlace, wayTo } from "./places.ts";
import { StageView } from "./resources.ts";
import type { Show } from "./show.ts";

type Ctx = Adventure.CueContext;
type Shown = Promise<unknown> | undefined;
type CueOf<Type extends Cue["type"]> = Cue & { readonly type: Type };

const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

/** Shows a cue. One that is skipped or cut short leaves everything as it would have at its end. */
export function present(show: Show, cue: Cue, ctx: Ctx): Shown {
  const shown = start(show, cue, ctx);
  if (!shown || !ctx.background) return shown;
  show.routines += 1;
  return shown.then(() => {
    show.routines -= 1;
  });
}

function start(show: Show, cue: Cue, ctx: Ctx): Shown {
  const { castOnStage, ticker, deps } = show;
  if (cue.type === "meanwhile") return cutAway(show, cue, ctx);
  // A map stays on show until the trip that it leads to has faded out.
  if (cue.type === "closeUp" && cue.onward) show.lingering = show.scene;
  else if (cue.type !== "leave" && !ctx.background) show.lingering = undefined;
  if (/^(walk|face|place)$/.test(cue.type) && "who" in cue && cue.who === castOnStage.addressed)
    castOnStage.addressed = undefined;
  // The rules have them in the next scene already, so this comes before the stage follows the rules.
  if (cue.type === "place") return move(show, cue, ctx);
  const scene = show.findScene();
  switch (cue.type) {
    case "say":
    case "narrate":
    case "flash": {
      const where = cue.who === null ? null : castOnStage.actor(cue.who).scene;
      if (where === scene.id) show.speaker = cue.who ?? undefined;
      const heard = where === null || where === scene.id || (scene.closeUp && where === castOnStage.hero().scene);
      return ctx.background && !heard ? undefined : show.speech.say(cue, ctx);
    }
    case "walk":
      return walk(show, cue, ctx);
    case "face":
      return void face(show, cue);
    case "pose":
      return pose(show, cue, ctx);
    case "animate": {
      if (ctx.instant) return undefined;
      const { ms, end } = show.scenery.animate(scene, cue.thing, cue.clip);
      return ticker.over(ms, ctx, (progress) => progress === 1 && end());
    }
    case "wait":
      return ticker.over(cue.ms, ctx);
    case "sound":
      return void (ctx.instant || show.soundtrack.audio?.play(cue.key));
    case "music":
      return void show.soundtrack.playMusic(cue.key);
    case "theme":
      return void deps.world.setResource(StageView, { theme: cue.theme });
    case "fade":
      return fade(show, cue.to === "out" ? 1 : 0, cue.ms, ctx);
    case "leave":
      return fade(show, 1, fadeMsOf(show) * (1 - show.veil), ctx);
    case "arrive":
      castOnStage.enter(scene, cue.from, cue.spot);
      return arrive(show, ctx);
    case "pan":
      return pan(show, cue, ctx);
    case "shake":
      return ticker.over(cue.ms, ctx, (progress) => {
        const reach = isCalm(show) ? 0 : cue.strength * (1 - progress);
        const turn = (progress * cue.ms) / 14;
        show.camera.jolt = reach === 0 ? [0, 0] : [reach * Math.sin(turn), reach * Math.cos(turn * 1.7)];
      });
    case "video":
      return show.film.play(cue.key, ctx);
    case "end":
    case "signal":
    case "closeUp":
      return undefined;
  }
}

/** A name that the scene lacks is passed over: a shared script can run in any scene. */
function locate({ castOnStage, deps }: Show, scene: SceneRules | undefined, place: Place): Destination | undefined {
  const found = scene && findPlace(scene, place, deps.program.view, castOnStage.locator(scene.id));
  if (scene && !found) deps.core.log.warn(`stage: there is no "${place}" in the scene "${scene.id}"`);
  return found;
}

/** The scene in which someone can walk and turn. A hero who looks at a close-up stands still. */
function groundOf({ castOnStage }: Show, actor: Actor): SceneRules | undefined {
  return actor === castOnStage.hero() && castOnStage.playerScene()?.closeUp ? undefined : castOnStage.sceneOf(actor);
}

function walk(show: Show, { who, to }: CueOf<"walk">, ctx: Ctx): Shown {
  const { castOnStage, deps } = show;
  const actor = castOnStage.actor(who);
  const scene = groundOf(show, actor);
  const destination = locate(show, scene, to);
  if (!scene || !destination) return undefined;
  let path = wayTo(scene, deps.adventure.facts(), actor.at, destination.at);
  // The rules take a hero to a named spot whatever the floor says.
  const forced = typeof to === "string" && scene.zones && scene.spots.has(to);
  if (forced && apart(path.at(-1) as Point, destination.at) > 0.01) path.push(destination.at);
  const unseen = ctx.instant || scene !== show.scene;
  const wanted = path.at(-1) as Point;
  const end = castOnStage.takePlace(actor, wanted, { instant: unseen, insists: !ctx.background });
  if (end !== wanted) path = wayTo(scene, deps.adventure.facts(), actor.at, end);
  const face = destination.face ?? (destination.towards && heading(end, destination.towards));
  castOnStage.lead(actor, end, unseen);
  if (unseen) {
    actor.setOff(path, { kind: "cue", face });
    return void actor.arrive();
  }
  return walkAlong(actor, path, face, ctx, () => {
    // A hero who made room is there by now, so that their next walk takes as long as after a skip.
    if (castOnStage.hero().walk?.kind === "stroll" && !ctx.background) castOnStage.hero().arrive();
  });
}

function face(show: Show, { who, towards }: CueOf<"face">): void {
  const actor = show.castOnStage.actor(who);
  if (actor.walk?.kind === "stroll") actor.arrive();
  const destination = isDirection(towards) ? undefined : locate(show, groundOf(show, actor), towards);
  if (destination) actor.lookAt(destination.towards ?? destination.at);
  else if (isDirection(towards)) actor.turn(towards);
}

function pose(show: Show, { who, pose, hold }: CueOf<"pose">, ctx: Ctx): Shown {
  const actor = show.castOnStage.actor(who);
  if (hold) {
    actor.held = pose === "idle" ? undefined : pose;
    actor.stirred = true;
  }
  if (hold || ctx.instant || !show.scene || actor.scene !== show.scene.id) return undefined;
  const acting = { pose };
  actor.acting = acting;
  return show.ticker.over(show.figures.msOf(actor, show.scene, pose), ctx, (progress) => {
    if (progress === 1 && actor.acting === acting) actor.acting = undefined;
  });
}

function fade(show: Show, to: number, ms: number, ctx: Ctx): Shown {
  const from = show.veil;
  show.veiledByRoutine = ctx.background;
  return show.ticker.over(ms, ctx, (progress) => {
    show.veil = from + (to - from) * progress;
  });
}

function arrive(show: Show, ctx: Ctx, step = (delta: number): boolean => fadeIn(show, delta)): Shown {
  const finish = (): void => {
    show.lingering = undefined;
    show.veil = 0;
  };
  return show.ticker.run({ step, finish }, ctx);
}

/** Fades over to the scene of a `meanwhile`, or back from it. */
function cutAway(show: Show, { scene }: CueOf<"meanwhile">, ctx: Ctx): Shown {
  show.lingering = show.findScene();
  show.cutaway = show.deps.program.scenes.get(scene ?? "");
  return arrive(show, ctx, (delta) => {
    if (!show.lingering) return fadeIn(show, delta);
    if (fadeOut(show, delta)) show.lingering = undefined;
    return false;
  });
}

function pan(show: Show, { to, ms }: CueOf<"pan">, ctx: Ctx): Shown {
  const { camera } = show;
  const scene = show.findScene();
  const destination = to === null ? undefined : locate(show, scene, to);
  if (to !== null && !destination) return undefined;
  if (show.cut) camera.cut(scene, show.subject(scene));
  const from = camera.at;
  camera.focus = destination ? (destination.towards ?? destination.at) : null;
  return show.ticker.over(ms, ctx, (progress) => {
    const aim = camera.centredOn(scene, camera.focus ?? camera.above(show.subject(scene)));
    camera.at = both((axis) => from[axis] + (aim[axis] - from[axis]) * (isCalm(show) ? 1 : ease(progress)));
    camera.steered = progress < 1;
  });
}
