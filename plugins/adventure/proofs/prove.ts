import { check, compile, type Game } from "../../../src/adventure/index.ts";
import { didYouMean, InkgateError, messageOf } from "../../../src/kernel/index.ts";
import {
  createHinter,
  type Failure,
  type Hint,
  type Hinter,
  type Method,
  type Progress,
  type Proof,
  proveProgram,
  proveUpdate,
  spellHint,
} from "../../../src/prover/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { createApp, createHeadless, type GameApp } from "../../logic/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { appAtSave, rewindSearch, type Saves, savesPlugin, standingOf, updateOf } from "../saves/index.ts";
import { checkSampleRoutes } from "./sample-routes.ts";

type AdventureApp = Pick<GameApp<typeof adventurePlugin>, "adventure" | "flow">;

export type ProveOptions = Method & {
  /** The endings that count as winning. By default the game's own goals. */
  readonly goals?: readonly string[] | undefined;
  /** Where to start: after a route from a new game, at a bookmark, or where a running app stands. */
  readonly from?: readonly string[] | Flow.Bookmark | AdventureApp | undefined;
  /** An earlier release, every save of which must still be winnable. */
  readonly since?: Game | undefined;
  /** Past either budget the verdict is `unknown`. By default 60 seconds, and 768 MB of stored states. */
  readonly seconds?: number | undefined;
  readonly megabytes?: number | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
};

/** Decides whether a game can always be won. Every route in the result has been played on the real runner. */
export async function prove(
  game: Game,
  { from, since, seconds = 60, megabytes = 768, ...options }: ProveOptions = {},
): Promise<Proof> {
  const started = performance.now();
  const program = compile(game);
  const stray = options.goals?.find((goal) => !program.endings.includes(goal));
  if (stray !== undefined) {
    const fix = `${didYouMean(stray, program.endings)}The endings are: ${program.endings.join(", ")}.`;
    throw new InkgateError(`The goal "${stray}" is not an ending.`, fix);
  }
  if (since && (from !== undefined || compile(since).id !== program.id)) {
    const problem =
      from === undefined
        ? `"${compile(since).id}" is another game than "${program.id}", so its saves do not load.`
        : "An update is proved for every save, so it has no one place to start from.";
    throw new InkgateError(
      problem,
      from === undefined ? "Give the earlier release of this game." : "Leave out --from and --after.",
    );
  }
  await checkSampleRoutes(program);
  const bookmark = await bookmarkOf(game, from);
  const standing = bookmark && (await rehearse(game, bookmark, [], standingOf));
  const now = (): number => performance.now();
  const play = (route: readonly string[]): Promise<unknown> =>
    rehearse(game, bookmark, route, ({ adventure }) => adventure.facts().get(program.ending));

  // A flow may check its needs itself, and then a guess at it does not play.
  for (const refuted = new Set<string>(); ; ) {
    const left = Math.max(0, seconds - (now() - started) / 1000);
    const proof = proveProgram(program, { ...options, seconds: left, megabytes, from: standing, refuted, now });
    const known = refuted.size;
    const refuse = (route: readonly string[], aim: string, outcome: unknown, guesses: readonly string[] = []): void => {
      const guess = guesses.findLast((own) => !refuted.has(own));
      if (guess !== undefined) refuted.add(guess);
      else if (refuted.size === known) throw unplayable(program.flows.size > 0, route, aim, outcome);
    };
    for (const [ending, route] of Object.entries(proof.endings)) {
      const reached = route && (await play(route).catch(messageOf));
      if (route && reached !== ending) refuse(route, `the ending "${ending}"`, reached);
    }
    for (const { route, guesses } of proof.deadEnds) {
      const reached = await play(route).catch(messageOf);
      if (reached !== null) refuse(route, "a dead end", reached, guesses);
    }
    const failures: Failure[] = [];
    for (const failure of proof.failures) {
      const error = await play(failure.route).then(() => undefined, messageOf);
      if (error === undefined) refuse(failure.route, "a script that fails", null, failure.guesses);
      else failures.push({ ...failure, message: inMakersWords(error) });
    }
    if (refuted.size > known) continue;
    const loops = failures.length > 0 ? check(game).filter(({ code }) => code === "endless-script") : [];
    const assumptions = [
      ...proof.assumptions,
      ...loops.map(
        ({ where }) => `${where} always loops, so a move that runs it fails and changes nothing. See inkgate check.`,
      ),
    ];
    const fresh = { ...proof, failures, assumptions };
    const limits = { ...options, seconds: Math.max(0, seconds - (now() - started) / 1000), megabytes, now };
    const whole = since
      ? await withSaves(since, game, proveUpdate(program, updateOf(compile(since), program), fresh, limits))
      : fresh;
    return { ...whole, ms: Math.round(now() - started) };
  }
}

