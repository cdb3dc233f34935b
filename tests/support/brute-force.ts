import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";
import { inRealTime } from "./grid-of-time.ts";

const MOST_STATES = 500;
/** What a running timer is set to before each move, so that one which the move sets can be told from the rest. */
const LONG = 77_777;

/** Every state of a game, found by trying every move, guess and timer on the real runner. Nothing for a game that is too large. */
export async function bruteForce(game, stands?, alsoFrom = []) {
  const app = createApp({
    plugins: [adventurePlugin],
    pluginConfigs: { adventure: { game }, model: { seed: 1 }, log: { print: "silent" } },
  });
  const run = await createHeadless(app).catch(() => undefined);
  if (!run) return undefined;
  const { adventure, flow } = app;
  const { program } = adventure;
  let failures = 0;
  app.on("flow:error", () => failures++);
  const folded = (fact, value) =>
    fact.id.startsWith("timer:")
      ? value !== null
      : fact.id === "word"
        ? (/^(sam|fish)$/i.exec(value)?.[0].toLowerCase() ?? "other")
        : value;
  const remembered = program.facts.filter(
    (fact) => fact !== program.now && fact !== program.owed && !fact.id.startsWith("heard:"),
  );
  const keyNow = () => {
    const facts = adventure.facts();
    return `${remembered.map((fact) => folded(fact, facts.get(fact)))} ${flow.state().stack.map((frame) => `${frame.flow}/${frame.node}`)}`;
  };

  /** The listed moves, and those that are legal without being listed. Each is one or more lines of a route. */
  function movesNow() {
    const waiting = adventure.waiting();
    const moves = new Set(adventure.moves());
    if (waiting?.question) return ["SAM", "Fish", "nothing"].map((word) => [`type ${word}`]);
    if (waiting?.op !== "idle") return [...moves].map((move) => [move]);
    const scene = program.scenes.get(waiting.scene);
    const targets = scene.intercepts.length > 0 ? adventure.referee.nameable(waiting, adventure.facts()) : [];
    for (const [target] of targets) {
      for (const verb of program.verbs.keys()) moves.add(`${verb} ${target}`);
      for (const item of adventure.state().inventory)
        moves.add(`use ${item} on ${target}`).add(`give ${item} to ${target}`);
    }
    for (const spot of scene.zones ? scene.spots.keys() : []) moves.add(`walk ${spot}`);
    return [...moves].flatMap((move) => {
      const drawn = /^take (k\d+)$/.exec(move)?.[1];
      return drawn ? [1, 2].map((option) => [`luck ${scene.id}.${drawn}.take ${option}`, move]) : [[move]];
    });
  }

  const leftNow = () => program.timers.map(({ left }) => adventure.facts().get(left));
  function triesNow() {
    const waiting = adventure.waiting();
    const unknown =
      waiting?.op === "flow"
        ? [...waiting.flow.outcomes].filter(([name]) => !adventure.moves().includes(`outcome ${name}`))
        : [];
    const running = waiting?.op === "idle" ? leftNow().flatMap((ms, timer) => (ms === null ? [] : timer)) : [];
    return [
      ...movesNow().map((lines) => ({ lines })),
      ...unknown.map(([, { route }]) => ({ lines: route.map(({ intent }) => `answer ${intent}`), guess: true })),
      ...running.map((timer) => ({ lines: ["wait 1"], timer })),
    ];
  }

  const states = new Map();
  const note = () => {
    const key = keyNow();
    if (states.has(key)) return states.get(key);
    const { ending, scene } = adventure.state();
    states.set(key, {
      id: states.size,
      bookmark: flow.bookmark(),
      ending,
      scene,
      idle: adventure.waiting()?.op === "idle",
      left: leftNow(),
      tries: triesNow(),
      edges: [],
      before: [],
    });
    return states.get(key);
  };
  const root = note();
  for (const bookmark of alsoFrom) {
    await flow.restore(bookmark);
    note();
  }
  // Most moves change nothing, and restoring a state is the larger part of the work.
  let here: unknown;
  for (const state of states.values()) {
    for (const { lines, guess, timer } of state.tries) {
      // A script that loops is slow to fail, and a game with many such moves says nothing new.
      if (states.size > MOST_STATES || failures > 10 || state.bookmark.stack.length > 6) return run.stop();
      const bookmark = program.timers.length > 0 ? structuredClone(state.bookmark) : state.bookmark;
      for (const [own, { left }] of program.timers.entries()) {
        const branch = left.path.slice(0, -1).reduce((tree, key) => tree[key], bookmark);
        if (state.left[own] !== null) branch[left.id] = own === timer ? 1 : LONG;
      }
      if (here !== state || program.timers.length > 0) await flow.restore(bookmark);
      const failed = failures;
      const played = await adventure.play(lines).then(
        () => true,
        () => false,
      );
      if (failures > failed) state.edges.push({ fails: true, timer, line: lines.at(-1) });
      const to = played && failures === failed ? note() : undefined;
      here = lines.length === 1 && failures === failed ? (to ?? state) : undefined;
      if (!to) continue;
      const winds = leftNow().map((ms) => (ms >= LONG - 1 ? undefined : ms));
      state.edges.push({ to, guess, timer, winds, line: lines.at(-1) });
      if (!guess) to.before.push(state);
    }
  }

  const all = [...states.values()];
  const alive = new Set(all.filter(({ ending }) => program.goals.includes(ending)));
  for (const state of alive) for (const earlier of state.before) alive.add(earlier);
  const sure = new Set([root]);
  for (const state of sure) for (const { to, guess } of state.edges) if (to && !guess) sure.add(to);
  const stuck = all.some((state) => state.ending === null && !alive.has(state));
  const free = {
    verdicts: [!alive.has(root) ? "unwinnable" : stuck ? "dead-end" : "proved"],
    endings: program.endings.filter((id) => [...sure].some(({ ending }) => ending === id)),
    fails: all.some(({ edges }) => edges.some(({ fails }) => fails)),
  };
  const timed = program.timers.length > 0;
  const truth = timed ? inRealTime(root, program, alive, stands) : free;
  if (!truth) return run.stop();
  return {
    ...truth,
    timed,
    scenes: new Set(
      all
        .map(({ bookmark }) => adventure.facts(bookmark.player))
        .flatMap((facts) => program.heroes.map(({ scene }) => facts.get(scene))),
    ),
    states: all.map((state) => ({ bookmark: state.bookmark, ended: state.ending !== null, alive: alive.has(state) })),
    app,
    async aliveAfter(route) {
      await flow.restore(root.bookmark);
      await adventure.play(route);
      return alive.has(states.get(keyNow()));
    },
  };
}

