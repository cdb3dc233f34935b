import {
  type Art,
  type Facts,
  footOf,
  holds,
  isPoint,
  type LayerSpec,
  type Look,
  type SceneRules,
} from "../../../src/adventure/index.ts";
import { boundsOf, type Point, type Rect } from "../../../src/geometry/index.ts";
import { sameData } from "../../screen/world/index.ts";
import { both } from "./camera.ts";
import type { Deps } from "./deps.ts";
import { applies, isPlainWayBack, lookOf } from "./looks.ts";
import { type Backcloth, ORDER, type Placed, type Prop, StageSet } from "./picture.ts";
import { celAt } from "./poses.ts";
import { type Ordered, orderedProps } from "./prop-order.ts";
import { type Cel, type Clip, clipKey, type Sheets } from "./sheets.ts";
import type { Words } from "./words.ts";

/** How long a shape that stands in for a thing shakes when the thing is animated. */
const NUDGE_MS = 500;
/** The age of a clip that was playing before its scene was entered. */
const LONG_AGO = -1e9;

/** The background, layers, things and exits of the scene on show. */
export class Scenery {
  readonly #deps: Deps;
  readonly #sheets: Sheets;
  readonly #words: Words;
  #now = 0;
  /** The clip that each thing's state names, and since when. */
  readonly #states = new Map<string, { clip: string | undefined; since: number }>();
  /** The clips that scripts are playing through. */
  readonly #playing = new Map<string, { clip: string; since: number }>();
  /** The frames that show, of clips that have several. */
  #moving: { clip: Clip; since: number; cel: Cel }[] = [];

  constructor(deps: Deps, sheets: Sheets, words: Words) {
    this.#deps = deps;
    this.#sheets = sheets;
    this.#words = words;
  }

  reset(): void {
    this.#states.clear();
    this.#playing.clear();
  }

  /** Starts a thing's clip, and returns how long it takes and how to end it. */
  animate(scene: SceneRules, key: string, clip: string): { ms: number; end(): void } {
    const { program, adventure } = this.#deps;
    const spec = (scene.targets.get(key) ?? scene.exits.get(key))?.spec;
    const { sprite } = spec ? lookOf(program, adventure.facts(), spec) : {};
    const played = { clip, since: this.#now };
    const own = scene.targets.has(key) ? key : `exit:${key}`;
    this.#playing.set(own, played);
    const ms = sprite === undefined ? NUDGE_MS : (this.#sheets.get(sprite)?.clips.get(clipKey(clip))?.ms ?? 0);
    const end = (): void => {
      played.since = LONG_AGO;
    };
    return { ms: spec ? ms : 0, end };
  }

  /** Works everything out again if `stale`, or if a clip has reached another frame. */
  frame(scene: SceneRules, facts: Facts, ms: number, stale: boolean): void {
    this.#now += ms;
    const turned = this.#moving.some(({ clip, since, cel }) => celAt(clip, this.#now - since) !== cel);
    if (!stale && !turned && this.#playing.size === 0) return;
    for (const [key, { since }] of this.#playing) if (since === LONG_AGO) this.#playing.delete(key);
    this.#moving = [];
    const { world, program } = this.#deps;
    const { background, layers = [] } = scene.spec;
    const cloths = [
      background !== undefined && this.#cloth("background", { sprite: background, size: scene.size }, ORDER.background),
      ...layers.map((layer, index) => {
        const { z = "back" } = layer;
        const order = typeof z === "number" ? z - 0.5 : ORDER[z] + index;
        return applies(program, facts, layer.if) && this.#cloth(`layer:${index}`, layer, order);
      }),
    ];
    const next = {
      props: orderedProps(scene).flatMap((prop) => this.#prop(scene, facts, prop) ?? []),
      cloths: cloths.flatMap((cloth) => cloth || []),
      floors: scene.floors.filter(({ open }) => holds(open, facts)).map(({ shape }) => shape),
    };
    const before = world.resource(StageSet);
    for (const part of ["props", "cloths", "floors"] as const) {
      if (!sameData(next[part], before[part])) world.setResource(StageSet, { [part]: next[part] });
    }
  }

  #cloth(key: string, layer: LayerSpec, order: number): Backcloth | undefined {
    const { sprite, at = [0, 0], size, parallax = 1, alpha = 1, blend = "normal", effects = [] } = layer;
    const shown = this.#show(sprite, undefined, 0, (own) => [...at, ...(size ?? own)]);
    const factors = both((axis) => (typeof parallax === "number" ? parallax : parallax[axis]));
    return shown && { key, art: shown.art, parallax: factors, order, alpha, blend, effects };
  }

  #prop(scene: SceneRules, facts: Facts, { key, target, area, order }: Ordered): Prop | undefined {
    const { spec } = target;
    const look = lookOf(this.#deps.program, facts, spec);
    const { clip, since } = this.#clipOf(key, look);
    if (!holds(target.present, facts)) return undefined;
    const pointed = typeof spec.at === "object" && isPoint(spec.at);
    const boxOf = (size: Point, anchor: Point): Rect => {
      const foot = footOf(area);
      return [...(spec.origin ?? both((axis) => foot[axis] - anchor[axis] * size[axis])), ...size];
    };
    const shown = look.sprite === undefined ? undefined : this.#show(look.sprite, clip, since, boxOf);
    const usual = scene.spec.background === undefined && !isPlainWayBack(scene, target);
    const sketch = look.sprite === undefined && (spec.placeholder ?? usual);
    const shaken = sketch && this.#playing.has(key);
    return {
      key,
      target,
      name: this.#words.nameOf(target, facts),
      area: shown && (pointed || spec.at === undefined) ? shown.box : area,
      order,
      art: shown?.art,
      sketch,
      nudge: shaken ? Math.sin((this.#now - since) / 30) * Math.min(boundsOf(area)[2] / 10, scene.size[1] / 120) : 0,
      tint: look.tint,
      effects: look.effects ?? [],
    };
  }

  /** A state's clip starts when the state does, unless that was before the scene was entered. */
  #clipOf(key: string, { clip }: Look): { clip: string | undefined; since: number } {
    const before = this.#states.get(key);
    const state = before && before.clip === clip ? before : { clip, since: before ? this.#now : LONG_AGO };
    this.#states.set(key, state);
    return this.#playing.get(key) ?? state;
  }

  /** The frame that shows now, fitted into a box. Nothing until its size is known. */
  #show(
    art: Art,
    name: string | undefined,
    since: number,
    boxOf: (size: Point, anchor: Point) => Rect,
  ): { art: Placed; box: Rect } | undefined {
    const sheet = this.#sheets.get(art);
    if (!sheet) return undefined;
    const clip = sheet.clips.get(clipKey(name ?? "idle")) ?? sheet.clips.get("idle") ?? sheet.still;
    const cel = celAt(clip, this.#now - since);
    if (clip.cels.length > 1) this.#moving.push({ clip, since, cel });
    const size = this.#sheets.sizeOf(cel);
    if (size[0] === 0) return undefined;
    const box = boxOf(size, sheet.anchor);
    const [corner, span] = [[box[0], box[1]] as const, [box[2], box[3]] as const];
    const at = both((axis) => corner[axis] + sheet.anchor[axis] * span[axis]);
    return { art: { picture: cel.picture, at, scale: both((axis) => span[axis] / size[axis]) }, box };
  }
}
