/** @jsxImportSource inkgate */
import type { Awaited } from "../../../../src/prover/index.ts";
import type { TextTypes } from "../../../screen/text/index.ts";
import { hudPlugin } from "../../hud/index.ts";
import { advise } from "../advisor.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import type { Context } from "../types.ts";
import { gradesOf } from "./hint-grades.ts";
import { List } from "./parts.tsx";

/** `grades` go from a nudge to the answer, and `shown` of them have been asked for. */
type State = { grades: readonly TextTypes.Content[]; shown: number; lost: boolean };

function waitText({ text, require }: Context<State, never>, { ms, who, scene }: Awaited): TextTypes.Content {
  const { words } = require(hudPlugin);
  if (who === undefined) return text("hints.wait", { seconds: Math.ceil(ms / 1000) });
  const name = words.character(who);
  return scene
    ? text("hints.waitComes", { who: name, scene: words.scene(scene) })
    : text("hints.waitLeaves", { who: name });
}

async function think(ctx: Context<State, never>): Promise<Partial<State>> {
  const hint = await advise(ctx);
  if (hint.kind === "step")
    return { grades: gradesOf(ctx, hint).toSpliced(-1, 0, ...(hint.wait ? [waitText(ctx, hint.wait)] : [])) };
  const rewind = hint.kind === "lost" ? hint.rewind : undefined;
  const grade = rewind === undefined ? ctx.text(`hints.${hint.kind}`) : ctx.text("hints.rewind", { moves: rewind });
  return { grades: [grade], lost: hint.kind === "lost" };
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
