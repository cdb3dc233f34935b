import type { Yoga } from "yoga-layout/load";
import { didYouMean, InkgateError } from "../../../src/kernel/index.ts";
import type { World } from "../world/index.ts";
import { describe } from "./describe.ts";
import { Editor, enter } from "./editor.ts";
import { Focus } from "./focus.ts";
import { listenToKeys } from "./keys.ts";
import { lint } from "./lint.ts";
import { entityOf, type Host } from "./nodes.ts";
import { listenToPointer } from "./pointer.ts";
import { capturePopups, resumePopups } from "./popup-state.ts";
import { Popups } from "./popups.ts";
import { press } from "./press.ts";
import type { Tags } from "./props.ts";
import { rereadPopups } from "./reading.ts";
import { createRefresh } from "./refresh.ts";
import { retire } from "./retire.ts";
import { scrollBy } from "./scroll.ts";
import { changesExcept, createUiState, type Deps, inOrder, type UiState } from "./state.ts";
import type { Api, Component, Reading } from "./types.ts";

export type UiLife = { api: Api; start(): Promise<void>; stop(): void };
type Running = { ui: UiState; focus: Focus; editor: Editor; refresh(): void };

const yogaLoaded = async (): Promise<Yoga> => (await import("./yoga.ts")).yoga;

function run(deps: Deps, popups: Popups, yoga: Yoga): Running {
  const ui = createUiState(deps, yoga);
  const [editor, refreshTrees] = [new Editor(ui), createRefresh(ui)];
  const focus = new Focus(ui, editor);
  function refresh(): void {
    popups.flush();
    refreshTrees();
    focus.settle();
    editor.sync();
    // The focus goes by the layout, and changes how an element looks.
    if (ui.unstyled.size + ui.unviewed.size > 0) refreshTrees();
  }
  // Each of several clicks in one frame finds what the one before it left.
  deps.input.on("beforePress", () => {
    deps.world.flush();
    refresh();
  });
  listenToPointer(ui, focus);
  listenToKeys(ui, focus, refresh);
  return { ui, focus, editor, refresh };
}

export function createUi(deps: Deps): UiLife {
  const { time, flow, world, i18n, text } = deps;
  const popups = new Popups(deps);
  let running: Running | undefined;
  let reading: Reading | undefined;
  flow.fx.handle("popup", popups.handle, { runInFast: true });
  // Its wasm compiles while the renderer starts. A failure is met in `start`.
  deps.renderer.beforeStart(async () => void yogaLoaded().catch(() => {}));
  time.onFrame("layout", () => running?.refresh());

  /** The screens as the committed state has them, without waiting for a frame. */
  function current(): Running {
    if (!running) throw new InkgateError("The screens are not running.", "Await app.start() first.");
    world.flush();
    running.refresh();
    return running;
  }

  const keyed = (key: string, tag?: keyof Tags): Host | undefined =>
    inOrder(current().ui, (host) => host.key === key && host.tag === (tag ?? host.tag)).at(-1);

  function required(key: string, tag?: keyof Tags): Host {
    const host = keyed(key, tag);
    if (host) return host;
    const keys = inOrder(current().ui, (one) => one.tag === (tag ?? one.tag)).flatMap((one) => one.key ?? []);
    const fix = `${didYouMean(key, keys)}Those on screen are: ${keys.slice(0, 20).join(", ") || "none"}.`;
    throw new InkgateError(`No ${tag ? `<${tag}>` : "element"} on screen has the key "${key}".`, fix);
  }

  function hostOf(element: string | World.Entity): Host {
    const host = typeof element === "string" ? required(element) : current().ui.byEntity.get(element);
    if (host) return host;
    throw new InkgateError(`The entity ${element} is no element on screen.`, "Take it from a fresh ui.tree().");
  }

  const api: Api = {
    setReading(given) {
      reading = given;
      if (!running) return;
      running.ui.reading = given;
      rereadPopups(running.ui);
    },
    tree() {
      const { ui } = current();
      return inOrder(ui, ({ parent }) => parent && !parent.parent).map((host) => describe(ui, host));
    },
    find(key) {
      const host = keyed(key);
      return host && entityOf(host);
    },
    fill(key, value) {
      const host = required(key, "input");
      if (host.flags.disabled) throw new InkgateError(`The field "${key}" is disabled.`, "Enable it first.");
      enter(current().ui, host, value);
    },
    async lint() {
      await Promise.all(i18n.locales().map(i18n.load));
      // The first pass asks for the fonts and the line-breaking tables that the second one needs.
      lint(current().ui, i18n.locales());
      await text.settled();
      return lint(current().ui, i18n.locales());
    },
    open: (component, props?) => popups.open(component, props),
    popups() {
      current();
      return popups.names();
    },
    capturePopups: () => (running ? capturePopups(running.ui) : {}),
    resumePopups: (state) => running && resumePopups(running.ui, state),
    focus: (element) => current().focus.give(element === undefined ? undefined : hostOf(element)),
    press: (element) => press(current().ui, hostOf(element)),
    focused() {
      const { ui, focus } = current();
      return focus.host && describe(ui, focus.host);
    },
    scroll(key, { to, by = 0 } = {}) {
      const host = required(key, "scroll");
      scrollBy(current().ui, host, to === undefined ? by : to - (host.scroll?.offset ?? 0));
      return { offset: host.scroll?.offset ?? 0, max: host.scroll?.max ?? 0 };
    },
    revision: (except = []) => (running ? changesExcept(running.ui, except) : 0),
    stats: () => ({
      elements: running?.ui.hosts.size ?? 0,
      views: 0,
      layouts: 0,
      paints: 0,
      ...running?.ui.counts,
    }),
  };

  return {
    api,
    async start() {
      for (const { description } of flow.features.all()) {
        for (const component of description.ui ?? []) popups.register(component as Component);
      }
      running = run(deps, popups, await yogaLoaded());
      running.ui.reading = reading;
    },
    stop() {
      if (!running) return;
      const { ui, editor } = running;
      running = undefined;
      editor.edit(undefined);
      for (const root of ui.roots.values()) retire(ui, root);
      ui.roots.clear();
    },
  };
}
