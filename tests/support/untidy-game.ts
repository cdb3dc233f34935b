import { defineGame, exit, type } from "inkgate";
import {
  all,
  any,
  ask,
  award,
  back,
  between,
  defineWorld,
  dialogue,
  ladder,
  not,
  oneOf,
  parallel,
  random,
  signal,
  stop,
  talk,
  text,
  topic,
  upTo,
  when,
} from "inkgate/adventure";
import { dice } from "../../bench/estate.ts";

const { defineFlow, defineNode } = defineGame();
export const lockFlow = defineFlow("dials", {
  nodes: { dial: defineNode({ rest: true, outcomes: { open: type(), leave: type() } }) },
  start: "dial",
  outcomes: { opened: type(), left: type() },
  edges: { dial: { open: exit("opened"), leave: exit("left") } },
});

/** Odds that crowd a game with what is otherwise rare. */
export const CROWDED = {
  talks: { talk: 30, chat: 55, death: 14, go: 12, enter: 40, leave: 25, bye: 55, needs: 1 },
  timers: { rich: 100, timed: 100, talk: 22, chat: 75, death: 14, triggers: 50 },
  words: { words: 30 },
};

/**
 * A small game of arbitrary rules. The seed also sets its temper: in some games most changes cannot be undone, which is
 * where reductions apply, and in others anything goes. A third of them use the rarer parts of the vocabulary. `odds`
 * puts other percentages in place of the usual ones.
 */
