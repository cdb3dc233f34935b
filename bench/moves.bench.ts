// A move flips one flag and adds to a counter. Inkgate awaits each move, with the journal and the input log on.
// The peers are called without an await, and every contender's final state is checked.
import { strictEqual } from "node:assert";
import { createApp, defineGame, type } from "inkgate";
import * as api from "inkgate/adventure";
import { createHeadless, type HeadlessGame } from "inkgate/testing";
import { Compiler } from "inkjs/full";
import { assign, createActor, setup } from "xstate";
import { estate } from "./estate.ts";
import { type Row, race } from "./measure.ts";

/** Rounds are short and many, so that other load on the machine hits the contenders alike. */
const MOVES = 2000;
const ROUNDS = 101;
const BY_NAME = "XState";
const BY_INDEX = "XState, flags by index";

/** `round` makes `MOVES` moves, unless `moves` says otherwise. `count` reads the counter. */
type Contender = { round(): unknown; count(): unknown; moves?: number };

const flagsOf = (count: number): string[] => Array.from({ length: count }, (_, i) => `f${i}`);

/** Copying a flat object of 2,000 keys is so slow that whole rounds would take most of the benchmark's time. */
const flatMoves = (size: number): number => (size > 20 ? 20 : MOVES);
const allClear = (ids: string[]): Record<string, boolean> => Object.fromEntries(ids.map((id) => [id, false]));

async function start(game: api.Game): Promise<{ run: HeadlessGame; adventure: api.Adventure.Api }> {
  const app = createApp({ plugins: [api.adventurePlugin], pluginConfigs: { adventure: { game }, model: { seed: 1 } } });
  return { run: await createHeadless(app), adventure: app.adventure };
}

function walking(
  run: HeadlessGame,
  routes: readonly Parameters<HeadlessGame["walk"]>[0][],
  moves = MOVES,
): () => Promise<void> {
  return async () => {
    for (let move = 0; move < moves; move++) await run.walk(routes[move % routes.length] ?? []);
  };
}

async function compiled(size: number): Promise<Contender> {
  const flags = flagsOf(size);
  const { game, scene, v } = api.defineWorld({
    scenes: ["hall"],
    cast: { hero: { in: "hall" } },
    vars: { ...allClear(flags), count: api.upTo(1e9) } as Record<`f${string}`, boolean> & {
      count: ReturnType<typeof api.upTo>;
    },
  });
  const levers = flags.map((id) => {
    const flag = v[id as `f${string}`] as NonNullable<(typeof v)["f0"]>;
    return [id, { use: [api.when(flag, flag.set(false)).else(flag.set(true)), v.count.add(1)] }];
  });
  const hall = scene("hall", { things: Object.fromEntries(levers) });
  const { run, adventure } = await start(game({ id: "levers", player: "hero", scenes: { hall } }));
  const routes = flags.map((target) => [{ at: "hall/idle", intent: "use", payload: { target } }]);
  return { round: walking(run, routes), count: () => adventure.state().vars.count };
}

async function handWritten(size: number): Promise<Contender> {
  type Player = { flags: Record<string, boolean>; count: number };
  type Kit = { player: Player; session: null; assets: string; strings: Record<string, unknown> };
  const { defineFlow, defineNode } = defineGame<Kit>();
  const idle = defineNode({ outcomes: { flip: type<string>() }, rest: true, checkpoint: true });
  const flip = defineNode({
    input: type<string>(),
    outcomes: { done: type() },
    run: ({ input, player, out }) => {
      const { flags } = player;
      flags[input] = !flags[input];
      player.count += 1;
      return out.done();
    },
  });
  const edges = { idle: { flip: "flip" }, flip: { done: "idle" } } as const;
  const mainFlow = defineFlow("main", { nodes: { idle, flip }, start: "idle", edges });
  const initialPlayer = { flags: allClear(flagsOf(size)), count: 0 };
  const app = createApp({ pluginConfigs: { model: { initialPlayer, seed: 1 }, flow: { mainFlow } } });
  const routes = flagsOf(size).map((payload) => [{ at: "idle", intent: "flip", payload }]);
  const round = walking(await createHeadless(app), routes, flatMoves(size));
  return { round, moves: flatMoves(size), count: () => (app.model.store.snapshot().player as Player).count };
}

/** `flip` returns new flags, with the one at an index flipped. */
function xstate<Flags>(
  size: number,
  flags: Flags,
  flip: (flags: Flags, index: number) => Flags,
  moves = MOVES,
): Contender {
  const types = {} as { context: { flags: Flags; count: number }; events: { type: "flip"; flag: number } };
  const machine = setup({ types }).createMachine({
    context: { flags, count: 0 },
    on: {
      flip: {
        actions: assign(({ context, event }) => ({ flags: flip(context.flags, event.flag), count: context.count + 1 })),
      },
    },
  });
  const actor = createActor(machine).start();
  return {
    moves,
    round() {
      for (let move = 0; move < moves; move++) actor.send({ type: "flip", flag: move % size });
    },
    count: () => actor.getSnapshot().context.count,
  };
}