/** How the prover differs from brute force on a game, or nothing if it does not. */
export async function disagreement(game, truth, options) {
  const proof = await prove(game, options).catch((error) => ({ verdict: `${error.stack}`, endings: {}, deadEnds: [] }));
  if (!truth.verdicts.includes(proof.verdict)) return `verdict ${proof.verdict}, not ${truth.verdicts.join(" or ")}`;
  const { endings } = truth.app.adventure.program;
  const reached = endings.filter((id) => proof.endings[id]);
  const undecided =
    truth.timed && ["plans", "diagrams"].includes(options.method) ? [] : endings.filter((id) => !(id in proof.endings));
  if (undecided.length > 0 || `${reached}` !== `${truth.endings.filter((id) => id in proof.endings)}`)
    return `endings ${JSON.stringify(proof.endings)}, not ${truth.endings}`;
  if (proof.failures.length > 0 !== truth.fails) return `failures ${JSON.stringify(proof.failures)}`;
  for (const { route } of truth.timed ? [] : proof.deadEnds) {
    if (await truth.aliveAfter(route)) return `${route} does not lose`;
    const before = route.slice(
      0,
      route.findLastIndex((line, index) => index < route.length - 1 && !line.startsWith("luck")) + 1,
    );
    if (!(await truth.aliveAfter(before))) return `${route} is lost before its last move`;
  }
  const visited = proof.unreachable?.scenes.find((scene) => truth.scenes.has(scene));
  return visited === undefined ? undefined : `${visited} can be reached`;
}
