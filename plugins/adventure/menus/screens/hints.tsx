/** @jsxImportSource inkgate */
import type { Program } from "../../../../src/adventure/index.ts";
import type { Hinter } from "../../../../src/prover/index.ts";
import { flowPlugin } from "../../../logic/flow/index.ts";
import { timePlugin } from "../../../logic/time/index.ts";
import type { TextTypes } from "../../../screen/text/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import type { Context } from "../types.ts";
import { gradesOf } from "./hint-grades.ts";
import { List } from "./parts.tsx";

/** `grades` go from a nudge to the answer, and `shown` of them have been asked for. */
type State = { grades: readonly TextTypes.Content[]; shown: number; lost: boolean };

/** A hinter keeps what it has worked out. */
const hinters = new WeakMap<Program, Hinter>();

async function think(ctx: Context<State, never>): Promise<State> {
  const { adventure, require, text } = ctx;
  const { createHinter } = await import("../../../../src/prover/index.ts");
  // The search holds the page up, so "Thinking…" is given time to be drawn.
  if (require(timePlugin).isRunning()) await new Promise((later) => setTimeout(later, 60));
  const hinter = hinters.get(adventure.program) ?? createHinter(adventure.program);
  hinters.set(adventure.program, hinter);
  const hint = hinter.hint({ facts: adventure.facts(), frames: require(flowPlugin).state().stack });
  if (hint.kind !== "step") return { grades: [text(`hints.${hint.kind}`)], shown: 1, lost: hint.kind === "lost" };
  return { grades: gradesOf(ctx, hint), shown: 1, lost: false };
}

export const hints = defineScreen<State>({
  load(ctx) {
    ctx.task(async () => ctx.set(await think(ctx)))();
    return { grades: [ctx.text("hints.thinking")], shown: 1, lost: false };
  },
  view(ctx) {
    const { look, text, menus, saves, task } = ctx;
    const { grades, shown, lost } = ctx.state;
    const left = grades.length - shown;
    const footer = [
      left > 0 && (
        <MenuButton
          key="more"
          primary
          look={look}
          text={text(left > 1 ? "hints.more" : "hints.answer")}
          onTap={() => ctx.set({ shown: shown + 1 })}
        />
      ),
      lost && menus.has("rewind") && saves.canRewind() && (
        <MenuButton key="rewind" primary look={look} text={text("rewind")} onTap={task(() => menus.open("rewind"))} />
      ),
    ];
    return (
      <MenuPanel ctx={ctx} title={text("hints")} width={230} footer={footer}>
        <List look={look}>
          {grades.map((content, at) => (
            <column style={{ fill: look.slot, radius: look.px(look.radius), padding: look.px(4) }}>
              <text
                key={`hint:${at}`}
                content={at < shown ? content : "…"}
                role={at < shown ? undefined : { is: "decoration" }}
                style={look.type(
                  at >= shown ? look.muted : at > 0 && at === grades.length - 1 ? look.accent : look.text,
                )}
              />
            </column>
          ))}
        </List>
      </MenuPanel>
    );
  },
});
