import { Draggable, type Input, Pressed, Tappable } from "../input/index.ts";
import type { World } from "../world/index.ts";
import type { Focus } from "./focus.ts";
import { entityOf, type Host, isInteractive, takesInput } from "./nodes.ts";
import { act, pointerInfo, press, setLive } from "./press.ts";
import { axisOf, scrollBy, scrollerOf } from "./scroll.ts";
import type { UiState } from "./state.ts";

/** Screens hear of input before handlers at the default priority do. */
export const FIRST = { priority: 100 };

/** Gives elements their hovers, taps, drags and wheel. A gesture on one of them reaches nothing behind it. */
export function listenToPointer(ui: UiState, focus: Focus): void {
  const { input, world, byEntity } = ui;
  const hostOf = (entity: World.Entity | undefined): Host | undefined => byEntity.get(entity ?? 0);
  /** What a projection draws inside a list scrolls with it. */
  const hostAround = (entity: World.Entity | undefined): Host | undefined =>
    entity === undefined ? undefined : (hostOf(entity) ?? hostAround(world.parentOf(entity)));
  let hovered: Host | undefined;
  let dragged: ((event: Input.DragEvent) => void) | undefined;

  input.on(
    "hover",
    ({ target }) => {
      const host = hostOf(target);
      if (hovered) setLive(ui, hovered, "hover", false);
      hovered = host && isInteractive(host) ? host : undefined;
      if (hovered) setLive(ui, hovered, "hover", true);
    },
    FIRST,
  );
  world.onChange(Pressed, (entity, value) => {
    const host = hostOf(entity);
    if (host && isInteractive(host)) setLive(ui, host, "pressed", value !== undefined);
  });
  input.on("down", ({ target }) => focus.pointerDown(hostOf(target)), FIRST);

  input.on(
    "tap",
    (event) => {
      const host = hostOf(event.target);
      if (!host || !takesInput(host) || world.has(entityOf(host), Tappable)) return false;
      const at = pointerInfo(ui, host, event, event.count);
      if (event.button === "secondary") act(ui, host, () => host.props.onSecondaryTap?.(at));
      if (event.button !== "primary") return true;
      if (host.tag === "input") act(ui, host, () => focus.give(host));
      press(ui, host, at);
      return true;
    },
    FIRST,
  );
  input.on(
    "longPress",
    (event) => {
      const host = hostOf(event.target);
      if (!host?.props.onSecondaryTap || event.kind === "mouse") return false;
      act(ui, host, () => host.props.onSecondaryTap?.(pointerInfo(ui, host, event)));
      return true;
    },
    FIRST,
  );

  input.on(
    "wheel",
    ({ target, dx, dy }) => {
      for (let list = scrollerOf(hostAround(target)); list; list = scrollerOf(list.parent)) {
        if (scrollBy(ui, list, list.props.axis === "x" ? dx || dy : dy)) return true;
      }
      return hostOf(target) !== undefined;
    },
    FIRST,
  );

  function dragOf({ target, button }: Input.DragEvent): typeof dragged {
    const [host, list] = [hostOf(target), scrollerOf(hostAround(target))];
    if (button !== "primary" || world.has(target ?? 0, Draggable)) return undefined;
    if (host?.props.onDrag) return (event) => act(ui, host, () => host.props.onDrag?.(pointerInfo(ui, host, event)));
    if (!list) return undefined;
    const { at } = axisOf(list);
    return ({ x, y, dx, dy }) => {
      const [from, to] = [pointerInfo(ui, list, { x: x - dx, y: y - dy }), pointerInfo(ui, list, { x, y })];
      scrollBy(ui, list, from[at] - to[at]);
    };
  }
  input.on(
    "dragStart",
    (event) => {
      dragged = dragOf(event);
      return dragged !== undefined;
    },
    FIRST,
  );
  input.on(
    "drag",
    (event) => {
      dragged?.(event);
      return dragged !== undefined;
    },
    FIRST,
  );
  input.on(
    "dragEnd",
    () => {
      const ours = dragged !== undefined;
      dragged = undefined;
      return ours;
    },
    FIRST,
  );
}
