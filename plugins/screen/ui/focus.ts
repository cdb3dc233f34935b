import { Pointer, usesKeys } from "../input/index.ts";
import { Exiting } from "../world/index.ts";
import type { Editor } from "./editor.ts";
import { closest, entityOf, type Host, isPressable } from "./nodes.ts";
import { setLive } from "./press.ts";
import { scrollTo } from "./scroll.ts";
import { inOrder, type UiState } from "./state.ts";

/** Which element keys and gamepads act on. It shows only while the player uses those, or types in a field. */
export class Focus {
  host: Host | undefined;
  /** The front modal element, which the focus cannot leave. */
  scope: Host | undefined;
  readonly #ui: UiState;
  readonly #editor: Editor;
  /** What had the focus in each scope that is covered now. */
  readonly #before = new Map<Host | undefined, Host>();
  readonly #offered = new WeakSet<Host>();
  #shown: Host | undefined;
  #revision = -1;

  constructor(ui: UiState, editor: Editor) {
    this.#ui = ui;
    this.#editor = editor;
  }

  /** The elements that pass the test and that keys can reach now, in the order they were written in. */
  reachable(test: (host: Host) => unknown = isFocusable): Host[] {
    const inScope = (host: Host): unknown => !this.scope || closest(host, (around) => around === this.scope);
    return inOrder(this.#ui, (host) => test(host) && !host.flags.disabled && inScope(host) && this.#isShown(host));
  }

  give(host: Host | undefined): void {
    this.host = host;
    this.#editor.edit(host?.tag === "input" ? host : undefined, () => this.give(undefined));
    if (host) scrollTo(this.#ui, host);
    this.#show();
  }

  /** A pointer takes over from the keys, except that a popup remembers its place. */
  pointerDown(target: Host | undefined): void {
    if (this.host !== target && (!this.scope || this.host?.tag === "input")) this.give(undefined);
  }

  /** Follows what came and went on the screen. */
  settle(): void {
    if (this.#revision !== this.#ui.revision) {
      this.#revision = this.#ui.revision;
      const next = this.#next();
      if (next !== this.host) this.give(next);
    }
    this.#show();
  }

  #next(): Host | undefined {
    const scope = inOrder(this.#ui, (host) => host.props.modal && this.#isShown(host)).at(-1);
    const entered = scope !== this.scope;
    if (entered && this.host && !this.scope?.gone) this.#before.set(this.scope, this.host);
    const current = entered ? this.#before.get(scope) : this.host;
    this.scope = scope;
    for (const around of this.#before.keys()) if (around === scope || around?.gone) this.#before.delete(around);

    const asking = this.reachable((host) => host.props.autoFocus && !this.#offered.has(host));
    for (const host of asking) this.#offered.add(host);
    if (asking[0]) return asking[0];
    if (current && !current.gone && !current.flags.disabled) return current;
    // What had the focus is gone, so its nearest neighbour takes it.
    for (let around = current?.parent; around?.parent; around = around.parent) {
      const [neighbour] = this.reachable((host) => isFocusable(host) && closest(host, (one) => one === around));
      if (neighbour) return neighbour;
    }
    return scope && (entered || current) ? this.reachable()[0] : undefined;
  }

  #show(): void {
    const { device } = this.#ui.world.resource(Pointer);
    const shown = usesKeys(device) || this.host?.tag === "input" ? this.host : undefined;
    const before = this.#shown;
    if (shown === before) return;
    this.#shown = shown;
    if (before) setLive(this.#ui, before, "focus", false);
    if (shown) setLive(this.#ui, shown, "focus", true);
  }

  #isShown(host: Host): boolean {
    const { renderer, world } = this.#ui;
    return renderer.isShown(entityOf(host)) && !world.has(host.holder, Exiting);
  }
}

/** A list with nothing to press in it takes the focus itself, so that keys can scroll it. */
function isFocusable(host: Host): boolean {
  const holdsOne = (around: Host): boolean => around.kids.some((kid) => isFocusable(kid) || holdsOne(kid));
  const { focusable, onAction } = host.props;
  return focusable ?? (isPressable(host) || onAction !== undefined || ((host.scroll?.max ?? 0) > 0 && !holdsOne(host)));
}
