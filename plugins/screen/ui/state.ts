import type { Yoga } from "yoga-layout/load";
import { type Json, type Log, messageOf } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import type { Time } from "../../logic/time/index.ts";
import type { Assets } from "../assets/index.ts";
import type { I18n } from "../i18n/index.ts";
import type { Input } from "../input/index.ts";
import type { Renderer } from "../renderer/index.ts";
import type { TextTypes } from "../text/index.ts";
import type { World } from "../world/index.ts";
import { entityOf, type Host, type Node, nameOf, pathOf } from "./nodes.ts";
import type { Config, Reading } from "./types.ts";

export type Deps = {
  readonly config: Config;
  readonly log: Log;
  readonly time: Time.Api;
  readonly flow: Flow.Api;
  readonly world: World.Api;
  readonly renderer: Renderer.Api;
  readonly input: Input.Api;
  readonly assets: Assets.Api;
  readonly i18n: I18n.Api;
  readonly text: TextTypes.Api;
};

/** What the parts of the plugin share: the elements on screen, and the work that the next frame owes. */
export type UiState = Deps & {
  readonly yoga: Yoga;
  /** The outermost host of each entity that has a `Tree`. */
  readonly roots: Map<World.Entity, Host>;
  readonly hosts: Set<Host>;
  readonly byEntity: Map<World.Entity, Host>;
  /** Nodes whose children must be worked out again, hosts whose style must, and hosts whose entity is out of date. */
  readonly unviewed: Set<Node>;
  readonly unstyled: Set<Host>;
  readonly unpainted: Set<Host>;
  /** Hosts that depend on something outside the tree: a bound value, or the edges that they are kept inside. */
  readonly bound: Set<Host>;
  readonly pinned: Set<Host>;
  readonly fields: Set<Host>;
  /** The local state that a load has brought, for components that have yet to show. */
  readonly recalled: Map<string, Json>;
  readonly counts: { views: number; layouts: number; paints: number };
  /** How often an element was painted or taken away: in all, and in each screen whose key has been asked about. */
  readonly changes: { all: number; readonly byKey: Map<string | undefined, number> };
  /** Goes up when an element comes, goes or gets other props. */
  revision: number;
  /** How many nodes this frame has made. */
  mounts: number;
  /** The field that is being typed in, and its selection in code units. */
  caret: { readonly host: Host; readonly start: number; readonly end: number } | undefined;
  reading: Reading | undefined;
  /** The locale that `lint` is trying out. */
  trialLocale: string | undefined;
  /** Runs a maker's code, or code that checks it. A failure is logged once, and gives nothing. */
  attempt<Result>(node: Node, work: () => Result): Result | undefined;
};

const MAX_REPORTS = 200;

export function createUiState(deps: Deps, yoga: Yoga): UiState {
  const reported = new Set<string>();
  return {
    ...deps,
    yoga,
    roots: new Map(),
    hosts: new Set(),
    byEntity: new Map(),
    unviewed: new Set(),
    unstyled: new Set(),
    unpainted: new Set(),
    bound: new Set(),
    pinned: new Set(),
    fields: new Set(),
    recalled: new Map(),
    counts: { views: 0, layouts: 0, paints: 0 },
    changes: { all: 0, byKey: new Map() },
    revision: 0,
    mounts: 0,
    caret: undefined,
    reading: undefined,
    trialLocale: undefined,
    attempt(node, work) {
      try {
        return work();
      } catch (error) {
        const line = `ui: ${node.kind === "host" ? pathOf(node) : nameOf(node)}: ${messageOf(error)}`;
        if (reported.has(line) || reported.size >= MAX_REPORTS) return undefined;
        deps.log.error(line, { error });
        reported.add(line);
        return undefined;
      }
    },
  };
}

export function countChange({ changes }: UiState, host: Host): void {
  let screen = host;
  while (screen.parent?.parent) screen = screen.parent;
  const { key } = screen.parent ? screen : (screen.kids[0] ?? screen);
  const count = changes.byKey.get(key);
  if (count !== undefined) changes.byKey.set(key, count + 1);
  changes.all += 1;
}

/** The count of changes outside the screens with these keys. Each key is left out from when it is first named. */
export function changesExcept({ changes: { all, byKey } }: UiState, keys: readonly string[]): number {
  let sum = all;
  for (const key of new Set(keys)) {
    const count = byKey.get(key) ?? 0;
    byKey.set(key, count);
    sum -= count;
  }
  return sum;
}

/** The hosts that pass the test, from back to front, which within one screen is the order they were written in. */
export function inOrder({ hosts, renderer }: UiState, test: (host: Host) => unknown): Host[] {
  return [...hosts]
    .filter((host) => host.view && test(host))
    .sort((a, b) => renderer.compareDepth(entityOf(a), entityOf(b)));
}

/** A host's box in view units. */
export function rectOf({ renderer }: UiState, host: Host): Renderer.Rect {
  return renderer.bounds(entityOf(host), { ...host.box, x: 0, y: 0 }) ?? host.box;
}
