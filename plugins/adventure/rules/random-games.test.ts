import { all, any, ask, check, ladder, not, random, talk, when } from "inkgate/adventure";
import { describe, expect, it } from "vitest";
import { dice } from "../../../bench/estate.ts";
import { smallGame, startGame, WORLD, w } from "./fixtures/small-game.ts";

const SCENES = WORLD.scenes;
const CAST = Object.keys(WORLD.cast);
const ITEMS = Object.keys(WORLD.items);

/** A game that uses every rule. Only handlers travel or talk, and triggers only speak and count, so it always rests. */
function randomGame(seed, { chance = false } = {}) {
  const below = dice(seed);
  const pick = (list) => list[below(list.length)];
  const some = (ids, make) => Object.fromEntries(ids.filter(() => below(3) > 0).map((id) => [id, make(id)]));
  let count = 0;
  const line = () => `line ${count++}`;
  const condition = () =>
    pick([
      () => pick([w.v.a, w.v.b]),
      () => pick([w.v.n.is, w.v.n.below, w.v.n.atLeast])(below(4)),
      () => w.v.tide.is("high"),
      () => w.has(pick(ITEMS)),
      () => w.lies(pick(ITEMS), pick([...SCENES, ...CAST])),
      () => w.playing(pick(CAST)),
      () => w.cast[pick(CAST)].in(pick(SCENES)),
      () => not(condition()),
      () => pick([all, any])(condition(), condition()),
    ])();
  const choice = (inner) => {
    let made = ask(line(), inner());
    if (below(3) === 0) made = made.if(condition());
    if (below(2) === 0) made = made.once();
    return below(3) === 0 ? made.leave() : made;
  };
  function script(level, depth = 0) {
    const inner = () => script(level, depth + 1);
    const steps = [
      line,
      () => pick([w.v.a, w.v.b]).set(below(2) === 0),
      () => w.v.n.add(below(5) - 2),
      () => w.v.tide.set(pick(["low", "high"])),
      () => w.give(pick(ITEMS), pick([undefined, undefined, ...CAST])),
      () => pick([w.lose(pick(ITEMS)), w.put(pick(ITEMS), pick(SCENES))]),
    ];
    if (depth < 2) {
      steps.push(() => when(condition(), inner()).else(inner()));
      steps.push(() => (chance && below(2) ? random : ladder)(inner(), inner(), inner()).id(`n${count++}`));
    }
    if (level > 0) steps.push(() => (below(25) ? w.cast[pick(CAST)].moveTo(pick(SCENES)) : w.end("won", line())));
    if (level > 1) steps.push(() => w.go(pick(SCENES)));
    if (level > 1 && depth < 2) {
      steps.push(() => talk({ ...some(["p", "q"], () => choice(inner)), z: choice(inner).leave() }).id(`n${count++}`));
    }
    return Array.from({ length: 1 + below(3) }, () => pick(steps)());
  }
  const handlers = (keys, others) => ({ ...some(keys, () => script(2)), with: some(others, () => script(2)) });
  const shown = () => (below(3) === 0 ? { if: condition() } : {});
  const scene = () => ({
    ...some(["enter", "leave"], () => script(1)),
    exits: some(SCENES, () => (below(3) === 0 ? { needs: condition(), else: script(2) } : {})),
    things: some(["box", "key"], () => ({ ...shown(), ...handlers(["look", "use"], ITEMS) })),
    people: some(CAST, () => ({ ...shown(), ...handlers(["talk", "give"], ITEMS) })),
    triggers: some(["s", "t", "u"], () => ({
      if: condition(),
      do: [line(), w.v.n.add(below(2))],
      once: below(3) === 0,
    })),
  });
  return smallGame({
    ...Object.fromEntries(SCENES.map((id) => [id, scene()])),
    playable: below(2) === 0 ? ["ida", "otto"] : ["ida"],
    intro: script(2),
    items: some(ITEMS, () => handlers(["look"], ITEMS)),
    replies: Object.fromEntries(["look", "use", "talk", "with", "give"].map((kind) => [kind, []])),
  });
}

