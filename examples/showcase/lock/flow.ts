import { defineGame, exit, popup, sfx, to, type } from "inkgate";
import { Dials, type Phase } from "./dials.tsx";

/** Half a pie, a whole pie, only the crust. */
export const COMBINATION: Phase[] = ["half", "full", "crescent"];

const { defineFlow, defineNode } = defineGame<{
  player: Record<string, never>;
  session: null;
  assets: string;
  strings: Record<string, unknown>;
}>();

const dial = defineNode({
  input: type<{ stuck: boolean } | undefined>(),
  outcomes: { right: type(), wrong: type(), leave: type() },
  rest: true,
  run: async ({ input, fx, out }) => {
    const stuck = input?.stuck === true;
    if (stuck) await fx(sfx("sounds.stamp"));
    const { intent, payload } = (await fx(popup(Dials, { stuck }))) as { intent: string; payload?: { dials: Phase[] } };
    if (intent === "leave") return out.leave();
    return COMBINATION.every((phase, at) => payload?.dials[at] === phase) ? out.right() : out.wrong();
  },
});

export const lockFlow = defineFlow("lock", {
  nodes: { dial },
  start: "dial",
  input: type<undefined>(),
  outcomes: { opened: type(), left: type() },
  edges: { dial: { right: exit("opened"), wrong: to("dial", () => ({ stuck: true })), leave: exit("left") } },
});
