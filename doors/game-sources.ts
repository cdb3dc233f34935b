import type { Json } from "../src/kernel/index.ts";
import { checkOneOf, entityOf, lastOf, need } from "./door.ts";
import { notedFlow } from "./flow-notes.ts";
import { recordsOf } from "./records.ts";
import { defineSource } from "./source.ts";

const LEVELS = ["debug", "info", "warn", "error"];
const DEEPEST = 12;

/** What a log entry or a component holds, as JSON. Functions and class instances are only named. */
function jsonOf(value: unknown, within: readonly object[] = []): Json {
  if (typeof value === "function") return "[function]";
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value as Json;
  if (value === undefined || value === null) return null;
  if (typeof value !== "object" || value instanceof Error) return String(value);
  if (within.includes(value) || within.length > DEEPEST) return "[…]";
  const inner = (child: unknown): Json => jsonOf(child, [...within, value]);
  if (Array.isArray(value)) return value.map(inner);
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (kind !== "Object") return `[${kind}]`;
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(entries.map(([key, child]) => [key, inner(child)]));
}

export const graph = /* @__PURE__ */ defineSource({
  id: "game.graph",
  title: "The flow graph",
  input: {},
  changes: "edge",
  read: (app) => ({ ...app.flow.describe(), sources: Object.fromEntries(app.adventure?.program.sources ?? []) }),
});

export const flow = /* @__PURE__ */ defineSource({
  id: "game.flow",
  title: "One flow, with what its nodes do",
  input: { id: "string" },
  changes: "edge",
  read: (app, { id }) => notedFlow(app, id),
});

export const position = /* @__PURE__ */ defineSource({
  id: "game.position",
  title: "Where the graph stands",
  input: {},
  changes: "edge",
  read(app) {
    const { path, stack, pending } = app.flow.state();
    const { flow = null, node = null } = stack.at(-1) ?? {};
    return { path, flow, node, waiting: pending.gate ?? [], stack: stack.map(({ flow, node }) => ({ flow, node })) };
  },
});

export const history = /* @__PURE__ */ defineSource({
  id: "game.history",
  title: "The edges since the last checkpoint",
  input: { last: "number?" },
  changes: "edge",
  read: (app, { last }) => lastOf(app.flow.history(), last),
});

export const tainted = /* @__PURE__ */ defineSource({
  id: "game.tainted",
  title: "Whether a cheat has run",
  input: {},
  changes: "frame",
  read: (app) => recordsOf(app).cheats.length > 0,
});

export const cheats = /* @__PURE__ */ defineSource({
  id: "game.cheats",
  title: "The cheats that have run",
  input: {},
  changes: "frame",
  read: (app) => [...recordsOf(app).cheats],
});

export const paused = /* @__PURE__ */ defineSource({
  id: "game.paused",
  title: "Why the game is paused",
  input: {},
  changes: "frame",
  read: (app) => app.lifecycle.reasons(),
});

export const model = /* @__PURE__ */ defineSource({
  id: "game.model",
  title: "The committed state",
  input: {},
  changes: "commit",
  read: (app) => app.model.store.snapshot(),
});

export const patches = /* @__PURE__ */ defineSource({
  id: "game.patches",
  title: "What each commit changed",
  input: { last: "number?" },
  changes: "commit",
  read: (app, { last }) => lastOf(recordsOf(app).commits.toArray(), last),
});

export const entities = /* @__PURE__ */ defineSource({
  id: "game.entities",
  title: "The entities on screen",
  input: { owner: "string?", component: "string?" },
  changes: "frame",
  read: (app, { owner, component }) =>
    need(app, "world")
      .entities()
      .filter(({ address }) => owner === undefined || address?.projection === owner)
      .filter(({ components }) => component === undefined || Object.hasOwn(components, component))
      .map(({ entity, address, components }) => ({
        entity,
        owner: address?.projection ?? null,
        key: address?.key ?? null,
        components: jsonOf(components),
      })),
});

export const projections = /* @__PURE__ */ defineSource({
  id: "game.projections",
  title: "The mounted projections",
  input: {},
  changes: "frame",
  read: (app) => need(app, "world").projections(),
});

export const ui = /* @__PURE__ */ defineSource({
  id: "game.ui",
  title: "The interface",
  input: {},
  changes: "frame",
  read: (app) => need(app, "ui").tree(),
});

export const rect = /* @__PURE__ */ defineSource({
  id: "game.rect",
  title: "Where an element is on the page, in CSS pixels",
  input: { key: "string" },
  changes: "frame",
  read(app, { key }) {
    const [entity, renderer] = [entityOf(app, key), need(app, "renderer")];
    const box = entity === undefined ? undefined : (app.input?.rectOf(entity) ?? renderer.bounds(entity));
    if (!box) return null;
    const { scale } = renderer.viewport();
    return { ...renderer.toClient(box), width: box.width * scale, height: box.height * scale };
  },
});

export const viewport = /* @__PURE__ */ defineSource({
  id: "game.viewport",
  title: "The view, and how it fits the window",
  input: {},
  changes: "frame",
  read: (app) => need(app, "renderer").viewport(),
});

export const render = /* @__PURE__ */ defineSource({
  id: "game.render",
  title: "What drawing costs",
  input: {},
  changes: "frame",
  read(app) {
    const stats = need(app, "renderer").stats();
    return { ...stats, frameMs: stats.syncMs + stats.drawMs, passes: app.effects?.stats().renderPasses ?? 0 };
  },
});

export const effects = /* @__PURE__ */ defineSource({
  id: "game.effects",
  title: "Particles and filters",
  input: {},
  changes: "frame",
  read: (app) => need(app, "effects").stats(),
});

export const sounds = /* @__PURE__ */ defineSource({
  id: "game.sounds",
  title: "The sounds that have started",
  input: { last: "number?" },
  changes: "frame",
  read: (app, { last }) => lastOf(need(app, "audio").journal(), last),
});

export const assets = /* @__PURE__ */ defineSource({
  id: "game.assets",
  title: "Bundles, memory and missing files",
  input: {},
  changes: "frame",
  read: (app) => need(app, "assets").usage(),
});

export const log = /* @__PURE__ */ defineSource({
  id: "game.log",
  title: "The log, from a level up",
  input: { level: "string?" },
  changes: "frame",
  read(app, { level = "debug" }) {
    checkOneOf('"level"', level, LEVELS);
    return app.log
      .trace()
      .filter((entry) => LEVELS.indexOf(entry.level) >= LEVELS.indexOf(level))
      .map(({ data, ...entry }) => (data === undefined ? entry : { ...entry, data: jsonOf(data) }));
  },
});
