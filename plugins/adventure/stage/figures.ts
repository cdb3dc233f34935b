import { type Art, type Facts, holds, type Look, personIn, type SceneRules } from "../../../src/adventure/index.ts";
import { boundsOf, contains, type Point, type Rect } from "../../../src/geometry/index.ts";
import type { Actor } from "./actor.ts";
import type { CastOnStage } from "./cast-on-stage.ts";
import { multiply, WHITE } from "./colors.ts";
import type { Deps } from "./deps.ts";
import { colorOf, lookOf, personOf, scaleAt, stateOf } from "./looks.ts";
import { type Talk, talkPoses } from "./mouths.ts";
import type { Figure } from "./picture.ts";
import { bestTake, celAt, takeOf } from "./poses.ts";
import type { Sheet, Sheets } from "./sheets.ts";
import { SKETCH_SIZE } from "./sketch/figure.ts";

/** How long someone stands still before `wait` takes the place of `idle`. */
const WAIT_AFTER_MS = 8000;
/** How long a pose takes that the art lacks. */
const GESTURE_MS = 600;
const BEAT_MS = 75;

type Doing = { readonly walking: boolean; readonly talking: Talk | undefined };
type Posing = { pose: string; acting: object | undefined; ms: number };

/** Works out how each actor looks: the pose, its frame, and the scale and light where they stand. */
export class Figures {
  /** Whether the hero can be clicked, to use an item on them. */
  heroIsTarget = false;
  readonly #deps: Deps;
  readonly #sheets: Sheets;
  readonly #castOnStage: CastOnStage;
  readonly #posing = new WeakMap<Actor, Posing>();

  constructor(deps: Deps, sheets: Sheets, castOnStage: CastOnStage) {
    this.#castOnStage = castOnStage;
    this.#deps = deps;
    this.#sheets = sheets;
  }

