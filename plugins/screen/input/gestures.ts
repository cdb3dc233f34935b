import { isRecord, type Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { inRect, type Renderer } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import type { Aim } from "./aim.ts";
import { type Carry, lift } from "./carry.ts";
import {
  Draggable,
  DropTarget,
  Held,
  Hovered,
  Pointer,
  PointerOver,
  Pressable,
  Pressed,
  Swipeable,
  Tappable,
} from "./components.ts";
import type { Handlers } from "./handlers.ts";
import type { HitTest } from "./hit-test.ts";
import { between, type Moment, type Stopwatch } from "./stopwatch.ts";
import type { Config, Direction, DragEvent, Intent, PointerEvent, RawPointer } from "./types.ts";

type Point = Renderer.Point;
type Deps = {
  config: Config;
  world: World.Api;
  renderer: Renderer.Api;
  gate: Flow.GateApi;
  hits: HitTest;
  handlers: Handlers;
  watch: Stopwatch;
  aim: Aim;
  isRunning(): boolean;
};

/** A pointer that is down. "spent" is a press of which nothing more can come. */
type Press = {
  readonly down: PointerEvent;
  readonly at: Moment;
  /** What `Aim` made of it. */
  readonly late: boolean;
  readonly still: boolean;
  readonly changes: number;
  /** How far the finger was from the small target that it reached. */
  readonly miss: Point;
  frames: number;
  stage: "pressing" | "waited" | "straying" | "dragging" | "spent";
  last: Point;
  carry?: Carry | undefined;
};

/** Turns one pointer's raw events into hovers, taps, long presses, drags and swipes, and those into gate answers. */
export class Gestures {
  readonly #deps: Deps;
  readonly #tagged = new Map<World.Tag, World.Entity | undefined>();
  #press: Press | undefined;
  #lastTap: { event: PointerEvent; at: Moment; count: number; changes: number } | undefined;
  /** Where the pointer has stayed, give or take the slop. */
  #rest: Point | undefined;
  #revision = -1;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Whether a handler or the gate took it. With `count` it is a deliberate tap, and the one of that number. */
  take(raw: RawPointer, count?: number): boolean {
    const { world, renderer, handlers, watch } = this.#deps;
    const { type, kind = "mouse", button = "primary" } = raw;
    const [press, at] = [this.#press, watch.at(raw.time)];
    if (press && (type === "down" || type === "up") && button !== press.down.button) return false;
    if (type === "cancel" || type === "down") this.#cancel();
    const inside = type !== "leave" && type !== "cancel" && inRect({ x: 0, y: 0, ...renderer.viewport() }, raw);
    if (inside) this.#follow(raw, count !== undefined);
    const unseen = type === "down" && count === undefined && this.#catchUp(raw);
    if (unseen) this.#deps.aim.swapped(at);
    const miss = (type === "down" ? inside && kind === "touch" && this.#missOf(raw) : press?.miss) || { x: 0, y: 0 };
    const [x, y] = [raw.x + miss.x, raw.y + miss.y];
    world.setResource(Pointer, { x, y, kind, inside, ...(inside && { device: kind }) });
    const event = { x, y, kind, button, target: this.#hover() };
    if (type === "down") return this.#down(event, at, miss);
    if (type === "move") return press ? this.#move(press, event) : handlers.send("move", event);
    return type === "up" && press ? this.#up(press, event, at, count) : false;
  }

  frame(): void {
    const { world, hits, config, watch, aim, isRunning } = this.#deps;
    const [press, { over }] = [this.#press, world.resource(Pointer)];
    if (hits.revision() !== this.#revision && this.#hover() !== over && this.#rest) aim.swapped(watch.lastDrawn());
    // After a stall, the event that ended the press may still be on its way.
    if (!press || (press.frames++ === 0 && isRunning())) return;
    if (watch.since(press.at) >= config.longPressMs) this.longPress();
  }

  longPress(): boolean {
    const press = this.#press;
    if (press?.stage !== "pressing" || press.down.button !== "primary") return false;
    press.stage = "waited";
    const late = this.#isLate(press);
    const consumed = this.#deps.handlers.send("longPress", { ...press.down, late });
    const intent = consumed || late ? undefined : this.#read(press.down.target, Pressable);
    if (!consumed && !intent?.intent) return false;
    press.stage = "spent";
    return consumed || this.#answer(intent);
  }

  /** Another hand has taken over, so the pointer's next press starts afresh. */
  leaveRest(): void {
    this.#rest = undefined;
  }

  #follow({ type, x, y, kind }: RawPointer, deliberate: boolean): void {
    const { config, aim } = this.#deps;
    // A finger lands less exactly than a mouse stays.
    const slop = config.slopPx * (kind === "touch" ? 2 : 1);
    const moved = (deliberate && type === "down") || !this.#rest || this.#distance(this.#rest, { x, y }) > slop;
    if (moved) aim.moved();
    if (moved || type === "down") this.#rest = { x, y };
  }

  /** Brings the screen up to date between two frames. True if that puts something else at this point. */
  #catchUp(point: Point): boolean {
    const { hits, handlers } = this.#deps;
    const [drawn] = hits.all(point);
    handlers.send("beforePress", {});
    return hits.all(point)[0] !== drawn;
  }

  #missOf(point: Point): Point | undefined {
    const { hits, config, renderer } = this.#deps;
    const near = hits.near(point, config.fingerPx / renderer.viewport().scale);
    return near && { x: near.x - point.x, y: near.y - point.y };
  }

  #isLate(press: Press): boolean {
    return press.late || press.changes !== this.#deps.aim.changes;
  }

  #hover(): World.Entity | undefined {
    const { world, hits, handlers } = this.#deps;
    const { x, y, kind, inside, over: previous } = world.resource(Pointer);
    const held = this.#tagged.get(Held);
    this.#revision = hits.revision();
    const under = inside ? hits.all({ x, y }) : [];
    const target = under.find((entity) => held === undefined || !hits.within(entity, held));
    this.#tag(Hovered, held !== undefined && this.#read(target, DropTarget) ? target : undefined);
    if (target === previous) return target;
    this.#tag(PointerOver, target);
    world.setResource(Pointer, { over: target });
    handlers.send("hover", { x, y, kind, button: "primary", target, previous });
    return target;
  }

  #down(down: PointerEvent, at: Moment, miss: Point): boolean {
    const { world, gate, handlers, aim } = this.#deps;
    const { still, changes } = aim;
    const late = aim.press(down.target, at);
    const press: Press = { down, at, miss, late, still, changes, frames: 0, stage: "pressing", last: down };
    this.#press = press;
    world.setResource(Pointer, { down: true });
    gate.pointer(true);
    if (late) return false;
    if (handlers.send("down", down)) press.stage = "spent";
    else if (down.button === "primary") this.#tag(Pressed, down.target);
    return press.stage === "spent";
  }

  #move(press: Press, event: PointerEvent): boolean {
    const { config, handlers } = this.#deps;
    const consumed = handlers.send("move", event);
    const still = press.stage === "pressing" || press.stage === "waited";
    if (still && this.#distance(press.down, event) > config.slopPx) this.#startDrag(press, event);
    if (press.stage !== "dragging") return consumed;
    press.carry?.move(event);
    handlers.send("drag", dragOf(press, event));
    press.last = event;
    return true;
  }

  #startDrag(press: Press, event: PointerEvent): void {
    const { target, button } = press.down;
    const consumed = this.#deps.handlers.send("dragStart", dragOf(press, event));
    const draggable = consumed || button !== "primary" ? undefined : this.#read(target, Draggable);
    press.stage = consumed || draggable ? "dragging" : "straying";
    if (press.stage === "dragging") this.#tag(Pressed, undefined);
    if (!draggable || target === undefined) return;
    if (draggable.follow) press.carry = lift(this.#deps.world, this.#deps.renderer, target, press.down);
    this.#tag(Held, target);
    this.#hover();
  }

  #up(press: Press, event: PointerEvent, at: Moment, count: number | undefined): boolean {
    const { world, config, handlers } = this.#deps;
    const heldLong = count === undefined && between(press.at, at) >= config.longPressMs && this.longPress();
    const [held, over] = [this.#tagged.get(Held), this.#tagged.get(Hovered)];
    const { inside } = world.resource(Pointer);
    this.#release();
    let taken = handlers.send("up", event) || heldLong;
    if (press.stage === "dragging") {
      taken = handlers.send("dragEnd", { ...dragOf(press, event), over, cancelled: false });
      taken ||= this.#answer(this.#read(over, DropTarget), this.#read(held, Draggable)?.payload);
    } else if (press.stage !== "spent" && !taken) {
      const swiped = this.#swipe(press, event, at);
      // A hurried click slides. It still counts while it ends on the entity where it began.
      const onTarget = press.stage !== "straying" || (event.target !== undefined && event.target === press.down.target);
      taken = swiped ?? (inside && onTarget && this.#tap(press, { ...event, target: press.down.target }, at, count));
    }
    if (event.kind === "touch") world.setResource(Pointer, { inside: false });
    this.#hover();
    return taken;
  }

  /** Nothing if it was no swipe, or if nobody wanted one. */
  #swipe({ down, at: began }: Press, event: PointerEvent, at: Moment): boolean | undefined {
    const { config, handlers } = this.#deps;
    if (down.button !== "primary" || between(began, at) > config.swipeMs) return undefined;
    if (this.#distance(down, event) < config.swipePx) return undefined;
    const [dx, dy] = [event.x - down.x, event.y - down.y];
    const sideways = Math.abs(dx) >= Math.abs(dy);
    const direction: Direction = sideways ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    if (handlers.send("swipe", { ...down, direction })) return true;
    const intent = this.#read(down.target, Swipeable);
    return intent && this.#answer(intent, { direction });
  }

  #tap(press: Press, event: PointerEvent, at: Moment, given: number | undefined): boolean {
    const { world, config, handlers } = this.#deps;
    if (this.#isLate(press)) return handlers.send("late", { device: event.kind });
    if (event.target !== undefined && !world.alive(event.target)) return false;
    const last = this.#lastTap;
    const again =
      last?.event.button === event.button &&
      last.event.target === event.target &&
      last.changes === press.changes &&
      between(last.at, at) <= config.doubleTapMs &&
      this.#distance(last.event, event) <= config.slopPx * 3;
    const count = given ?? (again ? last.count + 1 : 1);
    this.#lastTap = { event, at, count, changes: press.changes };
    if (handlers.send("tap", { ...event, count, still: press.still })) return true;
    return event.button === "primary" && this.#answer(this.#read(event.target, Tappable));
  }

  #cancel(): void {
    const press = this.#press;
    if (!press) return;
    this.#release();
    if (press.stage !== "dragging") return;
    this.#deps.handlers.send("dragEnd", { ...dragOf(press, press.last), over: undefined, cancelled: true });
  }

  #release(): void {
    this.#press?.carry?.putBack();
    this.#press = undefined;
    for (const tag of [Pressed, Held, Hovered]) this.#tag(tag, undefined);
    this.#deps.world.setResource(Pointer, { down: false });
    this.#deps.gate.pointer(false);
  }

  /** Sends an intent, with the fields of `extra` under those of its payload. */
  #answer(intent: Intent | undefined, extra?: Json): boolean {
    if (!intent?.intent) return false;
    const own = intent.payload;
    const payload = isRecord(own) && isRecord(extra) ? { ...extra, ...own } : (own ?? extra);
    return this.#deps.gate.answer({ intent: intent.intent, ...(payload !== undefined && { payload }) });
  }

  #read<Data extends object>(entity: World.Entity | undefined, type: World.Component<Data>): Data | undefined {
    return this.#deps.world.get(entity ?? 0, type);
  }

  /** Moves a tag that at most one entity has. */
  #tag(tag: World.Tag, entity: World.Entity | undefined): void {
    const previous = this.#tagged.get(tag);
    if (previous === entity) return;
    this.#tagged.set(tag, entity);
    this.#deps.world.remove(previous ?? 0, tag);
    this.#deps.world.set(entity ?? 0, tag);
  }

  /** In CSS pixels, so that a gesture is the same size under the finger at any scale. */
  #distance(a: Point, b: Point): number {
    return Math.hypot(a.x - b.x, a.y - b.y) * this.#deps.renderer.viewport().scale;
  }
}

function dragOf({ down, last }: Press, { x, y }: Point): DragEvent {
  return { ...down, x, y, dx: x - last.x, dy: y - last.y, start: { x: down.x, y: down.y } };
}
