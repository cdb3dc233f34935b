import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { Layer, Tree, type World } from "../world/index.ts";
import type { PopupPayload } from "./define-component.ts";
import { jsx } from "./jsx.ts";
import type { AnyProps } from "./props.ts";
import type { Deps } from "./state.ts";
import type { Component, Opened } from "./types.ts";

/** In front of "ui", and of layers that a HUD puts just over it. */
const POPUP_Z = 2000;

type Popup = {
  readonly key: string;
  readonly component: Component;
  props: unknown;
  /** How many effects, or calls of `open`, wait for its answer. */
  waiting: number;
  over: Popup | undefined;
  readonly onAnswer?: (answer: Flow.Answer) => void;
};

/** The stack of popups, which is one tree on a layer of its own. Those of the screen stand over those of the graph. */
export class Popups {
  readonly #deps: Deps;
  readonly #registered = new Map<string, Component>();
  /** The last showing of each component, so that `over` can bring back one that has closed. */
  readonly #last = new Map<string, Popup>();
  #stack: Popup[] = [];
  #holder: World.Entity | undefined;
  #made = 0;
  #changed = false;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  register(component: Component): void {
    if ((this.#registered.get(component.id) ?? component) !== component) {
      throw new InkgateError(`Two components are named "${component.id}".`, "Rename one.");
    }
    this.#registered.set(component.id, component);
  }

  /** The handler of the effect. A popup that is shown again before the next frame stays, with its local state. */
  readonly handle: Flow.FxHandler = ({ payload }, { signal }) => {
    const { component: name, props, over } = (payload ?? {}) as Partial<PopupPayload>;
    if (name === undefined || signal.aborted) return;
    const component = this.#registered.get(name);
    if (!component) {
      const fix = `${didYouMean(name, this.#registered.keys())}List it under a feature's \`ui\`.`;
      throw new InkgateError(`The popup "${name}" is not registered.`, fix);
    }
    const popup = this.#last.get(name) ?? { key: `popup:${name}`, component, props, waiting: 0, over: undefined };
    const under = over === undefined ? undefined : this.#last.get(over);
    Object.assign(popup, {
      props,
      waiting: popup.waiting + 1,
      over: chainOf(under).includes(popup) ? undefined : under,
    });
    this.#last.set(name, popup);
    this.#restack([...chainOf(popup), ...this.#stack.filter(({ onAnswer }) => onAnswer)]);
    signal.addEventListener("abort", () => this.#release(popup));
  };

  open<Props>(component: Component<Props>, props: Props | undefined): Opened<Props> {
    let resolve: (answer: Flow.Answer | undefined) => void;
    const answer = new Promise<Flow.Answer | undefined>((given) => {
      resolve = given;
    });
    const close = (given?: Flow.Answer): void => {
      this.#restack(this.#stack.filter((other) => other !== popup));
      resolve(given);
    };
    const popup: Popup = {
      key: `popup:${++this.#made}`,
      component,
      props,
      waiting: 1,
      over: undefined,
      onAnswer: close,
    };
    this.#restack([...this.#stack, popup]);
    return {
      answer,
      close: () => close(),
      update: (next) => {
        popup.props = next;
        this.#restack(this.#stack);
      },
    };
  }

  names(): string[] {
    return this.#stack.map(({ component }) => component.id);
  }

  /** Closes the popups that nothing waits for or keeps, and writes the rest to the world. */
  flush(): void {
    if (!this.#changed) return;
    const { world, config } = this.#deps;
    const kept = this.#stack.flatMap((popup) => (popup.waiting > 0 ? chainOf(popup) : []));
    this.#stack = this.#stack.filter((popup) => kept.includes(popup));
    this.#changed = false;
    if (this.#holder === undefined) {
      world.addLayer("popups", { z: POPUP_Z });
      this.#holder = world.spawn([Layer({ name: "popups" })]);
      world.name(this.#holder, { projection: "popups" });
    }
    const style = {
      align: "center",
      justify: "center",
      fill: config.backdrop.fill,
      fillAlpha: config.backdrop.alpha,
    } as const;
    const node = this.#stack.map(({ key, component, props, onAnswer }, index) => {
      const state = { covered: index < this.#stack.length - 1 };
      return jsx(
        "layer",
        { modal: true, popup: true, style, state, onAnswer, children: jsx(component, (props ?? {}) as AnyProps) },
        key,
      );
    });
    world.set(this.#holder, Tree, { node });
  }

  #release(popup: Popup): void {
    popup.waiting -= 1;
    this.#restack(this.#stack);
  }

  #restack(stack: Popup[]): void {
    this.#stack = stack;
    this.#changed = true;
    this.#deps.time.wake();
  }
}

/** A popup and those that it keeps under it, from back to front. */
function chainOf(popup: Popup | undefined): Popup[] {
  return popup ? [...chainOf(popup.over), popup] : [];
}
