import {
  type Facts,
  holds,
  type Move,
  parseMove,
  playerOf,
  type Referee,
  type RestOp,
  type SceneRules,
  spotOf,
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

/** Plays one line of a route: a move, or `outcome`, `answer` or `luck`. */
export async function playLine(deps: Deps, text: string): Promise<void> {
  const { flow, luck } = deps;
  if (typeof text !== "string" || text.length > LONGEST_MOVE) {
    throw new InkgateError("This is not a move.", `A move is text of at most ${LONGEST_MOVE} characters.`);
  }
  const [, first = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  const word = first.toLowerCase();
  // Luck needs no running graph, so a route can fix the draws of the intro.
  if (word === "luck") return fixLuck(luck, deps.referee.program, rest);
  const waiting = deps.waiting() ?? (await flow.walk([]).then(deps.waiting));
  try {
    if (waiting?.op === "flow") {
      if (word === "outcome") await playSample(deps, waiting, rest);
      else await flow.walk([rawAnswer(word === "answer" ? rest : text.trim())]);
    } else if (waiting) {
      await playMove(deps, waiting, readMove(deps, waiting, text));
    } else {
      const problem = `"${text}" cannot be played, because the game waits for no move.`;
      throw new InkgateError(problem, "Let its script finish.");
    }
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    throw new InkgateError(`At "${flow.state().path}": ${error.reason}.`, error.fix, { cause: error });
  }
}

/** Most moves are plain ids. Only one that is refused as it stands is looked up by name. */
function readMove({ referee, facts }: Deps, rest: RestOp, text: string): Move {
  const typing = rest.op === "menu" && rest.question && typingIn(text);
  if (typing) return typing;
  const plain = parseMove(text, referee.program, () => []);
  if ("outcome" in referee.judge(rest, facts(), plain)) return plain;
  return parseMove(text, referee.program, () => referee.nameable(rest, facts()));
}

/** As on screen, a region on the way is stepped on first, and the walk goes on unless its script took over. */
async function playMove(deps: Deps, rest: RestOp, move: Move): Promise<void> {
  const { flow, referee, facts } = deps;
  const scene = rest.op === "idle" ? (referee.program.scenes.get(rest.scene) as SceneRules) : undefined;
  for (let steps = scene?.regions.size ?? 0; scene && steps > 0 && "target" in move.payload; steps--) {
    const aimed = { intent: move.intent, payload: move.payload };
    const step = referee.stepBefore(scene.id, facts(), aimed);
    if (!step) break;
    await flow.walk([step]);
    const undisturbed = spotOf(playerOf(referee.program, facts()), facts()) === `region:${step.payload.target}`;
    if (deps.waiting() !== rest || !undisturbed || !referee.caseOf(scene.id, facts(), aimed)) return;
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
  const [, intent = "", json = ""] = /^(\S*)\s*(.*)$/s.exec(text) ?? [];
  try {
    return json === "" ? { intent } : { intent, payload: JSON.parse(json) as Json };
  } catch (error) {
    const fix = `Write the payload as JSON: answer ${intent} {"key": 1}.`;
    throw new InkgateError(`The payload of "${intent}" is not JSON.`, fix, { cause: error });
  }
}
