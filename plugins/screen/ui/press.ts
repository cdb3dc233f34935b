import type { Flow } from "../../logic/flow/index.ts";
import type { Renderer } from "../renderer/index.ts";
import { LocalWrite } from "./components.ts";
import { writeLocal } from "./local-state.ts";
import { closest, entityOf, type Host } from "./nodes.ts";
import type { PointerInfo } from "./props.ts";
import type { UiState } from "./state.ts";

/** A point of the view as a callback gets it. With no point it is the element's middle. */
export function pointerInfo({ renderer }: UiState, host: Host, point?: Renderer.Point, count = 1): PointerInfo {
  const { width, height } = host.box;
  const at = point ? renderer.toLocal(entityOf(host), point) : { x: width / 2, y: height / 2 };
  return { x: at.x, y: at.y, width, height, count };
}

/** Runs what an element does when it is used, unless it is disabled. */
export function act(ui: UiState, host: Host, work: () => void): void {
  if (!host.flags.disabled) ui.attempt(host, work);
}

export function press(ui: UiState, host: Host, at = pointerInfo(ui, host)): void {
  const { intent, payload, onTap } = host.props;
  const write = ui.world.get(entityOf(host), LocalWrite);
  act(ui, host, () => {
    if (intent !== undefined) answer(ui, host, payload === undefined ? { intent } : { intent, payload });
    else if (write) writeLocal(ui, host.owner, write.patch);
    onTap?.(at);
  });
}

/** Sends an answer to the nearest `onAnswer` around the element, or else to the gate. */
export function answer({ flow }: UiState, host: Host, given: Flow.Answer): void {
  const taker = closest(host, ({ props }) => props.onAnswer)?.props.onAnswer ?? flow.gate.answer;
  taker(given);
}

/** Tells a host what the pointer or the focus is doing to it, and its `onHover` if that makes a difference. */
export function setLive(ui: UiState, host: Host, flag: keyof Host["live"], on: boolean): void {
  const isOver = (): boolean => Boolean(host.live.hover || host.live.focus);
  const wasOver = isOver();
  if (Boolean(host.live[flag]) === on) return;
  host.live[flag] = on;
  if (!host.gone) ui.unstyled.add(host);
  if (wasOver !== isOver()) ui.attempt(host, () => host.props.onHover?.(isOver()));
}
