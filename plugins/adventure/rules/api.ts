import {
  compile,
  completePlayer,
  factsOf,
  holds,
  moveText,
  Referee,
  type RestOp,
  situationOf,
  waitingAt,
} from "../../../src/adventure/index.ts";
import { InkgateError, type PluginContext } from "../../../src/kernel/index.ts";
import { type Flow, flowPlugin } from "../../logic/flow/index.ts";
import { type Model, modelPlugin } from "../../logic/model/index.ts";
import { CUE, type CuePlayer, createCuePlayer } from "./cue-player.ts";
import { guardFacts, guardFirstPlayer } from "./guard-facts.ts";
import { createInterpreter, type Listeners } from "./interpreter.ts";
import type { Luck } from "./luck.ts";
import { createRoutePlayer } from "./route-player.ts";
import { Transcript } from "./transcript.ts";
import type { Api, Config, Events } from "./types.ts";

export function createAdventure(ctx: PluginContext<Config, unknown, Events & Flow.Events & Model.Events>): Api {
  const { game, transcriptLimit } = ctx.config;
  if (!game) throw new InkgateError("adventurePlugin has no game.", "Pass pluginConfigs: { adventure: { game } }.");
  const [flow, { store }] = [ctx.require(flowPlugin), ctx.require(modelPlugin)];
  const program = compile(game);
  const referee = new Referee(program);
  const transcript = new Transcript(program, transcriptLimit, ctx, () => interpreter.facts());
  const luck: Luck = new Map();

  let muted = 0;
  let cuePlayer: CuePlayer | undefined;
  /** A load goes on from its last cue, so it writes again whatever stands before the next. */
  let resuming = false;

  guardFirstPlayer(store.current().player);
  store.guardWith((patches) => guardFacts(program, patches));
  store.completeWith((player) => completePlayer(player, program.facts));
  const listeners: Listeners = {
    cue(cue, background) {
      resuming = false;
      if (cue.type !== "signal") transcript.addCue(cue, background);
      else if (muted === 0) ctx.emit("adventure:signal", { name: cue.name, data: cue.data });
    },
    gained: (gain) => muted === 0 && !resuming && ctx.emit("adventure:gained", gain),
    luck: (id, index) => ctx.emit("adventure:luck", { id, option: index + 1 }),
  };
  const interpreter = createInterpreter({ referee, store, luck, listeners });
  flow.install({ main: program.main, callable: program.callable, mostBeats: program.mostBeats, interpreter });
  ctx.on("flow:input", (input) => {
    if (input.kind === "restore") luck.clear();
    if (input.kind !== "answer") return;
    resuming = false;
    transcript.addAnswer(input);
  });

  const api: Api = {
    program,
    referee,
    facts: (player = store.current().player) => factsOf(player),
    holds: (condition, player) => holds(program.testOf(condition), api.facts(player)),
    state: () => situationOf(referee, api.facts()),
    waiting() {
      const rest = flow.resting() as RestOp | undefined;
      if (rest) return rest;
      const { stack, pending } = flow.state();
      return pending.gate ? waitingAt(program, stack) : undefined;
    },
    moves() {
      const [waiting, facts] = [api.waiting(), interpreter.facts()];
      if (waiting?.op !== "flow") return waiting ? referee.moves(waiting, facts).map(moveText) : [];
      return [...waiting.flow.outcomes]
        .filter(([, { needs }]) => holds(needs, facts))
        .map(([name]) => `outcome ${name}`);
    },
    async play(moves) {
      if (moves.length === 0) await flow.walk([]);
      for (const [index, text] of moves.entries()) {
        try {
          await playLine(text);
        } catch (error) {
          if (moves.length === 1 || !(error instanceof InkgateError)) throw error;
          throw new InkgateError(`Move ${index + 1}: ${error.problem}`, error.fix, { cause: error });
        }
      }
      return flow.state();
    },
    transcript: () => transcript.entries(),
    happenings: (last = Infinity) => transcript.happenings(last),
    clearTranscript: (happenings = []) => transcript.reset(happenings),
    mute() {
      let over = false;
      muted++;
      return () => {
        if (over) return;
        muted--;
        over = true;
        resuming = !api.waiting();
      };
    },
    backlog: () => cuePlayer?.backlog() ?? {},
    playInBackground: (timer, cue) => cuePlayer?.enqueue(timer, cue),
    present(presenter) {
      const player = createCuePlayer(presenter, ctx.log);
      cuePlayer = player;
      const removers = [
        flow.fx.handle(CUE, player.handler, { runInFast: true }),
        ctx.on("flow:rest", player.dropLanes),
        ctx.on("model:committed", ({ cause }) => cause === "restore" && player.dropAll()),
        player.dropAll,
        () => {
          if (cuePlayer === player) cuePlayer = undefined;
        },
      ];
      return () => {
        for (const remove of removers) remove();
      };
    },
  };
  const playLine = createRoutePlayer({ flow, referee, luck, facts: interpreter.facts, waiting: api.waiting });
  return api;
}