/** The rules as the manual states them, read straight from the maker's data. A script yields at each menu. */
function reference({ spec }) {
  const places = (table) => Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, entry.in ?? null]));
  const s = {
    player: "ida",
    ending: null,
    vars: { a: false, b: false, n: 0, tide: "low" },
    items: places(WORLD.items),
    cast: places(WORLD.cast),
  };
  const [said, memory, ENDED] = [[], new Map(), {}];
  const here = () => spec.scenes[s.cast[s.player]].spec;
  const TESTS = {
    var: (c) => s.vars[c.id],
    is: (c) => s.vars[c.of.id] === c.value,
    below: (c) => s.vars[c.of.id] < c.value,
    atLeast: (c) => s.vars[c.of.id] >= c.value,
    has: (c) => s.items[c.item] === s.player,
    lies: (c) => s.items[c.item] === c.place,
    playing: (c) => s.player === c.who,
    in: (c) => s.cast[c.who] === c.scene,
    not: (c) => !holds(c.condition),
    all: (c) => c.conditions.every(holds),
    any: (c) => c.conditions.some(holds),
  };
  const holds = (condition) => !condition || TESTS[condition.kind](condition);

  function* run(step = []) {
    if (typeof step === "string") said.push(step);
    else if (Array.isArray(step)) for (const part of step) yield* run(part);
    else if (step.kind === "set") s.vars[step.id] = step.value;
    else if (step.kind === "add") s.vars.n = Math.min(3, Math.max(0, s.vars.n + step.by));
    else if (step.kind === "give") s.items[step.item] = step.who ?? s.player;
    else if (step.kind === "put" || step.kind === "lose") s.items[step.item] = step.scene ?? null;
    else if (step.kind === "moveTo") s.cast[step.who] = step.scene;
    else if (step.kind === "when") yield* run(holds(step.condition) ? step.script : step.otherwise);
    else if (step.kind === "ladder") {
      memory.set(step, (memory.get(step) ?? -1) + 1);
      yield* run(step.options[memory.get(step)] ?? step.options.at(-1));
    } else if (step.kind === "end") {
      s.ending = step.ending;
      said.push(step.text);
      throw ENDED;
    } else if (step.kind === "talk") yield* converse(Object.entries(step.choices));
    else if (step.scene !== s.cast[s.player]) {
      yield* run(here().leave);
      s.cast[s.player] = step.scene;
      for (const trigger of Object.values(here().triggers)) if (!trigger.once) memory.delete(trigger);
      yield* run(here().enter);
    }
  }

  function* converse(choices) {
    for (;;) {
      const offered = choices.filter(([, choice]) => !memory.has(choice) && holds(choice.shown));
      if (offered.length === 0) return;
      const choice = yield new Map(offered.map(([id, choice]) => [`choose ${id}`, choice]));
      if (choice.single) memory.set(choice, true);
      yield* run([choice.text, choice.script]);
      if (choice.leaves) return;
    }
  }

  /** Every legal move, with its script. One with none gets a default reply. */
  function legalMoves() {
    const moves = new Map();
    const held = ITEMS.filter((id) => s.items[id] === s.player);
    const heroes = spec.playable.filter((id) => id !== s.player);
    const people = CAST.filter((id) => id !== s.player && s.cast[id] === s.cast[s.player]);
    const visible = [...Object.entries(here().things), ...people.map((id) => [id, here().people[id] ?? {}])];
    const targets = new Map([
      ...held.map((id) => [id, spec.items[id] ?? {}]),
      ...visible.filter(([, t]) => holds(t.if)),
    ]);
    for (const [id, target] of targets) {
      for (const verb of ["look", "use", "talk"]) moves.set(`${verb} ${id}`, target[verb]);
      for (const item of held.filter((item) => item !== id || target === here().things[id])) {
        const combined = target.with?.[item] ?? spec.items[item]?.with[id];
        moves.set(`use ${item} on ${id}`, combined);
        if (people.includes(id))
          moves.set(
            `give ${item} to ${id}`,
            heroes.includes(id) ? [w.give(item, id), "Here you are."] : (target.give ?? combined),
          );
      }
    }
    const self = here().people[s.player];
    for (const item of held) {
      const own = holds(self?.if) ? self?.with?.[item] : undefined;
      moves.set(`use ${item} on ${s.player}`, own ?? spec.items[item]?.with[s.player]);
    }
    if (held.includes("key") && !(here().things.key && holds(here().things.key.if))) moves.delete("use key on key");
    for (const [to, exit] of Object.entries(here().exits))
      moves.set(`go ${to}`, holds(exit.needs) ? w.go(to) : exit.else);
    for (const id of heroes) moves.set(`switch ${id}`, id);
    return moves;
  }

  function turnedTrue(trigger) {
    const [was, is] = [memory.get(trigger), holds(trigger.if)];
    if (is || !trigger.once) memory.set(trigger, is);
    return is && !was;
  }

  function* game() {
    try {
      yield* run([here().enter, spec.intro]);
      for (;;) {
        const trigger = Object.values(here().triggers).find(turnedTrue);
        const next = trigger ? trigger.do : yield legalMoves();
        if (typeof next === "string") s.player = next;
        else yield* run(next);
      }
    } catch (error) {
      if (error !== ENDED) throw error;
      yield new Map();
    }
  }
  return { state: s, said, turns: game() };
}

