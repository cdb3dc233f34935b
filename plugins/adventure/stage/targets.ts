import {
  ALWAYS,
  type Character,
  canSwitchTo,
  type Facts,
  holds,
  type Item,
  type SceneRules,
} from "../../../src/adventure/index.ts";
import { type Area, boundsOf, centreOf, polygonOf } from "../../../src/geometry/index.ts";
import { Pointer } from "../../screen/input/index.ts";
import { boxAround, type Renderer } from "../../screen/renderer/index.ts";
import { sameData } from "../../screen/world/index.ts";
import { targetsAt } from "./picking.ts";
import { type Figure, type Prop, StageCast, StageSet, StageShot } from "./picture.ts";
import { StageTargets, StageView } from "./resources.ts";
import type { Show } from "./show.ts";
import type { Target } from "./types.ts";

type Way = "left" | "right" | "up" | "down";

/** The way that an exit leads: its side, or the edge of the scene that it touches, or else into the picture. */
export function wayOf({ size }: SceneRules, area: Area): Way {
  const [left, top, width, height] = boundsOf(area);
  if (top + height >= size[1] * 0.98 && centreOf(area)[1] > size[1] * 0.8) return "down";
  return left <= size[0] * 0.02 ? "left" : left + width >= size[0] * 0.98 ? "right" : "up";
}

/** The keys of the handlers whose `if` holds. */
export function handlersNow({ handlers, guards }: Prop["target"] | Item, facts: Facts): string[] {
  return [...handlers.keys()].filter((key) => holds(guards.get(key) ?? ALWAYS, facts));
}

/** Keeps `StageTargets` in step with what is drawn. */
export class Targets {
  readonly #show: Show;
  #inputs: readonly unknown[] = [];
  #aim: readonly unknown[] = [];

  constructor(show: Show) {
    this.#show = show;
  }

  publish(scene: SceneRules, facts: Facts, stale: boolean): void {
    const { world } = this.#show.deps;
    const [{ props }, { x, y }] = [world.resource(StageSet), world.resource(StageShot)];
    const people = world.resource(StageCast).figures.filter(({ clickable }) => clickable);
    const inputs = [props, x, y, world.resource(StageView).rect, ...people];
    const pointer = world.resource(Pointer);
    if (stale || inputs.length !== this.#inputs.length || inputs.some((input, at) => input !== this.#inputs[at])) {
      this.#inputs = inputs;
      const before = world.resource(StageTargets).all;
      const ofKind = (kind: string): Target[] =>
        props.filter(({ target }) => target.kind === kind).map((prop) => this.#ofProp(scene, facts, prop));
      const all = [
        ...ofKind("thing"),
        ...people.map((figure) => this.#ofPerson(scene, facts, figure)),
        ...ofKind("exit"),
      ];
      if (!sameData(all, before)) world.setResource(StageTargets, { all });
    }
    const aim = [pointer, world.resource(StageTargets).all] as const;
    if (aim.every((part, at) => part === this.#aim[at])) return;
    this.#aim = aim;
    world.setResource(StageTargets, { hovered: targetsAt(world, pointer.over, pointer)[0] });
  }

  #ofProp(scene: SceneRules, facts: Facts, { key, target, name, area }: Prop): Target {
    const { id, kind, spec } = target;
    const cursor = spec.cursor ?? (kind === "exit" ? wayOf(scene, area) : "use");
    return { key, id, kind, name, cursor, verbs: handlersNow(target, facts), playable: false, ...this.#outline(area) };
  }

  #ofPerson(scene: SceneRules, facts: Facts, { id, box }: Figure): Target {
    const { words, deps } = this.#show;
    const [who, found] = [deps.program.cast.get(id) as Character, scene.targets.get(id)];
    const played = facts.get(deps.program.player) === id;
    const entry = found?.kind === "person" && !played ? found : undefined;
    return {
      key: id,
      id,
      kind: "person",
      name: words.nameOf(entry ?? who, facts),
      cursor: entry?.spec.cursor ?? (played ? "use" : "talk"),
      verbs: entry ? handlersNow(entry, facts) : [],
      playable: who.playable && !played && holds(canSwitchTo(who), facts),
      ...this.#outline(box),
    };
  }

  #outline(area: Area): Pick<Target, "points" | "rect"> {
    const points = polygonOf(area).map((point) => {
      const { x, y } = this.#show.framing.toView(point);
      return [x, y] as const;
    });
    return { points, rect: boxAround(points) as Renderer.Rect };
  }
}
