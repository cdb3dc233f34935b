import type { World } from "../../screen/world/index.ts";
import { partOf, setAttributes, show } from "./elements.ts";
import { controlsIn, PlaceKeeper } from "./place-keeper.ts";
import type { Part } from "./types.ts";

const KEPT_LINES = 50;
/** It is out of sight until the focus is in it, and then a plain panel beside the scene. */
const STYLE = `.inkgate-mirror{position:absolute;top:0;left:0;box-sizing:border-box;background:#000;color:#fff;font:16px/1.4 system-ui,sans-serif}
.inkgate-mirror:not(:focus-within),.inkgate-mirror [role=status]{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.inkgate-mirror:focus-within{width:min(22em,60%);max-height:100%;padding:.6em;overflow:auto}
.inkgate-mirror :is(h1,h2,p){margin:.4em 0;font-size:1em}
.inkgate-mirror button{margin:2px;padding:.2em .5em;border:1px solid;background:#000;color:#fff;font:inherit}
.inkgate-mirror input{display:block;width:90%;height:2em}
.inkgate-mirror [aria-disabled]{color:#aaa}
.inkgate-mirror :focus{outline:3px solid #fe0}`;

export type Picture = {
  readonly title: string;
  readonly story: string;
  /** `key` is another for each new dialog. */
  readonly dialog: { readonly key: number; readonly name: string; readonly parts: readonly Part[] } | undefined;
  readonly parts: readonly Part[];
  /** What has the focus on the screen. */
  readonly focus: World.Entity | undefined;
};
type Listener = { used(): void; focused(part: Part): void };

/** The game as a part of the page. */
export class Mirror {
  /** Whether the player works through it. Until then Tab passes it by, and it never takes the focus. */
  inUse = false;
  readonly #root = document.createElement("div");
  readonly #title = document.createElement("h1");
  readonly #log = document.createElement("div");
  readonly #status = document.createElement("div");
  readonly #dialog = document.createElement("div");
  readonly #parts = document.createElement("div");
  readonly #place = new PlaceKeeper(this.#parts);
  #before: Picture | undefined;

  constructor(canvas: HTMLCanvasElement, listener: Listener, signal: AbortSignal) {
    const [root, frame] = [this.#root, canvas.parentElement as HTMLElement];
    const alone = frame.parentElement === document.body && !document.querySelector("main,[role=main]");
    const style = Object.assign(document.createElement("style"), { textContent: STYLE });
    root.className = "inkgate-mirror";
    setAttributes(frame, { role: alone ? "main" : "region" });
    setAttributes(canvas, { "aria-hidden": true, tabindex: undefined });
    setAttributes(this.#log, { role: "log" });
    setAttributes(this.#status, { role: "status" });
    setAttributes(this.#dialog, { role: "dialog", tabindex: -1, hidden: "" });
    setAttributes(this.#parts, { tabindex: -1 });
    root.append(style, this.#title, this.#dialog, this.#parts, this.#log, this.#status);
    frame.append(root);
    signal.addEventListener("abort", () => root.remove());

    const use = (part: Part | undefined, steps: number): void => {
      this.inUse = true;
      part?.use?.(steps);
      listener.used();
    };
    root.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && use(partOf(target), 0));
    root.addEventListener("input", ({ target }) => {
      const part = partOf(target);
      if (part?.role?.is === "slider") use(part, (target as HTMLInputElement).valueAsNumber - part.role.step);
    });
    root.addEventListener("focusin", ({ target }) => {
      const part = partOf(target);
      this.inUse = true;
      if (part) listener.focused(part);
    });
    canvas.addEventListener("pointerdown", () => Object.assign(this, { inUse: false }), { signal });
  }

  tell(line: string): void {
    this.#log.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (this.#log.children.length > KEPT_LINES) this.#log.firstChild?.remove();
  }

  announce(text: string): void {
    this.#status.replaceChildren(text);
  }

  draw(picture: Picture): void {
    const { title, story, dialog, parts, focus } = picture;
    const [before, tabIndex] = [this.#before, this.inUse ? 0 : -1];
    const hadFocus = this.#root.contains(document.activeElement);
    this.#before = picture;
    this.#place.note();
    if (title !== before?.title) this.#title.textContent = title;
    setAttributes(this.#root.parentElement as HTMLElement, { "aria-label": title });
    setAttributes(this.#log, { "aria-label": story });
    setAttributes(this.#dialog, { "aria-label": dialog?.name, hidden: dialog ? undefined : "" });
    show(this.#dialog, dialog?.parts ?? [], tabIndex);
    show(this.#parts, parts, tabIndex);
    if (!this.inUse) return;

    // The page's focus goes with the screen's, and is never left on nothing. A field that is being typed in keeps it.
    const adrift = document.activeElement === document.body;
    const moved = dialog?.key !== before?.dialog?.key || (dialog && focus !== before?.focus);
    if (!(hadFocus && adrift) && !(moved && (hadFocus || adrift))) return;
    const home = dialog ? this.#dialog : this.#parts;
    const next = dialog ? controlsIn(home).find((element) => partOf(element)?.entity === focus) : this.#place.find();
    (next ?? home).focus();
  }
}
