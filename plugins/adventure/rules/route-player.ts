import {
  type Facts,
  holds,
  type Move,
  moveText,
  parseMove,
  playerOf,
  type Referee,
  type RestOp,
  type SceneRules,
  spotOf,
  type TargetMove,
  typingIn,
  type Waiting,
} from "../../../src/adventure/index.ts";
import { didYouMean, InkgateError, type Json } from "../../../src/kernel/index.ts";
import { type Flow, RefusedError } from "../../logic/flow/index.ts";
import { fixLuck, type Luck } from "./luck.ts";

const LONGEST_MOVE = 2000;

type Deps = {
  readonly flow: Flow.Api;
  readonly referee: Referee;
  readonly luck: Luck;
  facts(): Facts;
  waiting(): Waiting | undefined;
};

/** Gives a function that plays one line of a route: a move, or `outcome`, `answer` or `luck`. */
export function createRoutePlayer(deps: Deps): (text: string) => Promise<void> {
  const { flow, referee, luck, facts } = deps;
  /** The moves that have been played in their plain spelling. A game has only so many. */
  const known = new Map<string, Move>();

  /** Most moves are plain ids. Only one that is refused as it stands is looked up by name. */
  function readMove(rest: RestOp, text: string): Move {
    const typing = rest.op === "menu" && rest.question && typingIn(text);
    if (typing) return typing;
    const plain = known.get(text) ?? parseMove(text, referee.program, () => []);
    if (!("outcome" in referee.judge(rest, facts(), plain))) {
      return parseMove(text, referee.program, () => referee.nameable(rest, facts()));
    }
    if (!known.has(text) && "target" in plain.payload && moveText(plain) === text) known.set(text, plain);
    return plain;
  }

  function play(waiting: Waiting | undefined, text: string): Promise<unknown> {
    if (waiting?.op === "flow") return playInFlow(deps, waiting, text);
    if (waiting) return playMove(deps, waiting, readMove(waiting, text));
    throw new InkgateError(`"${text}" cannot be played, because the game waits for no move.`, "Let its script finish.");
  }

  return async (text) => {
    if (typeof text !== "string" || text.length > LONGEST_MOVE) {
      throw new InkgateError("This is not a move.", `A move is text of at most ${LONGEST_MOVE} characters.`);
    }
    // Luck needs no running graph, so a route can fix the draws of the intro.
    if (/^\s*luck(\s|$)/i.test(text)) return fixLuck(luck, referee.program, splitLine(text)[1]);
    try {
      await play(deps.waiting() ?? (await flow.walk([]).then(deps.waiting)), text);
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      throw new InkgateError(`At "${flow.state().path}": ${error.reason}.`, error.fix, { cause: error });
    }
  };
}

function splitLine(text: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  return [word, rest];
}

function playInFlow(deps: Deps, waiting: Waiting & { op: "flow" }, text: string): Promise<unknown> {
  const { flow } = deps;
  const [first, rest] = splitLine(text);
  const word = first.toLowerCase();
  if (word === "outcome") return playSample(deps, waiting, rest);
  const waits = word === "wait" && /^\d+$/.test(rest) && !flow.gate.state().allowed.includes(first);
  return flow.walk([waits ? { wait: Number(rest) } : rawAnswer(word === "answer" ? rest : text)]);
}

function playMove(deps: Deps, rest: RestOp, move: Move): Promise<unknown> {
  const scene = rest.op === "idle" ? deps.referee.program.scenes.get(rest.scene) : undefined;
  const { intent, payload } = move;
  const mayCross = scene && scene.regions.size > 0 && "target" in payload;
  return mayCross ? crossRegions(deps, rest, scene, { intent, payload }) : deps.flow.walk([move]);
}

/** As on screen, a region on the way is stepped on first, and the walk goes on unless its script took over. */
async function crossRegions(deps: Deps, rest: RestOp, scene: SceneRules, move: TargetMove): Promise<void> {
  const { flow, referee, facts } = deps;
  for (let steps = scene.regions.size; steps > 0; steps--) {
    const step = referee.stepBefore(scene.id, facts(), move);
    if (!step) break;
    await flow.walk([step]);
    const undisturbed = spotOf(playerOf(referee.program, facts()), facts()) === `region:${step.payload.target}`;
    if (deps.waiting() !== rest || !undisturbed || !referee.caseOf(scene.id, facts(), move)) return;
  }
  await flow.walk([move]);
}

async function playSample(
  { flow, facts }: Deps,
  { flow: rules }: Waiting & { op: "flow" },
  name: string,
): Promise<void> {
  const outcome = rules.outcomes.get(name);
  const names = [...rules.outcomes.keys()];
  if (!outcome) {
    const fix = `${didYouMean(name, names)}Its outcomes are: ${names.join(", ")}.`;
    throw new InkgateError(`The flow "${rules.id}" has no outcome "${name}".`, fix);
  }
  if (!holds(outcome.needs, facts())) {
    const fix = `See flows.${rules.id}.outcomes.${name}.`;
    throw new InkgateError(`The player lacks what the outcome "${name}" needs.`, fix);
  }
  await flow.walk(outcome.route.map(({ at: _, ...answer }) => answer));
}

/** `turn {"dial":1}` */
function rawAnswer(text: string): Flow.Answer {
  const [intent, json] = splitLine(text);
  try {
    return json === "" ? { intent } : { intent, payload: JSON.parse(json) as Json };
  } catch (error) {
    const fix = `Write the payload as JSON: answer ${intent} {"key": 1}.`;
    throw new InkgateError(`The payload of "${intent}" is not JSON.`, fix, { cause: error });
  }
}
