import { partOf } from "./elements.ts";

/** The keys of a control's group and of the control, which outlast its element. */
type Address = readonly [group: string | undefined, control: string | undefined];

export const controlsIn = (parent: HTMLElement): HTMLElement[] => [
  ...parent.querySelectorAll<HTMLElement>("button,input"),
];
const addressOf = (control: HTMLElement): Address => [partOf(control.parentElement)?.key, partOf(control)?.key];

/** Remembers where the reader is among the scene's controls, through a dialog and when that control goes. */
export class PlaceKeeper {
  readonly #parent: HTMLElement;
  #place: { readonly scene: string | undefined; readonly all: readonly Address[]; readonly at: number } | undefined;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  /** Call it before the controls change. */
  note(): void {
    const controls = controlsIn(this.#parent);
    const at = controls.indexOf(document.activeElement as HTMLElement);
    if (at >= 0) this.#place = { scene: this.#scene(), all: controls.map(addressOf), at };
  }

  /** The same control, else another for the same thing, else the nearest that is left. In another scene, the first. */
  find(): HTMLElement | undefined {
    const controls = controlsIn(this.#parent);
    if (!this.#place) return controls[0];
    const { scene, all, at } = this.#place;
    const [group] = all[at] as Address;
    const lookUp = (address: Address): HTMLElement | undefined =>
      controls.find((control) => addressOf(control).every((key, part) => key === address[part]));
    const same = lookUp(all[at] as Address);
    if (same || scene !== this.#scene()) return same ?? controls[0];
    const sibling = group === undefined ? undefined : controls.find((control) => addressOf(control)[0] === group);
    return sibling ?? [...all.slice(at), ...all.slice(0, at).reverse()].map(lookUp).find(Boolean) ?? controls[0];
  }

  #scene(): string | undefined {
    return partOf(this.#parent.firstElementChild)?.key;
  }
}
