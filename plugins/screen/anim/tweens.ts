import type { World } from "../world/index.ts";
import { Animation } from "./components.ts";
import { type Curve, curveOf } from "./easing.ts";
import type { TweenStep } from "./types.ts";

type Values = Record<string, unknown>;
type Type = World.Component<Values> & { readonly colors?: readonly string[] };

/** A field that offsets lie on. `written` tells whether someone else has set the field since. */
type Cell = { base: number; written: number; readonly offsets: Map<Tween, number> };
type Lane = { readonly name: string; readonly from: number; readonly to: number; readonly colour: boolean };
export type Tween = {
  readonly entity: World.Entity;
  readonly type: Type;
  readonly curve: Curve;
  readonly additive: boolean;
  /** The fields that are no numbers, which change at the end. */
  readonly rest: Values;
  lanes: readonly Lane[];
};
type Animated = { readonly running: Set<Tween>; readonly cells: Map<string, Cell> };

const COLOUR = /^(tint|fill|stroke|color)$|Color$/;

function blend(from: number, to: number, progress: number): number {
  let colour = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    const channel = Math.round(start + (((to >> shift) & 255) - start) * progress);
    colour |= Math.min(255, Math.max(0, channel)) << shift;
  }
  return colour;
}

/** Every tween of an app. A field belongs to the tween that started last, and offsets add up on top of it. */
export class Tweens {
  count = 0;
  readonly #world: World.Api;
  readonly #animated = new Map<World.Entity, Animated>();

  constructor(world: World.Api) {
    this.#world = world;
  }

  start(entity: World.Entity, step: TweenStep): Tween {
    const type = step.type as Type;
    const additive = step.additive ?? false;
    const animated = this.#animated.get(entity) ?? { running: new Set(), cells: new Map() };
    this.#animated.set(entity, animated);
    this.#world.set(entity, type);
    const now = this.#world.get(entity, type) ?? type.defaults;
    const lanes: Lane[] = [];
    const tween: Tween = { entity, type, curve: curveOf(step.ease), additive, rest: {}, lanes };
    for (const [name, to] of Object.entries(step.fields)) {
      const value = now[name];
      if (typeof to !== "number" || typeof value !== "number") {
        if (!additive) tween.rest[name] = to;
        continue;
      }
      const id = `${type.id}.${name}`;
      if (additive && !animated.cells.has(id))
        animated.cells.set(id, { base: value, written: value, offsets: new Map() });
      const cell = animated.cells.get(id);
      if (additive) cell?.offsets.set(tween, 0);
      const from = additive ? 0 : cell?.written === value ? cell.base : value;
      lanes.push({ name, from, to, colour: !additive && (COLOUR.test(name) || Boolean(type.colors?.includes(name))) });
    }
    if (!additive) this.release(entity, type, step.fields);
    animated.running.add(tween);
    this.#counted(entity, animated, 1);
    return tween;
  }

  /** Takes these fields away from the tweens that move them. */
  release(entity: World.Entity, type: World.AnyComponent, fields: object): void {
    for (const other of this.#animated.get(entity)?.running ?? []) {
      if (other.type === type && !other.additive) other.lanes = other.lanes.filter(({ name }) => !(name in fields));
    }
  }

  /** Writes the tween as it is at `t`, from 0 to 1. At 1 each field is exactly its goal. */
  seek(tween: Tween, t: number): void {
    const { entity, type, lanes } = tween;
    const now = this.#world.get(entity, type);
    if (!now) return;
    const cells = this.#animated.get(entity)?.cells;
    const progress = tween.curve(t);
    const fields: Values = t < 1 ? {} : { ...tween.rest };
    for (const { name, from, to, colour } of lanes) {
      const value = t >= 1 ? to : colour ? blend(from, to, progress) : from + (to - from) * progress;
      const cell = cells?.size ? cells.get(`${type.id}.${name}`) : undefined;
      if (cell && tween.additive) cell.offsets.set(tween, value);
      fields[name] = cell ? sum(cell, now[name], tween.additive ? undefined : value) : value;
    }
    this.#world.set(entity, type, fields);
  }

  /** The tween moves no more. Its offsets stay until `lift`. */
  stop(tween: Tween): void {
    const animated = this.#animated.get(tween.entity);
    if (animated?.running.delete(tween)) this.#counted(tween.entity, animated, -1);
  }

  /** Takes an additive tween's offsets off. */
  lift(tween: Tween): void {
    const { entity, type } = tween;
    const animated = this.#animated.get(entity);
    if (!animated) return;
    for (const { name } of tween.lanes) {
      const id = `${type.id}.${name}`;
      const [cell, now] = [animated.cells.get(id), this.#world.get(entity, type)];
      if (!cell?.offsets.delete(tween)) continue;
      if (now) this.#world.set(entity, type, { [name]: sum(cell, now[name], undefined) });
      if (cell.offsets.size === 0) animated.cells.delete(id);
    }
    this.#counted(entity, animated, 0);
  }

  #counted(entity: World.Entity, { running, cells }: Animated, change: number): void {
    this.count += change;
    if (running.size > 0) this.#world.set(entity, Animation, { playing: running.size });
    else this.#world.remove(entity, Animation);
    if (running.size + cells.size === 0) this.#animated.delete(entity);
  }
}

function sum(cell: Cell, present: unknown, base: number | undefined): number {
  cell.base = base ?? (present === cell.written ? cell.base : (present as number));
  cell.written = cell.base;
  for (const offset of cell.offsets.values()) cell.written += offset;
  return cell.written;
}