/** Plays each route of an earlier release there, and loads its save in today's game. */
async function withSaves(earlier: Game, game: Game, proof: Proof): Promise<Proof> {
  const load = async (route: readonly string[]): Promise<void> => {
    const text = await rehearse(earlier, undefined, route, ({ saves }) => saves.capture(), [savesPlugin]);
    await (await appAtSave(game, text)).app.stop();
  };
  for (const { route } of proof.deadEnds.filter(({ afterLoading }) => afterLoading)) await load(route);
  const failures = proof.failures.map(async (failure) =>
    failure.afterLoading
      ? { ...failure, message: await load(failure.route).then(() => failure.message, messageOf) }
      : failure,
  );
  return { ...proof, failures: await Promise.all(failures) };
}

const hinters = new WeakMap<object, Hinter>();

/** The next useful step from where an app stands, or that the game is lost. */
export function hint(app: AdventureApp & { readonly saves?: Saves.Api }): Hint {
  const { program } = app.adventure;
  const hinter = hinters.get(program) ?? createHinter(program, { now: () => performance.now() });
  hinters.set(program, hinter);
  const found = spellHint(hinter.hint(standingOf(app)));
  if (found.kind !== "lost" || !app.saves) return found;
  const search = rewindSearch(app.adventure, app.saves);
  let step = search.next();
  while (!step.done) step = search.next(hinter.hint(step.value).kind !== "step");
  return step.value === undefined ? found : { ...found, rewind: step.value };
}

async function bookmarkOf(game: Game, from: ProveOptions["from"]): Promise<Flow.Bookmark | undefined> {
  if (from === undefined || "path" in from) return from;
  if (!("flow" in from)) return rehearse(game, undefined, from, ({ flow }) => flow.bookmark());
  await from.flow.walk([]);
  return from.flow.bookmark();
}

/** Plays a route in an app of its own, and reads something off it. */
async function rehearse<Result>(
  game: Game,
  from: Flow.Bookmark | undefined,
  route: readonly string[],
  read: (app: GameApp<typeof adventurePlugin | typeof savesPlugin>) => Result,
  more: readonly (typeof savesPlugin)[] = [],
): Promise<Result> {
  const app = createApp({
    plugins: [adventurePlugin, ...more],
    pluginConfigs: {
      adventure: { game },
      model: { seed: 1 },
      ...(more.length > 0 && { saves: { autosave: false } }),
      log: { print: "silent" },
    },
  });
  let failure: unknown;
  app.on("flow:error", ({ error }) => {
    failure ??= error;
  });
  const firstMove = route.findIndex((line) => !line.startsWith("luck "));
  const early = from ? 0 : firstMove < 0 ? route.length : firstMove;
  for (const line of route.slice(0, early)) await app.adventure.play([line]);
  const run = await createHeadless(app);
  try {
    if (from) await app.flow.restore(from);
    await run.play(route.slice(early));
    if (failure !== undefined) throw failure;
    return read(app);
  } finally {
    await run.stop();
  }
}

function unplayable(hasFlows: boolean, route: readonly string[], aim: string, reached: unknown): InkgateError {
  const problem = `The route to ${aim} does not play as the prover expected: ${reached ?? "the game did not end"}`;
  const fix = hasFlows
    ? "Check that the sample route of each flow's outcome really leads to that outcome, whenever its needs are met."
    : `This is a fault in Inkgate. Please report it, with this route: ${route.slice(0, 200).join(", ")}`;
  return new InkgateError(problem, fix);
}

/** The runner names the compiled node at which it gave up on a loop, which is nowhere in the maker's code. */
function inMakersWords(error: string): string {
  return /is in a loop: \d+ beats/.test(error)
    ? "Its script goes round in a loop, and never comes to rest.\n  Look for scenes or scripts that lead to each other with go() or run()."
    : error.replace(/^Move \d+: /, "");
}