export function untidyGame(seed, odds = {}) {
  const below = dice(seed * 7919 + 13);
  for (let warm = 0; warm < 5; warm++) below(2);
  const chance = (percent) => below(100) < percent;
  const pick = (list) => list[below(list.length)];
  const ids = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const wild = pick([5, 15, 35, 60]);
  const rich = chance(odds.rich ?? 35);
  const rare = (percent) => rich && chance(percent);
  // No draw is spent on these unless they are asked for, so that other seeds keep their games.
  const worded = (percent = odds.words) => odds.words !== undefined && chance(percent);
  const [numbers, typing, closeUps, boxes] = [worded(45), worded(35), worded(40), worded(30)];
  const timed = rare(odds.timed ?? 20);

  const [scenes, heroes] = [ids("s", 2 + below(2)), ids("h", pick([1, 1, 1, 2, 2, 3]))];
  const [items, flags] = [
    ids("i", heroes.length === 3 ? 1 : 1 + below(2)),
    ids("f", heroes.length === 1 ? 2 + below(3) : 2),
  ];
  const w = defineWorld({
    scenes: closeUps ? [...scenes, "map", "note"] : scenes,
    endings: ["won", "other", "dead"],
    cast: {
      ...Object.fromEntries(heroes.map((id, index) => [id, { in: index === 0 ? "s0" : pick(scenes) }])),
      npc: { in: pick(scenes) },
    },
    items: Object.fromEntries(items.map((id) => [id, chance(20) ? {} : { in: pick([...scenes, ...scenes, "h0"]) }])),
    vars: {
      ...Object.fromEntries(flags.map((id) => [id, chance(10)])),
      n: upTo(2),
      mood: oneOf("a", "b", "c"),
      ...(numbers && { m: between(-1, 2, 1) }),
      ...(typing && { word: text("Sam") }),
    },
    verbs: ["push"],
    scripts: ["named"],
    timers: timed ? ["fuse"] : [],
    flows: ["lock"],
  });
  const { v } = w;
  let count = 0;
  const name = () => `k${count++}`;

  function condition(depth = 0) {
    if (numbers && worded())
      return pick([
        v.m.atLeast(v.n),
        v.n.is(v.m),
        v.n.below(v.m),
        v.m.below(0),
        w.score.atLeast(v.m),
        v[pick(flags)].is(v[pick(flags)]),
      ]);
    if (typing && worded()) return v.word.is(pick(["sam", " Fish", "fish"]));
    if (boxes && items.length > 1 && worded()) return w.lies("i0", "i1");
    if (closeUps && worded(5)) return w.inScene(pick(["map", ...scenes]));
    if (depth < 2 && chance(25)) return pick([all, all, any])(condition(depth + 1), condition(depth + 1));
    if (rare(15))
      return pick([
        w.visits(pick(scenes)).atLeast(2),
        w.score.atLeast(1),
        w.inScene(pick(scenes)),
        ...(timed ? [w.timer.fuse.running] : []),
      ]);
    const plain = pick([
      ...flags.map((id) => v[id]),
      ...items.map((id) => w.has(id)),
      pick([
        w.lies(pick(items), pick([...scenes, ...heroes])),
        w.playing(pick(heroes)),
        w.cast[pick([...heroes, "npc"])].in(pick(scenes)),
      ]),
      pick([v.n.atLeast(1 + below(2)), v.n.is(below(3)), v.mood.is(pick(["a", "b", "c"]))]),
    ]);
    return chance(15 + wild / 2) ? not(plain) : plain;
  }

  function write() {
    if (numbers && worded())
      return pick([
        v.m.subtract(v.n),
        v.n.add(v.m),
        v.n.set(v.m),
        v.m.add(v.m),
        v.m.subtract(1),
        v.m.set(v.n),
        v[pick(flags)].set(v[pick(flags)]),
      ]);
    if (typing && worded(8)) return v.word.set(pick(["FISH", "bird"]));
    if (boxes && items.length > 1 && worded()) return w.put("i0", "i1");
    if (heroes.length > 1 && worded(10)) return w.cast[pick(heroes)].playable(chance(40));
    if (chance(wild)) {
      const undo = [
        v[pick(flags)].set(false),
        w.put(pick(items), pick(scenes)),
        w.give(pick(items), pick([...heroes, "npc"])),
        v.n.add(-1),
      ];
      return pick([...undo, v.mood.set("a"), w.cast[pick([...heroes, "npc"])].moveTo(pick(scenes))]);
    }
    if (timed && chance(25)) return pick([w.timer.fuse.start(), w.timer.fuse.start(), w.timer.fuse.stop()]);
    if (rare(12)) return pick([award(1).id(name()), w.cast.npc.follow(pick([...heroes, null]))]);
    const flag = v[pick(flags)].set(true);
    return pick([flag, flag, flag, w.lose(pick(items)), w.give(pick(items)), v.n.add(1), v.mood.set(pick(["b", "c"]))]);
  }

  function menu(depth, may) {
    const choices = some(2, () => {
      let choice = ask("Say", chance(odds.chat ?? 25) ? "Chat." : script(depth + 1, may));
      if (chance(40)) choice = choice.if(condition(1));
      if (chance(40)) choice = choice.once();
      return [name(), chance(25) ? choice.leave() : choice];
    });
    return talk(Object.fromEntries(chance(odds.bye ?? 75) ? [...choices, ["bye", ask("Bye").leave()]] : choices)).id(
      name(),
    );
  }

  /** `may.travel` allows a `go`, which `leave` must not have. */
  function script(depth = 0, may = { travel: true, run: true }) {
    return some(2, () => {
      const inner = () => script(depth + 1, may);
      if (typing && worded(15)) return v.word.ask("Well?");
      if (may.travel && closeUps && worded(20)) return pick([w.go("map"), w.go("map"), w.go("note"), back()]);
      if (may.travel && heroes.length > 1 && worded(12)) return w.playAs(pick(heroes));
      if (depth < 2 && worded(4)) return w.meanwhile(pick(scenes), signal("seen"), when(condition(), stop()), write());
      if (depth < 2 && chance(28))
        return chance(50) ? when(condition(), inner()) : when(condition(), inner()).else(inner());
      if (depth < 2 && chance(odds.talk ?? wild / 6)) return menu(depth, may);
      if (depth < 1 && chance(5)) return ladder(inner(), chance(50) ? "Again." : inner()).id(name());
      if (may.travel && chance(odds.go ?? wild / 8)) return rare(30) ? back() : w.go(pick(scenes));
      if (depth > 0 && chance(odds.death ?? 4)) return w.end(pick(["dead", "dead", "other"]));
      if (depth < 1 && rare(14)) {
        const jump = talk({ on: ask("On", topic("second")).if(condition(1)), off: ask("Off").leave() }).id(name());
        const more = [parallel(write(), ["Hm.", write()]), w.need(pick(items), "No."), when(condition(), stop())];
        return pick([
          ...more,
          dialogue({ first: jump, second: [write(), when(condition(), write())] }),
          w.runFlow("lock", { opened: write() }),
          ...(may.run ? [w.run("named")] : []),
        ]);
      }
      return chance(12) ? "Words." : write();
    });
  }

  const guarded = () => (chance(55) ? when(condition(), script(1)) : script());
  const handler = () => (worded(50) ? { if: condition(1), do: script(1) } : script(1));
  const pairs = (others) => Object.fromEntries(some(2, () => [pick([...others, "*"]), handler()]));
  const stand = (x) => (timed ? { stand: false } : { stand: [x, 150] });
  const specs = scenes.map((id, index) => {
    const zoned = !timed && heroes.length < 3 && rare(20);
    const others = scenes.filter((other) => other !== id);
    const exits = others
      .filter((to) => to === scenes[(index + 1) % scenes.length] || !chance(wild))
      .map((to) => {
        const shut = chance(30) ? { needs: condition(1), ...(chance(15) ? { else: write() } : {}) } : {};
        return [to, { at: "left", ...stand(20), ...shut }];
      });
    const things = some(2, () => {
      const handlers = chance(70)
        ? { [pick(["use", "look", "push"])]: guarded() }
        : { with: { [pick(items)]: script() } };
      const luck = rare(8) ? { take: random(write(), write()) } : {};
      return [name(), { ...stand(pick([40, 280])), ...handlers, ...luck, ...(chance(20) ? { if: condition(1) } : {}) }];
    });
    if (worded(50)) things.push([name(), { ...stand(280), ...pick([{ use: handler() }, { with: pairs(items) }]) }]);
    for (const item of items.filter(() => chance(80)))
      things.push([item, { ...stand(60), if: w.lies(item, id), take: w.give(item) }]);
    for (const flag of flags.filter(() => chance(30))) {
      const raise = [v[flag].set(true), ...(chance(30) ? [write()] : [])];
      things.push([name(), { ...stand(50), use: chance(40) ? when(condition(1), raise) : raise }]);
    }
    if (index === seed % scenes.length)
      things.push([
        "goal",
        { ...stand(280), use: when(all(...some(odds.needs ?? 3, () => condition(1))), w.end("won")) },
      ]);
    const floors = {
      floor: [
        [0, 140, 100, 30],
        [200, 140, 120, 30],
      ],
      floors: { bridge: { at: [100, 140, 100, 30], if: condition(1) } },
    };
    const ground = chance(50)
      ? floors
      : {
          floor: [0, 140, 320, 30],
          regions: { mat: { at: [140, 130, 20, pick([20, 50])], step: write(), if: condition(1) } },
        };
    return w.scene(id, {
      exits: Object.fromEntries(exits),
      things: Object.fromEntries(things),
      people: chance(35)
        ? {
            npc: {
              ...stand(70),
              talk: menu(0, { travel: true, run: true }),
              ...(chance(30) ? { give: script(1) } : {}),
              ...(worded() && { give: pairs(items), with: pairs(items) }),
            },
          }
        : worded()
          ? { h0: { ...stand(70), with: pairs(items), ...(heroes.length > 1 && { give: handler() }) } }
          : {},
      ...(chance(odds.enter ?? wild / 2) ? { enter: guarded() } : {}),
      ...(chance(odds.leave ?? wild / 4) ? { leave: script(1, {}) } : {}),
      ...(chance(odds.triggers ?? 10 + wild / 2)
        ? {
            triggers: Object.fromEntries(
              some(2, () => [name(), { if: condition(1), do: script(1), once: chance(50) }]),
            ),
          }
        : {}),
      ...(rare(15)
        ? {
            intercepts: Object.fromEntries(
              some(2, () => [
                name(),
                {
                  if: condition(1),
                  do: write(),
                  ...(chance(50) ? { verbs: [pick(["look", "with", "give", "go"])] } : {}),
                },
              ]),
            ),
          }
        : {}),
      ...(zoned ? ground : {}),
      // Walking against timers is left to timed-game.ts.
      ...(timed ? { floor: [160, 150, 0.01, 0.01] } : {}),
    });
  });

  for (const id of closeUps ? ["map", "note"] : []) {
    const doors = { ...(chance(30) && { enter: script(1) }), ...(chance(30) && { leave: write() }) };
    const exits = chance(50) ? { [pick(scenes)]: "left" } : {};
    specs.push(w.scene(id, { closeUp: true, exits, things: { [name()]: { use: handler() } }, ...doors }));
  }

  return w.game({
    id: `untidy${seed}`,
    player: "h0",
    playable: heroes,
    scenes: Object.fromEntries(specs.map((scene) => [scene.id, scene])),
    goals: chance(80) ? ["won"] : ["won", "other"],
    ...(chance(15) ? { intro: script(1) } : {}),
    items: worded(40)
      ? { [pick(items)]: { with: pairs([...items, "h0", "npc"]), use: handler() } }
      : chance(35)
        ? { [pick(items)]: chance(50) ? { use: script() } : { with: { [pick([...items, "npc"])]: script() } } }
        : {},
    scripts: { named: script(1, { travel: true }) },
    timers: timed ? { fuse: chance(60) ? { after: 1000, do: script(1) } : { every: 1000, do: write() } } : {},
    flows: {
      lock: {
        flow: lockFlow,
        outcomes: {
          opened: { needs: condition(1), route: [{ intent: "open" }] },
          left: { route: [{ intent: "leave" }] },
        },
      },
    },
  });
}
