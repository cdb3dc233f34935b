// A combination lock: a hand-written flow, called from a script, with a branch for each outcome.
import { defineWorld } from "inkgate/adventure";
import { CODE, lockFlow } from "./lock-flow.ts";

const { game, scene, v, runFlow, end } = defineWorld({
  scenes: ["study", "hall"],
  endings: ["opened"],
  cast: { vera: { name: "Vera", in: "study" } },
  vars: { sawCode: false },
  flows: ["lock"],
});

const study = scene("study", {
  title: "The professor's study",
  exits: { hall: "left" },
  things: {
    safe: {
      at: [210, 78, 44, 46],
      look: "Three wheels and a handle.",
      use: runFlow("lock", {
        opened: ["Click.", end("opened", "Inside is the professor's lunch.")],
        left: "He must have written it down somewhere.",
      }),
    },
  },
});

const hall = scene("hall", {
  title: "The hall",
  exits: { study: "right" },
  things: { blackboard: { at: [90, 54, 76, 44], look: [`He has circled ${CODE}, twice.`, v.sawCode.set(true)] } },
});

export default game({
  id: "lock",
  title: "The Professor's Safe",
  player: "vera",
  scenes: { study, hall },
  intro: "The professor has locked something in his safe, and forgotten the code.",
  flows: {
    lock: {
      flow: lockFlow,
      // For the prover: a player can guess the code, but the game must be winnable without guessing.
      outcomes: {
        opened: { needs: v.sawCode, route: [{ intent: "pull", payload: { code: CODE } }] },
        left: { route: [{ intent: "leave" }] },
      },
    },
  },
});
