import { defineGame, exit, popup, to, type } from "inkgate";
import { CloseUp } from "./close-up.tsx";

export const CODE = "314";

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
    const answer = await fx(popup(CloseUp, { stuck: input?.stuck === true }));
    const { intent, payload } = answer as { intent: string; payload?: { code: string } };
    if (intent === "leave") return out.leave();
    return payload?.code === CODE ? out.right() : out.wrong();
  },
});

export const lockFlow = defineFlow("lock", {
  nodes: { dial },
  start: "dial",
  input: type<undefined>(),
  outcomes: { opened: type(), left: type() },
  edges: { dial: { right: exit("opened"), wrong: to("dial", () => ({ stuck: true })), leave: exit("left") } },
});
