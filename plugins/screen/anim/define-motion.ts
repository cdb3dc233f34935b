import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import { Appearance, NineSlice, Shape, Sprite, Transform } from "../renderer/index.ts";
import type { World } from "../world/index.ts";
import { tween } from "./steps.ts";
import type { MotionSpec, MotionState, TweenOptions } from "./types.ts";

type Values = Record<string, unknown>;
type Type = World.Component<Values>;
type Part = { readonly type: Type; readonly fields: Values; readonly dx: number; readonly dy: number };

function pick<Value>(table: ReadonlyMap<string, Value>, name: string, what: string, fix: string): Value {
  const value = table.get(name);
  if (value !== undefined) return value;
  throw new InkgateError(
    `A motion names the ${what} "${name}", which it does not know.`,
    didYouMean(name, table.keys()) + fix,
  );
}

/** Enter, exit and change hooks from named states, for a projection's `motion` or a tag's. */
export function defineMotion<Name extends string>(spec: MotionSpec<Name>): World.MotionHooks {
  const { states = {}, transition, on, components = [] } = spec;
  const options: TweenOptions = { ms: 250, ...transition };
  const drawn: readonly World.AnyComponent[] = [Sprite, NineSlice, Shape];
  const types = new Map([Transform, Appearance, ...drawn, ...components].map((type) => [type.id, type as Type]));
  const typeOf = (id: string): Type => pick(types, id, "component", "List its type in the motion's `components`.");

  function partsOf(name: string): Part[] {
    const state = pick(new Map(Object.entries<MotionState>(states)), name, "state", "Declare it in `states`.");
    return Object.entries(state).map(([id, given]) => {
      const type = typeOf(id);
      const { dx = 0, dy = 0, ...others } = given as { dx?: number; dy?: number };
      const part =
        id === Transform.id ? { type, fields: others, dx, dy } : { type, fields: { ...given }, dx: 0, dy: 0 };
      // A mistake is refused now, and not when the entity first appears.
      tween(0, type, part.fields, options);
      return part;
    });
  }

  /** The hook that does `move` with each part of a state. A picture that the entity lacks is not given to it. */
  function hook(
    name: string,
    move: (view: World.ViewHandle, type: Type, away: Values) => void,
  ): (view: World.ViewHandle) => void {
    const parts = partsOf(name);
    return (view) => {
      for (const { type, fields, dx, dy } of parts) {
        if (drawn.includes(type) && !view.get(type)) continue;
        const { x, y } = view.rest(Transform);
        move(view, type, { ...fields, ...(dx && { x: x + dx }), ...(dy && { y: y + dy }) });
      }
    };
  }

  const hooks: World.MotionHooks = {
    change: Object.fromEntries(
      (on.change ?? []).map(typeOf).map((type) => [type.id, (view: World.ViewHandle) => view.toRest(type, options)]),
    ),
  };
  if (on.enter !== undefined) {
    hooks.enter = hook(on.enter, (view, type, away) => {
      const rest = view.rest(type);
      view.set(type, away);
      view.tween(type, Object.fromEntries(Object.keys(away).map((field) => [field, rest[field]])), options);
    });
  }
  if (on.exit !== undefined) hooks.exit = hook(on.exit, (view, type, away) => view.tween(type, away, options));
  return Object.freeze(hooks);
}
