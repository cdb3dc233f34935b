import { CAMERA_LIFT, type SceneRules } from "../../../src/adventure/index.ts";
import type { Point } from "../../../src/geometry/index.ts";
import { Camera } from "./camera.ts";
import { CastOnStage } from "./cast-on-stage.ts";
import type { Deps } from "./deps.ts";
import { Figures } from "./figures.ts";
import { Film } from "./film.ts";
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
  /** The scene of a `meanwhile`, and one that stays on show while it fades out. Both cover the player's own. */
  cutaway: SceneRules | undefined;
  lingering: SceneRules | undefined;
  /**
   * Where a `moveTo` has the hero, until the rules agree: they are written before the walk out, and in a lane of
   * `parallel` after it.
   */
  passage: { readonly scene: SceneRules; readonly leaving?: true } | undefined;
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
  readonly film: Film;
  /** Who last spoke in the scene on show. */
  speaker: string | undefined;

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
    this.film = new Film(deps, this.ticker, this.soundtrack);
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

  /** Shows the scene that the rules have the player in, or the one that a script has cut to. */
  findScene(): SceneRules {
    const hero = this.castOnStage.hero();
    const ruled = this.castOnStage.playerScene();
    if (this.passage?.scene === ruled && !this.passage?.leaving) this.passage = undefined;
    if (!this.passage) this.castOnStage.obeyRules(hero, this.deps.adventure.facts());
    const scene = this.lingering ?? this.cutaway ?? this.passage?.scene ?? ruled ?? (this.scene as SceneRules);
    this.soundtrack.follow(this.castOnStage.sceneOf(hero) ?? scene, scene);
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
    this.speaker = undefined;
    return scene;
  }

  /** What the camera keeps in view: the hero, or in a scene without them whoever spoke last. */
  subject({ id, size, closeUp }: SceneRules): Point {
    const { onStage } = this.castOnStage;
    const hero = this.castOnStage.hero();
    const actor = hero.scene === id && !closeUp ? hero : onStage.find(({ rules }) => rules.id === this.speaker);
    return (actor ?? onStage[0])?.at ?? [size[0] / 2, size[1] / 2 + this.deps.program.view[1] * CAMERA_LIFT];
  }

  /** A script that ends, fails or is left by a load sends no cue to close its `meanwhile`. */
  uncover(): void {
    this.cutaway = this.lingering = this.passage = undefined;
  }

  /** Forgets all that the rules do not know, as after a load. */
  reset(): void {
    this.pacer.reset();
    this.castOnStage.reset();
    this.speech.hush();
    this.scene = undefined;
    this.veil = 0;
    this.soundtrack.reset();
    this.deps.world.setResource(StageView, { theme: this.deps.program.spec.theme });
    this.findScene();
  }
}
