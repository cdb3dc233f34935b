import { type Input, stepOf } from "../input/index.ts";
import { middleOf, type Renderer } from "../renderer/index.ts";
import { submit } from "./editor.ts";
import type { Focus } from "./focus.ts";
import { entityOf, type Host } from "./nodes.ts";
import { FIRST } from "./pointer.ts";
import { act, pointerInfo, press } from "./press.ts";
import { axisOf, scrollBy, scrollerOf } from "./scroll.ts";
import { rectOf, type UiState } from "./state.ts";

type Way = { readonly axis: "x" | "y"; readonly sign: number };

function wayOf(action: string): Way | undefined {
  const step = stepOf(action);
  return step && { axis: step.x === 0 ? "y" : "x", sign: step.x + step.y };
}

/** Lets the input actions move the focus and press what has it. */
export function listenToKeys(ui: UiState, focus: Focus, refresh: () => void): void {
  const { input } = ui;
  input.defineActions({ alternate: ["Shift+Enter", "Pad:X"] });

  /** Outside a popup the focus leaves after the last element, so that Tab can reach the rest of the page. */
  function step(by: number): boolean {
    const all = focus.reachable();
    const at = focus.host ? all.indexOf(focus.host) : -1;
    const next = at < 0 ? all.at(Math.min(0, by)) : focus.scope ? all.at((at + by) % all.length) : all[at + by];
    focus.give(next);
    return next !== undefined;
  }

  function move(from: Host, way: Way): void {
    const { at, size } = axisOf(from);
    if (at === way.axis && scrollBy(ui, from, (way.sign * from.box[size]) / 3)) return;
    const next = neighbour(ui, from, focus.reachable(), way);
    if (next) focus.give(next);
  }

  function cancel(): boolean {
    const button = focus.reachable(({ props }) => props.escape).at(-1);
    if (button) press(ui, button);
    else if (focus.host && !focus.scope) focus.give(undefined);
    else return false;
    return true;
  }

  function onFocused(host: Host, { action, repeat }: Input.ActionEvent): boolean {
    const way = wayOf(action);
    const { onAction, onSecondaryTap } = host.props;
    if (ui.attempt(host, () => onAction?.(action)) === true) return true;
    if (repeat && (action === "confirm" || action === "alternate")) return true;
    if (way) move(host, way);
    else if (action === "confirm") (host.tag === "input" ? submit : press)(ui, host);
    else if (action === "alternate" && onSecondaryTap) act(ui, host, () => onSecondaryTap(pointerInfo(ui, host)));
    else return false;
    return true;
  }

  /** The event that the focus has had its say on. */
  let heard: Input.ActionEvent | undefined;
  const seek = ({ action }: Input.ActionEvent): boolean =>
    (stepOf(action) !== undefined || action === "next" || action === "previous") &&
    step(action === "previous" ? -1 : 1);

  input.on(
    "action",
    (event) => {
      refresh();
      if (focus.host && onFocused(focus.host, event)) return true;
      if (event.action === "cancel") return !event.repeat && cancel();
      if (!focus.host && !focus.scope) return false;
      heard = event;
      return seek(event) || (focus.scope !== undefined && event.action === "confirm");
    },
    FIRST,
  );
  // With no popup and nothing focused, the game has the first call on a direction.
  input.on("action", (event) => event !== heard && seek(event), { priority: -FIRST.priority });
}

/** The nearest element in a direction. A list is gone through before it is left, and is entered where it shows. */
function neighbour(ui: UiState, from: Host, all: readonly Host[], way: Way): Host | undefined {
  const [start, list] = [rectOf(ui, from), scrollerOf(from.parent)];
  const ahead = all
    .map((host) => ({ host, rect: rectOf(ui, host) }))
    .map(({ host, rect }) => ({ host, rect, cost: costOf(start, rect, way) }))
    .filter(({ host, cost }) => host !== from && cost !== undefined)
    .sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  const shows = ({ host, rect }: (typeof ahead)[number]): boolean =>
    ui.renderer.isShown(entityOf(host), middleOf(rect));
  return ((list && ahead.find(({ host }) => scrollerOf(host.parent) === list)) ?? ahead.find(shows))?.host;
}

/** Nothing if `to` does not lie that way. Being out of line costs more than being far. */
function costOf(from: Renderer.Rect, to: Renderer.Rect, { axis, sign }: Way): number | undefined {
  const apart = (along: "x" | "y"): { middles: number; gap: number } => {
    const size = along === "x" ? "width" : "height";
    const middles = to[along] + to[size] / 2 - from[along] - from[size] / 2;
    return { middles, gap: Math.abs(middles) - (to[size] + from[size]) / 2 };
  };
  const [ahead, aside] = [apart(axis), apart(axis === "x" ? "y" : "x")];
  if (ahead.middles * sign <= 0 || ahead.gap < -Math.abs(ahead.middles)) return undefined;
  return Math.max(0, ahead.gap) + 4 * Math.max(0, aside.gap) + Math.abs(aside.middles) / 100;
}
