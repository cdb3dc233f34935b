import { transcriptLine } from "../plugins/adventure/rules/index.ts";
import { standingOf } from "../plugins/adventure/saves/index.ts";
import { type Art, GROUPS, playerOf } from "../src/adventure/index.ts";
import { createHinter, type Hinter } from "../src/prover/index.ts";
import { known, lastOf, need } from "./door.ts";
import { clipsOf } from "./scene-art.ts";
import { planOf } from "./scene-plan.ts";
import { defineSource } from "./source.ts";

export const moves = /* @__PURE__ */ defineSource({
  id: "game.moves",
  title: "The moves on offer",
  input: {},
  changes: "edge",
  read: (app) => need(app, "adventure").moves(),
});

const hinters = /* @__PURE__ */ new WeakMap<object, Hinter>();

export const hint = /* @__PURE__ */ defineSource({
  id: "game.hint",
  title: "The next step towards a goal",
  input: {},
  changes: "edge",
  read(app) {
    const adventure = need(app, "adventure");
    const { program } = adventure;
    const hinter = hinters.get(program) ?? createHinter(program);
    hinters.set(program, hinter);
    return hinter.hint(standingOf({ adventure, flow: app.flow }));
  },
});

export const transcript = /* @__PURE__ */ defineSource({
  id: "game.transcript",
  title: "The recent moves and lines",
  input: { last: "number?" },
  changes: "edge",
  read(app, { last }) {
    const { transcript, program } = need(app, "adventure");
    return lastOf(transcript(), last).map((entry) => ({ ...entry, line: transcriptLine(entry, program) }));
  },
});

export const situation = /* @__PURE__ */ defineSource({
  id: "game.situation",
  title: "Variables, items and cast",
  input: {},
  changes: "commit",
  read: (app) => need(app, "adventure").state(),
});

export const timers = /* @__PURE__ */ defineSource({
  id: "game.timers",
  title: "The time that each timer has left",
  input: {},
  changes: "commit",
  read(app) {
    const { program, facts } = need(app, "adventure");
    return program.timers.map(({ id, left }) => ({ id, left: facts().get(left) as number | null }));
  },
});

export const played = /* @__PURE__ */ defineSource({
  id: "game.played",
  title: "The moves that can be taken back",
  input: {},
  changes: "edge",
  read: (app) => need(app, "saves").history(),
});

export const timeline = /* @__PURE__ */ defineSource({
  id: "game.timeline",
  title: "The moves and the cheats that can be taken back",
  input: {},
  changes: "edge",
  read: (app) => need(app, "saves").history({ edits: true }),
});

export const world = /* @__PURE__ */ defineSource({
  id: "game.world",
  title: "What the adventure declares, or null for another kind of game",
  input: {},
  changes: "edge",
  read({ adventure }) {
    if (!adventure) return null;
    const { id, spec, view, scenes, vars, items, cast, verbs, endings, goals } = adventure.program;
    return {
      id,
      title: spec.title ?? id,
      view,
      rewinds: spec.saves?.rewind !== false,
      verbs: [...verbs.keys()],
      scenes: [...scenes.values()].map(({ id, title, spec, targets, exits }) => ({
        id,
        title,
        painted: spec.background !== undefined,
        targets: [...targets.values()].map(({ id, kind, name }) => ({ id, name, group: GROUPS[kind] })),
        exits: [...exits.values()].map(({ id, to, spec }) => ({ id, to, locked: !!(spec.needs ?? spec.if) })),
      })),
      vars: [...vars].map(([id, { spec }]) => ({ id, spec })),
      items: [...items.values()].map(({ id, name }) => ({ id, name })),
      cast: [...cast.values()].map(({ id, name, playable }) => ({ id, name, playable })),
      endings,
      goals,
    };
  },
});

export const scene = /* @__PURE__ */ defineSource({
  id: "game.scene",
  title: "A scene's art and shapes",
  input: { id: "string?" },
  changes: "commit",
  read(app, { id }) {
    const { program, state } = need(app, "adventure");
    return planOf(app, known("scene", id ?? state().scene, program.scenes));
  },
});

export const lines = /* @__PURE__ */ defineSource({
  id: "game.lines",
  title: "Every line of the game",
  input: {},
  changes: "edge",
  read: (app) =>
    Array.from(need(app, "adventure").program.lines.values(), ({ owner, who = null, text }) => ({ owner, who, text })),
});

export const clips = /* @__PURE__ */ defineSource({
  id: "game.clips",
  title: "The frames of a sprite's clips",
  input: { art: "json?" },
  changes: "frame",
  read(app, { art }) {
    const { program, facts } = need(app, "adventure");
    const wanted = (art as Art | undefined) ?? playerOf(program, facts()).spec.sprite;
    return wanted === undefined ? {} : clipsOf(app, wanted);
  },
});
