import type { Renderer } from "../renderer/index.ts";
import { bindingOf } from "./key-names.ts";
import type { Keys } from "./keys.ts";
import type { Button, Injection, PointerKind, RawPointer } from "./types.ts";

type Deps = { renderer: Renderer.Api; input: Injection; keys: Keys; wake(): void; signal: AbortSignal };

const BUTTONS: readonly Button[] = ["primary", "middle", "secondary"];
/** The CSS pixels of a wheel's step, by `deltaMode`: pixels, lines, pages. */
const WHEEL_STEPS = [1, 16, 400];
/** Page controls that use the keyboard themselves. */
const CONTROLS = "input,textarea,select,button,a[href],[contenteditable]";

export function listenToPage(canvas: HTMLCanvasElement, { renderer, input, keys, wake, signal }: Deps): void {
  const options = { signal, passive: false };
  const pointOf = ({ clientX, clientY }: MouseEvent): Renderer.Point => renderer.fromClient({ x: clientX, y: clientY });
  /** The pointer that is down. Other fingers are ignored until it goes up. */
  let active: { id: number; button: Button; last: RawPointer } | undefined;

  function onPointer(type: RawPointer["type"], event: PointerEvent): void {
    if (active ? event.pointerId !== active.id : !event.isPrimary) return;
    const button = active?.button ?? (type === "down" ? BUTTONS[event.button] : "primary");
    if (!button) return;
    const kind = (event.pointerType || "mouse") as PointerKind;
    const raw = { ...pointOf(event), type, kind, button, time: event.timeStamp };
    if (type === "down" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (type === "down") active = { id: event.pointerId, button, last: raw };
    else if (type === "up" || type === "cancel") active = undefined;
    input.pointer(raw);
  }

  Object.assign(canvas.style, { touchAction: "none", userSelect: "none", webkitTapHighlightColor: "transparent" });
  for (const type of ["down", "move", "up", "cancel", "leave"] as const) {
    canvas.addEventListener(`pointer${type}`, (event) => onPointer(type, event), options);
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  // The mouse events that a browser makes up after a touch would take the focus from a text field that it just opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  canvas.addEventListener(
    "wheel",
    (event) => {
      const step = (WHEEL_STEPS[event.deltaMode] ?? 1) / renderer.viewport().scale;
      if (!event.ctrlKey && input.wheel(pointOf(event), event.deltaY * step, event.deltaX * step))
        event.preventDefault();
    },
    options,
  );
  window.addEventListener(
    "keydown",
    (event) => {
      const binding = event.key && bindingOf(event, (sign) => keys.api.actionsOf(sign).length > 0);
      const inControl = event.target instanceof Element && event.target.closest(CONTROLS) !== null;
      if (!binding || event.defaultPrevented || event.isComposing || (inControl && binding !== "Escape")) return;
      wake();
      if (keys.down(binding, event.code, event.repeat, event.timeStamp)) event.preventDefault();
    },
    options,
  );
  window.addEventListener("keyup", (event) => keys.up(event.code) && wake(), options);
  window.addEventListener(
    "blur",
    () => {
      keys.releaseAll();
      if (active) input.pointer({ ...active.last, type: "cancel" });
      active = undefined;
    },
    options,
  );
}
