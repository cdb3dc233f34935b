import type { SceneRules } from "../../../src/adventure/index.ts";
import { Camera } from "./camera.ts";
import { CastOnStage } from "./cast-on-stage.ts";
import type { Deps } from "./deps.ts";
import { Figures } from "./figures.ts";
import { Framing } from "./framing.ts";
import { headroomOf } from "./headroom.ts";
import { Pacer } from "./pacer.ts";
import { StageCast } from "./picture.ts";
import { Preloader } from "./preloader.ts";
import { StageView } from "./resources.ts";
import { Scenery } from "./scenery.ts";
import { Sheets } from "./sheets.ts";
import { Soundtrack } from "./soundtrack.ts";
import { Speech } from "./speech.ts";
import { Ticker } from "./ticker.ts";
import { Words } from "./words.ts";

/** About how far a line spreads to each side of its speaker, as a share of the view. */
const LINE_REACH = 0.3;

/** The parts of the stage, and the scene that they are showing. */
export class Show {
  /** Nothing until the game has started. */
  scene: SceneRules | undefined;
  /** How far the scene is faded out, from 0 to 1. */
  veil = 0;
  /** Whether a background timer last moved the veil. */
  veiledByRoutine = false;
  /** How many cues of background timers are playing. */
  routines = 0;
  /** Whether the picture must be worked out again, and whether that is a cut. */
  stale = true;
  cut = true;
  readonly deps: Deps;
  readonly ticker = new Ticker();
  readonly castOnStage: CastOnStage;
  readonly pacer: Pacer;
  readonly camera: Camera;
  readonly framing: Framing;
  readonly words: Words;
  readonly soundtrack: Soundtrack;
  readonly speech: Speech;
  readonly scenery: Scenery;
  readonly figures: Figures;
  readonly preloader: Preloader;

  constructor(deps: Deps) {
    const sheets = new Sheets(deps.assets);
    this.deps = deps;
    this.castOnStage = new CastOnStage(deps);
    this.pacer = new Pacer(deps, this.castOnStage);
    this.camera = new Camera(deps.program.view);
    this.framing = new Framing(deps);
    this.words = new Words(deps.i18n);
    this.soundtrack = new Soundtrack(deps);
    this.scenery = new Scenery(deps, sheets, this.words);
    this.figures = new Figures(deps, sheets, this.castOnStage);
    this.preloader = new Preloader(deps, this.soundtrack);
    this.speech = new Speech(deps, {
      ticker: this.ticker,
      words: this.words,
      soundtrack: this.soundtrack,
      headOf: (who) => {
        const room = headroomOf(who, deps.world.resource(StageCast).figures, deps.program.view[0] * LINE_REACH);
        return { head: room && this.framing.toView(room.at), lifted: room?.lifted ?? false };
      },
    });
  }

  /** Shows the scene that the rules have the player in. */
  followPlayer(): SceneRules {
    const hero = this.castOnStage.hero();
    this.castOnStage.obeyRules(hero, this.deps.adventure.facts());
    const scene = this.castOnStage.sceneOf(hero) ?? (this.scene as SceneRules);
    if (scene === this.scene) return scene;
    for (const { id } of this.scene ? this.deps.adventure.referee.visitors(this.scene.id) : []) {
      const actor = this.castOnStage.actors.get(id);
      if (actor?.walk?.kind !== "errand") actor?.arrive();
    }
    this.scene = scene;
    this.stale = this.cut = true;
    this.camera.focus = null;
    this.scenery.reset();
    this.speech.hush();
    this.soundtrack.enter(scene);
    return scene;
  }

  /** Forgets all that the rules do not know, as after a load. */
  reset(): void {
    this.pacer.reset();
    this.castOnStage.reset();
    this.speech.hush();
    this.scene = undefined;
    this.veil = 0;
    this.soundtrack.music = null;
    this.deps.world.setResource(StageView, { theme: this.deps.program.spec.theme });
    this.followPlayer();
  }
}
