import { graphemes } from "../text/index.ts";
import { fieldValue } from "./field-view.ts";
import { writeLocal } from "./local-state.ts";
import type { Host } from "./nodes.ts";
import { act, answer } from "./press.ts";
import { rectOf, type UiState } from "./state.ts";

/** Keys that mean nothing to one line of text, and so go on to the game. */
const PASSED_ON = ["Tab", "ArrowUp", "ArrowDown"];

/** Makes `typed` the text of a field: one line, and no longer than the field allows. */
export function enter(ui: UiState, host: Host, typed: string): void {
  const { local, maxLength = 200, onChange } = host.props;
  const value = graphemes(typed.replace(/[\r\n]+/g, " "))
    .slice(0, maxLength)
    .join("");
  if (value === fieldValue(host)) return;
  writeLocal(ui, host.owner, { [String(local)]: value });
  onChange?.(value);
}

export function submit(ui: UiState, host: Host): void {
  const { local, submit: intent, onSubmit } = host.props;
  act(ui, host, () => {
    if (intent !== undefined) answer(ui, host, { intent, payload: { [String(local)]: fieldValue(host) } });
    onSubmit?.(fieldValue(host));
  });
}

/**
 * Typing goes to an invisible `<input>` over the field, which is what brings a phone's keyboard, an input method,
 * pasting and undo. The field only draws that element's text and selection.
 */
export class Editor {
  readonly #ui: UiState;
  #open: { host: Host; element: HTMLInputElement | undefined; listeners: AbortController } | undefined;
  #composing = false;

  constructor(ui: UiState) {
    this.#ui = ui;
  }

  /** Starts typing in a field, or stops. `onLost` is called if the page takes the keyboard elsewhere. */
  edit(host: Host | undefined, onLost?: () => void): void {
    if (this.#open?.host === host) return;
    this.#open?.listeners.abort();
    this.#open?.element?.remove();
    this.#open = undefined;
    this.#composing = false;
    this.#setCaret(undefined);
    if (!host) return;
    const listeners = new AbortController();
    const element = this.#ui.renderer.canvas() && this.#createElement(host, listeners.signal, onLost);
    this.#open = { host, element, listeners };
    this.sync();
    element?.focus({ preventScroll: true });
  }

  /** Has the element follow the field's text and place, and the field follow the element's selection. */
  sync(): void {
    if (!this.#open || this.#open.host.gone) return;
    const { host, element } = this.#open;
    const value = this.#ui.attempt(host, () => fieldValue(host)) ?? "";
    if (element) {
      const { x, y, width, height } = rectOf(this.#ui, host);
      const [corner, { scale }] = [this.#ui.renderer.toClient({ x, y }), this.#ui.renderer.viewport()];
      const place = { left: corner.x, top: corner.y, width: width * scale, height: height * scale };
      for (const [name, pixels] of Object.entries(place)) element.style.setProperty(name, `${pixels}px`);
      if (element.value !== value && !this.#composing) element.value = value;
    }
    this.#setCaret({
      host,
      start: element?.selectionStart ?? value.length,
      end: element?.selectionEnd ?? value.length,
    });
  }

  #setCaret(caret: UiState["caret"]): void {
    const before = this.#ui.caret;
    if (before?.host === caret?.host && before?.start === caret?.start && before?.end === caret?.end) return;
    this.#ui.caret = caret;
    for (const field of this.#ui.fields) this.#ui.unviewed.add(field);
    this.#ui.time.wake();
  }

  #createElement(host: Host, signal: AbortSignal, onLost?: () => void): HTMLInputElement {
    const ui = this.#ui;
    const { kind = "text", label, placeholder } = host.props;
    const element = Object.assign(document.createElement("input"), { inputMode: kind, autocomplete: "off" });
    element.ariaLabel = ui.text.plain(label ?? placeholder ?? host.key ?? "");
    // Below 16px, iOS zooms the page in on a field.
    element.style.cssText = "position:fixed;opacity:0;pointer-events:none;font-size:16px;border:0;padding:0";
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => element.addEventListener(type, listener, { signal });
    on("input", (event) => {
      this.#composing = (event as InputEvent).isComposing;
      act(ui, host, () => enter(ui, host, element.value));
    });
    on("compositionend", () => {
      this.#composing = false;
    });
    on("keydown", (event) => {
      if (event.isComposing || !(event.key === "Enter" || PASSED_ON.includes(event.key))) return;
      event.preventDefault();
      if (event.key !== "Enter") ui.input.key(event.shiftKey ? `Shift+${event.key}` : event.key);
      else if (!event.repeat) submit(ui, host);
    });
    // When it is the window that lost the focus, the element is still the active one.
    on("blur", () => document.activeElement === element || onLost?.());
    ui.renderer.canvas()?.after(element);
    return element;
  }
}
