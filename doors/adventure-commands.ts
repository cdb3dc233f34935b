import * as v from "valibot";
import { decode, entryText } from "../plugins/adventure/saves/index.ts";
import { canHold, type Fact, patchOf, playerOf, type Value, type VarSpec, valuesOf } from "../src/adventure/index.ts";
import { InkgateError, type Json } from "../src/kernel/index.ts";
import { defineCommand } from "./command.ts";
import { checkOneOf, type DoorApp, known, need } from "./door.ts";

type Write = readonly [Fact | undefined, Value];

/** Cheats act between moves: a script that is running is played to its end first. */
async function write(app: DoorApp, writes: () => readonly Write[]): Promise<void> {
  if (!need(app, "adventure").waiting()) await app.flow.walk([]);
  app.model.store.apply(writes().flatMap(([fact, value]) => (fact ? patchOf(fact, value) : [])));
  app.model.store.markRest();
  // Saves note an edit when they are next asked, and two cheats must not become one.
  app.saves?.history();
}

function linesOf(field: string, given: Json): readonly string[] {
  if (v.is(v.array(v.string()), given)) return given;
  throw new InkgateError(`"${field}" is not a list of moves.`, "Give the lines of a route, as a list of texts.");
}

function checkValue(name: string, spec: VarSpec, value: Json): void {
  if (typeof spec === "object" && spec.kind === "oneOf") checkOneOf(`The value for "${name}"`, value, spec.options);
  else if (!canHold(spec, value)) {
    throw new InkgateError(
      `The value for "${name}" is ${JSON.stringify(value).slice(0, 80)}.`,
      `Give ${valuesOf(spec)}.`,
    );
  }
}

export const teleport = /* @__PURE__ */ defineCommand({
  id: "game.teleport",
  title: "Put the player, or someone else, in a scene",
  input: { scene: "string", who: "string?" },
  effect: "cheat",
  async run(app, { scene, who }) {
    const { program, facts, state } = need(app, "adventure");
    const { closeUp } = known("scene", scene, program.scenes);
    const named = who === undefined ? undefined : known("character", who, program.cast);
    let moved = false;
    await write(app, () => {
      const player = playerOf(program, facts());
      const one = named ?? player;
      moved = one === player;
      const revived: Write[] = moved ? [[program.ending, null]] : [];
      // A close-up needs a scene behind it, or there is no way back.
      const behind = closeUp && one.behind ? (facts().get(one.behind) ?? facts().get(one.scene)) : null;
      return [[one.scene, scene], [one.spot, null], [one.behind, behind], ...revived];
    });
    if (moved) await app.flow.walk([], { restart: { state: app.model.store.current(), at: `${scene}/idle` } });
    return state();
  },
});

export const give = /* @__PURE__ */ defineCommand({
  id: "game.give",
  title: "Move an item: to the player, a character or a scene, or with null to nowhere",
  input: { item: "string", to: "json?" },
  effect: "cheat",
  async run(app, { item, to }) {
    const { program, facts, state } = need(app, "adventure");
    const { place } = known("item", item, program.items);
    const places = new Map<string, unknown>([...program.cast, ...program.scenes]);
    if (to !== undefined && to !== null)
      known("scene or character", typeof to === "string" ? to : JSON.stringify(to), places);
    await write(app, () => [[place, to === undefined ? playerOf(program, facts()).id : (to as Value)]]);
    return state();
  },
});

export const set = /* @__PURE__ */ defineCommand({
  id: "game.set",
  title: "Set a variable",
  input: { name: "string", value: "json" },
  effect: "cheat",
  async run(app, { name, value }) {
    const { program, state } = need(app, "adventure");
    const { fact, spec } = known("variable", name, program.vars);
    checkValue(name, spec, value);
    await write(app, () => [[fact, value as Value]]);
    return state();
  },
});

export const play = /* @__PURE__ */ defineCommand({
  id: "game.play",
  title: "Play moves at once",
  input: { moves: "json" },
  effect: "route",
  async run(app, { moves }) {
    const { play, state, waiting } = need(app, "adventure");
    const lines = linesOf("moves", moves);
    if (!waiting()) await app.flow.walk([]);
    await play(lines);
    return state();
  },
});

export const perform = /* @__PURE__ */ defineCommand({
  id: "game.perform",
  title: "Make a move as a player would, with the walk and the speech",
  input: { move: "string" },
  effect: "route",
  async run(app, { move }) {
    const { play, waiting } = need(app, "adventure");
    if (!waiting()) await app.flow.walk([]);
    // What the stage cannot show is played at once, which also words a refusal.
    if (/^\s*(luck|outcome|answer|wait)\s/i.test(move) || !app.stage?.perform(move)) await play([move]);
    return null;
  },
});

export const skip = /* @__PURE__ */ defineCommand({
  id: "game.skip",
  title: "Play the running script to its end",
  input: {},
  effect: "route",
  run: (app) => app.flow.walk([]),
});

export const rewind = /* @__PURE__ */ defineCommand({
  id: "game.rewind",
  title: "Take moves back",
  input: { moves: "number?", cheats: "boolean?" },
  effect: "route",
  run: (app, { moves, cheats = false }) => need(app, "saves").rewind(moves, { edits: cheats }),
});

export const restart = /* @__PURE__ */ defineCommand({
  id: "game.restart",
  title: "Start a new game",
  input: { seed: "number?", luck: "json?" },
  effect: "route",
  async run(app, { seed, luck = [] }) {
    const [saves, { play }, lines] = [need(app, "saves"), need(app, "adventure"), linesOf("luck", luck)];
    // A new game forgets the draws that were fixed, so they are fixed between that and its first beat.
    const fixed: Promise<unknown>[] = [];
    const forget = app.on(
      "flow:input",
      ({ kind }) => kind === "restore" && fixed.push(...lines.map((line) => play([line]))),
    );
    await saves.newGame(seed === undefined ? {} : { seed }).finally(forget);
    app.menus?.closeAll();
    await Promise.all(fixed);
    return null;
  },
});

export const route = /* @__PURE__ */ defineCommand({
  id: "game.route",
  title: "This playthrough, as a seed and moves",
  input: {},
  effect: "read",
  async run(app) {
    const { log, pending } = decode("save", (await need(app, "saves").export()).text);
    const entries = [...log.entries, ...pending].filter(({ failed, kind }) => !failed && kind !== "result");
    const stray = entries.find(({ kind }) => !["start", "move", "choice", "answer"].includes(kind));
    if (stray || entries[0]?.kind !== "start") {
      const what = stray?.kind === "edit" ? "a cheat" : stray ? `an ${stray.kind}` : "a gap";
      const fix = "Go back to before it, or start a new game.";
      throw new InkgateError(`This playthrough has ${what} in it, which no route can repeat.`, fix);
    }
    const moves = entries.flatMap((entry) => [
      ...(entry.luck ?? []).map(({ id, option }) => `luck ${id} ${option}`),
      ...(entry.kind === "start" ? [] : [entryText(entry)]),
    ]);
    return { seed: app.model.store.current().rng.seed, moves };
  },
});
