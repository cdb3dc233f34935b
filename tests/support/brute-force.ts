import { createApp } from "inkgate";
import { adventurePlugin } from "inkgate/adventure";
import { createHeadless, prove } from "inkgate/testing";

const MOST_STATES = 500;

/** Every state of a game, found by trying every move on the real runner. Nothing for a game that is too large. */
export async function bruteForce(game) {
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
    fact.id === "word" ? (/^(sam|fish)$/i.exec(value)?.[0].toLowerCase() ?? "other") : value;
  const remembered = program.facts.filter((fact) => fact !== program.now && !fact.id.startsWith("heard:"));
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
    for (const { left } of program.timers)
      if (adventure.facts().get(left) !== null) moves.add(`wait ${adventure.facts().get(left)}`);
    return [...moves].flatMap((move) => {
      const drawn = /^take (k\d+)$/.exec(move)?.[1];
      return drawn ? [1, 2].map((option) => [`luck ${scene.id}.${drawn}.take ${option}`, move]) : [[move]];
    });
  }

  const states = new Map();
  const note = () => {
    const key = keyNow();
    if (!states.has(key))
      states.set(key, { bookmark: flow.bookmark(), ending: adventure.state().ending, moves: movesNow(), before: [] });
    return states.get(key);
  };
  const root = note();
  for (const state of states.values()) {
    for (const lines of state.moves) {
      // A script that loops is slow to fail, and a game with many such moves says nothing new.
      if (states.size > MOST_STATES || failures > 10 || state.bookmark.stack.length > 6) return run.stop();
      await flow.restore(state.bookmark);
      await adventure.play(lines).then(
        () => note().before.push(state),
        () => {},
      );
    }
  }

  const alive = new Set([...states.values()].filter(({ ending }) => program.goals.includes(ending)));
  for (const state of alive) for (const earlier of state.before) alive.add(earlier);
  const stuck = [...states.values()].some((state) => state.ending === null && !alive.has(state));
  return {
    verdict: !alive.has(root) ? "unwinnable" : stuck ? "dead-end" : "proved",
    endings: program.endings.filter((id) => [...states.values()].some(({ ending }) => ending === id)),
    scenes: new Set(
      [...states.values()]
        .map(({ bookmark }) => adventure.facts(bookmark.player))
        .flatMap((facts) => program.heroes.map(({ scene }) => facts.get(scene))),
    ),
    states: [...states.values()].map((state) => ({
      bookmark: state.bookmark,
      ended: state.ending !== null,
      alive: alive.has(state),
    })),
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
  if (proof.verdict !== truth.verdict) return `verdict ${proof.verdict}, not ${truth.verdict}`;
  const reached = Object.keys(proof.endings).filter((id) => proof.endings[id] !== null);
  if (Object.keys(proof.endings).length !== 3 || `${reached}` !== `${truth.endings}`)
    return `endings ${reached}, not ${truth.endings}`;
  for (const { route } of proof.deadEnds) {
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