/** Flags by name, as Inkgate and ink keep them. */
function xstateByName(size: number): Contender {
  const ids = flagsOf(size);
  const flip = (flags: Record<string, boolean>, id = ""): typeof flags => ({ ...flags, [id]: !flags[id] });
  return xstate(size, allClear(ids), (flags, index) => flip(flags, ids[index]), flatMoves(size));
}

/** Flags by position. That is faster, but a new flag in the middle would spoil every save. */
function xstateByIndex(size: number): Contender {
  return xstate(size, new Array<boolean>(size).fill(false), (flags, index) => flags.with(index, !flags[index]));
}

/** Each flag has a knot with one silent choice, so that ink never has to list more. */
function ink(size: number): Contender {
  const flags = flagsOf(size);
  const knots = flags.map((id, i) => `== k${i}\n+ [flip]\n~ ${id} = not ${id}\n~ count++\n-> k${(i + 1) % size}`);
  const source = [...flags.map((id) => `VAR ${id} = false`), "VAR count = 0", "-> k0", ...knots].join("\n");
  const story = new Compiler(source).Compile();
  story.Continue();
  return {
    round() {
      for (let move = 0; move < MOVES; move++) {
        story.ChooseChoiceIndex(0);
        story.Continue();
      }
    },
    count: () => story.variablesState.$("count"),
  };
}

async function againstPeers(size: number): Promise<Row[]> {
  const contenders = Object.entries({
    compiled: await compiled(size),
    "hand-written": await handWritten(size),
    [BY_NAME]: xstateByName(size),
    [BY_INDEX]: xstateByIndex(size),
    inkjs: ink(size),
  });
  const ms = await race(Object.fromEntries(contenders.map(([name, { round }]) => [name, round])), ROUNDS);
  const rates = new Map<string, number>();
  for (const [name, { count, moves = MOVES }] of contenders) {
    strictEqual(count(), moves * (ROUNDS + 1), `${name} lost moves`);
    rates.set(name, (moves / (ms[name] as number)) * 1000);
  }
  const label = `${size.toLocaleString("en")} flags`;
  const ratio = (ours: string, peers: string[], atLeast?: number): Row => ({
    name: `${label}: ${ours} against ${peers.join(" or ")}`,
    value: (rates.get(ours) as number) / Math.max(...peers.map((peer) => rates.get(peer) as number)),
    unit: "times",
    ...(atLeast !== undefined && { goal: { atLeast } }),
  });
  const forHandWritten = size === 20 ? 2 : undefined;
  return [
    ...[...rates].map(([name, value]) => ({ name: `${label}: ${name}`, value, unit: "moves/s" })),
    ratio("compiled", [BY_NAME, "inkjs"], 2),
    ratio("compiled", [BY_INDEX]),
    ratio("hand-written", [BY_NAME], forHandWritten),
    ratio("hand-written", [BY_INDEX], forHandWritten),
  ];
}

/** The hero goes to and fro between two rooms, which changes state on every move. */
async function pacing(rooms: number): Promise<Record<"walk" | "play" | "list", () => unknown>> {
  for (let seed = 1; ; seed++) {
    const { run, adventure } = await start(estate(api, { rooms, heroes: 3, seed }));
    await run.play("go room1");
    if (adventure.state().scene !== "room1") continue;
    const targets = ["room0", "room1"];
    const moves = targets.map((target) => `go ${target}`);
    return {
      walk: walking(
        run,
        targets.map((target) => [{ intent: "go", payload: { target } }]),
      ),
      async play() {
        for (let move = 0; move < MOVES; move++) await run.play(moves[move % 2] as string);
      },
      list() {
        for (let call = 0; call < MOVES; call++) adventure.moves();
      },
    };
  }
}

async function bySize(): Promise<Row[]> {
  const [small, large] = [await pacing(10), await pacing(1000)];
  const rows: Row[] = [];
  for (const way of ["walk", "play"] as const) {
    const ms = await race({ small: small[way], large: large[way] }, ROUNDS);
    rows.push(perSecond(`10 rooms: ${way}`, ms.small), perSecond(`1,000 rooms: ${way}`, ms.large), {
      name: `cost of a move by ${way}, 1,000 rooms against 10`,
      value: ms.large / ms.small,
      unit: "times",
      goal: { atMost: 1.5 },
    });
  }
  const { list } = await race({ list: large.list }, ROUNDS);
  return [...rows, { ...perSecond("1,000 rooms: moves()", list), unit: "calls/s" }];
}

function perSecond(name: string, ms: number): Row {
  return { name, value: (MOVES / ms) * 1000, unit: "moves/s" };
}

export default async (): Promise<Row[]> => [
  ...(await againstPeers(20)),
  ...(await againstPeers(2000)),
  ...(await bySize()),
];