  /** The poses to try, the best first. A held pose such as `sit` can have its own `sit-talk` and `sit-walk`. */
  #posesOf(actor: Actor, look: Look, { walking, talking }: Doing): string[] {
    const held = actor.held ?? look.clip;
    if (actor.acting) return [actor.acting.pose];
    if (walking) return held ? [`${held}-walk`, "walk"] : ["walk"];
    if (talking) return talkPoses(talking, held);
    return [held ?? "idle"];
  }

  /** The pose that is wanted, whether or not the art has it. Only a shape of the mouth must be there to count. */
  poseOf(actor: Actor, scene: SceneRules, doing: Doing): string {
    const sheet = this.#sheetOf(actor, scene);
    const counts = (pose: string): unknown =>
      !/mouth-.$/.test(pose) || (sheet && takeOf(sheet, pose, actor.facing, actor.hand));
    return this.#posesOf(actor, this.#lookOf(actor, scene), doing).find(counts) ?? "idle";
  }

  /** How long a pose takes to play through. */
  msOf(actor: Actor, scene: SceneRules, pose: string): number {
    const sheet = this.#sheetOf(actor, scene);
    return (sheet && takeOf(sheet, pose, actor.facing, actor.hand)?.clip.ms) ?? GESTURE_MS;
  }

  /** Nothing for a person whose `if` is false. `ms` is the time since the last call. */
  of(actor: Actor, scene: SceneRules, facts: Facts, doing: Doing, ms: number): Figure | undefined {
    const { program } = this.#deps;
    const { rules, shown: at } = actor;
    const { facing, hand } = this.#castOnStage.bearingOf(actor);
    if (!this.#castOnStage.isSeen(actor)) return undefined;
    const played = facts.get(program.player) === rules.id;
    const entry = played ? undefined : personOf(scene, rules.id);
    const look = this.#lookOf(actor, scene);
    const art = this.#artOf(actor, look);
    const poses = this.#posesOf(actor, look, doing);
    const age = this.#age(actor, doing.talking && !actor.acting && !doing.walking ? "talk" : (poses[0] as string), ms);
    const regions = [...scene.regions.values()].filter(
      ({ area, active }) => contains(area, at) && holds(active, facts),
    );
    const depth = regions.findLast(({ spec }) => spec.scale)?.spec.scale ?? depthAt(scene, at[1], art);
    const common = {
      id: rules.id,
      at,
      tint: regions.reduce((tint, { spec }) => multiply(tint, spec.tint ?? WHITE), look.tint ?? WHITE),
      clickable: played ? this.heroIsTarget : holds(entry?.present ?? personIn(program, rules, scene.id), facts),
      effects: look.effects ?? rules.spec.effects ?? [],
      picture: undefined,
      sketch: undefined,
    };
    const boxOf = ([width, height]: Point): Rect => [
      at[0] - (width * depth) / 2,
      at[1] - height * depth,
      width * depth,
      height * depth,
    ];

    const sheet = art === undefined ? undefined : this.#sheets.get(art);
    if (sheet) {
      const waiting = poses[0] === "idle" && age >= WAIT_AFTER_MS && takeOf(sheet, "wait", facing, hand);
      const { clip, flip } = waiting || bestTake(sheet, poses, facing, hand);
      const cel = celAt(actor.acting ? { ...clip, loop: false } : clip, waiting ? age - WAIT_AFTER_MS : age);
      // Measured by the idle frame, so that a pose with larger frames keeps their scale.
      const own = this.#sheets.sizeOf(celAt(bestTake(sheet, [], facing, hand).clip, 0));
      const size = rules.spec.size ?? [own[0], own[1] * sheet.anchor[1]];
      const scale = depth * (rules.spec.size && own[1] > 0 ? size[1] / own[1] : 1);
      return { ...common, box: boxOf(size), scale, picture: { ...cel.picture, flipX: flip } };
    }
    const painted = entry?.area && !(entry.spec.placeholder ?? scene.spec.background === undefined);
    if (painted) return { ...common, box: boundsOf(entry.area), scale: 1 };
    const unit = program.view[1] / 180;
    const size = rules.spec.size ?? [SKETCH_SIZE[0] * unit, SKETCH_SIZE[1] * unit];
    const figure = { ...common, box: boxOf(size), scale: (depth * size[1]) / SKETCH_SIZE[1] };
    if (art !== undefined || entry?.spec.placeholder === false) return figure;
    const pose = doing.walking ? "walk" : doing.talking && !actor.acting ? "talk" : (poses[0] as string);
    const beat = doing.walking || doing.talking || actor.acting ? Math.floor(age / BEAT_MS) % 8 : 0;
    return {
      ...figure,
      sketch: { color: colorOf(program, facts, rules), wide: size[0] > size[1], pose, beat, facing, hand },
    };
  }

  #lookOf({ rules }: Actor, scene: SceneRules): Look {
    const entry = personOf(scene, rules.id);
    return entry ? lookOf(this.#deps.program, this.#deps.adventure.facts(), entry.spec) : {};
  }

  #sheetOf(actor: Actor, scene: SceneRules): Sheet | undefined {
    const art = this.#artOf(actor, this.#lookOf(actor, scene));
    return art === undefined ? undefined : this.#sheets.get(art);
  }

  #artOf(actor: Actor, look: Look): Art | undefined {
    const { program, adventure } = this.#deps;
    const costume = stateOf(program, adventure.facts(), actor.rules.states);
    return look.sprite ?? costume?.sprite ?? actor.rules.spec.sprite;
  }

  #age(actor: Actor, pose: string, ms: number): number {
    const before = this.#posing.get(actor);
    if (before?.pose === pose && before.acting === actor.acting) {
      before.ms += ms;
      return before.ms;
    }
    this.#posing.set(actor, { pose, acting: actor.acting, ms: 0 });
    return 0;
  }
}

/** With no art at all, figures shrink a little towards the back, as the sketched floor does. */
function depthAt({ spec, size }: SceneRules, y: number, art: Art | undefined): number {
  if (spec.depth) return scaleAt(spec.depth, y);
  return art === undefined && spec.background === undefined ? 0.45 + (0.7 * y) / size[1] : 1;
}