async function wander(game, seed, length) {
  const below = dice(seed);
  const route = [];
  while (route.length < length && game.moves().length > 0) {
    route.push(game.moves()[below(game.moves().length)]);
    await game.play(route.at(-1));
  }
  return route;
}

describe("on random games", () => {
  it("the engine agrees with a plain reading of the rules", async () => {
    let played = 0;
    for (let seed = 1; seed <= 120; seed++) {
      const game = randomGame(seed);
      expect(check(game).filter(({ severity }) => severity === "error")).toEqual([]);
      const [engine, { state, said, turns }, below] = [await startGame(game), reference(game), dice(seed)];
      let legal = turns.next().value;
      let heard = await engine.play();
      for (let turn = 0; turn < 50; turn++, played++) {
        const listed = [...legal].filter(([, script]) => script).map(([move]) => move);
        expect({ seed, heard, moves: engine.moves().sort(), ...engine.state() }).toMatchObject({
          seed,
          heard: said.splice(0),
          moves: listed.sort(),
          ...state,
        });
        if (legal.size === 0) break;
        const move = [...legal.keys()][below(legal.size)];
        heard = await engine.play(move);
        legal = turns.next(legal.get(move)).value;
      }
    }
    expect(played).toBeGreaterThan(4000);
  });

  it("the same seed and route give the same journal", async () => {
    async function record(seed, playOn) {
      const game = await startGame(randomGame(seed, { chance: true }), seed);
      const edges = [];
      game.app.on("flow:edge", (edge) => edges.push(edge));
      const route = await playOn(game);
      return {
        route,
        edges,
        history: game.run.history(),
        inputs: game.app.flow.inputs(),
        state: game.app.model.store.snapshot(),
      };
    }
    for (let seed = 1; seed <= 20; seed++) {
      const first = await record(seed, (game) => wander(game, seed, 30));
      expect(await record(seed, (game) => game.play(...first.route).then(() => first.route))).toEqual(first);
    }
  });

  it("a failure at any beat leaves the last rest point, from which the move plays as if it had not happened", async () => {
    let failures = 0;
    for (let seed = 1; seed <= 15; seed++) {
      const source = randomGame(seed, { chance: true });
      const [smooth, rough] = [await startGame(source), await startGame(source)];
      const { flow, model } = rough.app;
      let beatsLeft = Infinity;
      flow.onEnter("load", ({ rest }) => {
        if (!rest && beatsLeft-- === 0) throw new Error("broken beat");
      });
      for (const move of await wander(smooth, seed, 10)) {
        const before = flow.bookmark();
        for (let beat = 0; ; beat++, failures++) {
          beatsLeft = beat;
          await rough.run.play(move);
          if (rough.errors.splice(0).length === 0) break;
          expect({ ...model.store.snapshot(), stack: flow.state().stack }).toEqual({
            player: before.player,
            session: before.session,
            rng: before.rng,
            stack: before.stack,
          });
          // A second failure in a row would lead to the safe node.
          await flow.restore(before);
        }
      }
      expect(model.store.snapshot()).toEqual(smooth.app.model.store.snapshot());
    }
    expect(failures).toBeGreaterThan(500);
  });
});
