import type { SceneRules } from "../../../src/adventure/index.ts";
import { type Area, boundsOf, centreOf, polygonOf } from "../../../src/geometry/index.ts";
import { Pointer } from "../../screen/input/index.ts";
import { boxAround, type Renderer } from "../../screen/renderer/index.ts";
import { sameData } from "../../screen/world/index.ts";
import { nameId } from "./name-ids.ts";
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

/** Keeps `StageTargets` in step with what is drawn. */
export class Targets {
  readonly #show: Show;
  #inputs: readonly unknown[] = [];
  #aim: readonly unknown[] = [];

  constructor(show: Show) {
    this.#show = show;
  }

  publish(scene: SceneRules, stale: boolean): void {
    const { world } = this.#show.deps;
    const [{ props }, { x, y }] = [world.resource(StageSet), world.resource(StageShot)];
    const people = world.resource(StageCast).figures.filter(({ clickable }) => clickable);
    const inputs = [props, x, y, world.resource(StageView).rect, ...people];
    const pointer = world.resource(Pointer);
    if (stale || inputs.length !== this.#inputs.length || inputs.some((input, at) => input !== this.#inputs[at])) {
      this.#inputs = inputs;
      const before = world.resource(StageTargets).all;
      const ofKind = (kind: string): Target[] =>
        props.filter(({ target }) => target.kind === kind).map((prop) => this.#ofProp(scene, prop));
      const all = [...ofKind("thing"), ...people.map((figure) => this.#ofPerson(scene, figure)), ...ofKind("exit")];
      if (!sameData(all, before)) world.setResource(StageTargets, { all });
    }
    const aim = [pointer, world.resource(StageTargets).all] as const;
    if (aim.every((part, at) => part === this.#aim[at])) return;
    this.#aim = aim;
    world.setResource(StageTargets, { hovered: targetsAt(world, pointer.over, pointer)[0] });
  }

  #ofProp(scene: SceneRules, { key, target, name, area }: Prop): Target {
    const { id, kind, spec } = target;
    const cursor = spec.cursor ?? (kind === "exit" ? wayOf(scene, area) : "use");
    return { key, id, kind, name, cursor, verbs: [...target.handlers.keys()], playable: false, ...this.#outline(area) };
  }

  #ofPerson(scene: SceneRules, { id, box }: Figure): Target {
    const { words, deps } = this.#show;
    const [who, found] = [deps.program.cast.get(id), scene.targets.get(id)];
    const entry = found?.kind === "person" ? found : undefined;
    const local = entry?.spec.name;
    return {
      key: id,
      id,
      kind: "person",
      name:
        who && local === undefined
          ? words.nameOf(who)
          : words.translate({ id: nameId.target(scene.id, id), text: local ?? id }),
      cursor: entry?.spec.cursor ?? "talk",
      verbs: [...(entry?.handlers.keys() ?? [])],
      playable: who?.playable ?? false,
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
