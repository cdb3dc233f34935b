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
import { type Input, Pointer } from "../../screen/input/index.ts";
import { boxAround, type Renderer } from "../../screen/renderer/index.ts";
import { sameData, sameItems } from "../../screen/world/index.ts";
import { personOf } from "./looks.ts";
import { targetsAt } from "./picking.ts";
import { type Prop, StageCast, StageSet, StageShot } from "./picture.ts";
import { StageTargets, StageView } from "./resources.ts";
import type { Show } from "./show.ts";
import type { Target } from "./types.ts";

/** The way that an exit leads: its side, or the edge of the scene that it touches, or else into the picture. */
export function wayOf({ size }: SceneRules, area: Area): Input.Direction {
  const [left, top, width, height] = boundsOf(area);
  if (top + height >= size[1] * 0.98 && centreOf(area)[1] > size[1] * 0.8) return "down";
  return left <= size[0] * 0.02 ? "left" : left + width >= size[0] * 0.98 ? "right" : "up";
}

/** The keys of the handlers whose `if` holds. */
export function handlersNow({ handlers, guards }: Prop["target"] | Item, facts: Facts): string[] {
  return [...handlers.keys()].filter((key) => holds(guards.get(key) ?? ALWAYS, facts));
}

/** All of a target but its place, which changes with each frame of a scroll. */
type Described = Omit<Target, "points" | "rect">;

/** Keeps `StageTargets` in step with what is drawn. */
export class Targets {
  readonly #show: Show;
  readonly #described = new Map<Prop | string, Described>();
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
    if (stale || props !== this.#inputs[0]) this.#described.clear();
    if (stale || !sameItems(inputs, this.#inputs)) {
      this.#inputs = inputs;
      const ofKind = (kind: string): Target[] =>
        props
          .filter(({ target }) => target.kind === kind)
          .map((prop) => this.#placed(prop, prop.area, () => describeProp(scene, facts, prop)));
      const all = [
        ...ofKind("thing"),
        ...people.map(({ id, box }) => this.#placed(id, box, () => describePerson(this.#show, scene, facts, id))),
        ...ofKind("exit"),
      ];
      if (!sameData(all, world.resource(StageTargets).all)) world.setResource(StageTargets, { all });
    }
    const pointer = world.resource(Pointer);
    const aim = [pointer, world.resource(StageTargets).all];
    if (sameItems(aim, this.#aim)) return;
    this.#aim = aim;
    world.setResource(StageTargets, { hovered: targetsAt(world, pointer.over, pointer)[0] });
  }

  #placed(source: Prop | string, area: Area, describe: () => Described): Target {
    const described = this.#described.get(source) ?? describe();
    this.#described.set(source, described);
    const points = polygonOf(area).map((point) => {
      const { x, y } = this.#show.framing.toView(point);
      return [x, y] as const;
    });
    return { ...described, points, rect: boxAround(points) as Renderer.Rect };
  }
}

function describeProp(scene: SceneRules, facts: Facts, { key, target, name, area }: Prop): Described {
  const { id, kind, spec } = target;
  const cursor = spec.cursor ?? (kind === "exit" ? wayOf(scene, area) : "use");
  return { key, id, kind, name, cursor, verbs: handlersNow(target, facts), playable: false };
}

function describePerson({ words, deps }: Show, scene: SceneRules, facts: Facts, id: string): Described {
  const who = deps.program.cast.get(id) as Character;
  const played = facts.get(deps.program.player) === id;
  const entry = played ? undefined : personOf(scene, id);
  return {
    key: id,
    id,
    kind: "person",
    name: words.nameOf(entry ?? who, facts),
    cursor: entry?.spec.cursor ?? (played ? "use" : "talk"),
    verbs: entry ? handlersNow(entry, facts) : [],
    playable: who.playable && !played && holds(canSwitchTo(who), facts),
  };
}
