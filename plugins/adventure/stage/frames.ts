import type { Facts, SceneRules } from "../../../src/adventure/index.ts";
import type { Model } from "../../logic/model/index.ts";
import { sameData, sameItems } from "../../screen/world/index.ts";
import type { Actor } from "./actor.ts";
import { mix } from "./colors.ts";
import { lightOf } from "./looks.ts";
import { StageCast, StageShot } from "./picture.ts";
import { StageView } from "./resources.ts";
import type { Show } from "./show.ts";
import { sidestep } from "./sidesteps.ts";
import { Targets } from "./targets.ts";
import type { Phase } from "./types.ts";

const LIGHT_MS = 350;

export function isWalking({ walk }: Actor, phase: Phase): boolean {
  return walk !== undefined && walk.elapsed < walk.ms && (walk.kind !== "errand" || phase === "idle");
}

/** Moves the show on by a frame, and publishes what is to be drawn. */
export class Frames {
  readonly #show: Show;
  readonly #targets: Targets;
  #state: Model.Json | undefined;
  #light = { from: 0, to: 0, ms: 0 };
  /** Black while the art of a scene loads that no fade led to. */
  #blank = 0;

  constructor(show: Show) {
    this.#show = show;
    this.#targets = new Targets(show);
  }

  /** `state` is the committed player tree. Returns whether anything is in motion. */
  run(ms: number, state: Model.Json): boolean {
    const show = this.#show;
    const { castOnStage, pacer, deps } = show;
    const [scene, facts, phase] = [show.findScene(), deps.adventure.facts(state), pacer.phase()];
    castOnStage.muster(scene.id, phase !== "script" && show.routines === 0);
    show.ticker.step(ms);
    for (const actor of castOnStage.onStage) {
      if (actor.walk?.kind !== "errand") actor.stride(actor.walk?.kind === "stroll" ? ms * pacer.rate : ms);
    }
    pacer.frame(ms, phase);
    sidestep(castOnStage.groundOf(scene), castOnStage.bySeniority(), ms * pacer.rate);
    show.soundtrack.frame(show.film.playing);

    const stale = show.stale || state !== this.#state;
    this.#state = state;
    show.framing.fit();
    show.scenery.frame(scene, facts, ms, stale);
    const moved = this.#shoot(scene, facts, phase, ms, stale);
    this.#cast(scene, facts, phase, ms);
    const before = deps.world.resource(StageView).scene;
    const [player, meanwhile] = [castOnStage.hero().rules.id, scene === show.cutaway];
    deps.world.setResource(StageView, { scene: scene.id, meanwhile, player, phase, errand: pacer.errand?.move });
    show.speech.publish();
    this.#targets.publish(scene, facts, stale);
    show.stale = show.cut = false;
    if (before !== scene.id) deps.core.emit("stage:scene", { scene: scene.id });
    return moved || show.ticker.busy || castOnStage.onStage.some(({ walk }) => walk);
  }

  #shoot(scene: SceneRules, facts: Facts, phase: Phase, ms: number, stale: boolean): boolean {
    const show = this.#show;
    const { camera, deps } = show;
    const subject = show.subject(scene);
    const before = deps.world.resource(StageShot);
    if (show.pacer.errand && !scene.closeUp) camera.focus = null;
    if (show.cut && !camera.steered) camera.cut(scene, subject);
    else camera.follow(scene, subject, ms * show.pacer.rate);

    const lifted = ms / Math.max(1, deps.config.fadeMs);
    // A script that fades out and ends must not leave the player in the dark.
    if (phase === "idle" && !(show.veiledByRoutine && show.routines > 0)) show.veil = Math.max(0, show.veil - lifted);
    this.#blank = show.preloader.waitsFor(scene) ? 1 : Math.max(0, this.#blank - lifted);

    const to = stale ? lightOf(deps.program, facts, scene) : this.#light.to;
    if (show.cut || to !== this.#light.to) this.#light = { from: show.cut ? to : before.light, to, ms: 0 };
    this.#light.ms = Math.min(LIGHT_MS, this.#light.ms + ms);
    deps.world.setResource(StageShot, {
      x: camera.at[0] + camera.jolt[0],
      y: camera.at[1] + camera.jolt[1],
      veil: Math.max(show.veil, this.#blank),
      light: mix(this.#light.from, to, this.#light.ms / LIGHT_MS),
    });
    return deps.world.resource(StageShot) !== before;
  }

  #cast(scene: SceneRules, facts: Facts, phase: Phase, ms: number): void {
    const { castOnStage, figures, speech, pacer, deps } = this.#show;
    const before = deps.world.resource(StageCast).figures;
    const next = castOnStage.onStage
      .flatMap((actor) => {
        const doing = { walking: isWalking(actor, phase), talking: speech.talkOf(actor.rules.id) };
        return (
          figures.of(actor, scene, facts, doing, doing.walking && actor.walk?.kind !== "cue" ? ms * pacer.rate : ms) ??
          []
        );
      })
      .map((figure, index) => (sameData(figure, before[index]) ? (before[index] ?? figure) : figure));
    if (!sameItems(next, before)) deps.world.setResource(StageCast, { figures: next });
  }
}
