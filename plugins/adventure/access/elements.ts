import type { Part } from "./types.ts";

const partOfElement = new WeakMap<EventTarget, Part>();
const TAGS = { heading: "h2", text: "p", group: "div", button: "button", field: "button" } as const;

export const partOf = (element: EventTarget | null): Part | undefined => partOfElement.get(element ?? window);

/** Writes only what differs, since a screen reader may speak at any change. */
export function setAttributes(
  element: Element,
  attributes: Record<string, string | number | boolean | undefined>,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

function write(element: HTMLElement, part: Part, tabIndex: number): void {
  const { kind, text, role, parts } = part;
  partOfElement.set(element, part);
  if (parts) {
    setAttributes(element, { role: "group", "aria-label": text });
    show(element, parts, tabIndex);
  } else if (role?.is === "slider") {
    const { last, step } = role;
    setAttributes(element, {
      type: "range",
      max: last,
      tabindex: tabIndex,
      "aria-label": text,
      "aria-valuetext": role.text,
    });
    (element as HTMLInputElement).value = String(step);
  } else {
    // A maker's words only ever go in as text.
    if (element.textContent !== text) element.textContent = text;
    if (TAGS[kind] !== "button") return;
    setAttributes(element, {
      type: "button",
      tabindex: tabIndex,
      role: role?.is === "switch" ? "switch" : undefined,
      "aria-checked": role?.is === "switch" ? role.on : undefined,
      "aria-pressed": part.pressed,
      "aria-disabled": part.disabled || undefined,
    });
  }
}

/** Makes an element's children these parts. Those that stay keep their elements, and so the reader's place. */
export function show(parent: HTMLElement, parts: readonly Part[], tabIndex: number): void {
  const tagOf = ({ kind, role }: Part): string => (role?.is === "slider" ? "input" : TAGS[kind]);
  const idOf = (part: Part): string => `${tagOf(part)} ${part.key}`;
  const wanted = new Set(parts.map(idOf));
  const kept = new Map<string, HTMLElement>();
  for (const child of [...parent.children]) {
    const id = idOf(partOf(child) as Part);
    if (wanted.has(id)) kept.set(id, child as HTMLElement);
    else child.remove();
  }
  for (const [at, part] of parts.entries()) {
    const element = kept.get(idOf(part)) ?? document.createElement(tagOf(part));
    write(element, part, tabIndex);
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  }
}
