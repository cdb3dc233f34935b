/** @jsxImportSource inkgate */
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { SaveError } from "../../saves/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import { arrived, mayLeave } from "../leaving.ts";
import { exportSave } from "./files.ts";
import { List, Prompt, Prose } from "./parts.tsx";
import { describeSave } from "./wording.ts";

/** The focus starts on the answer that loses nothing. */
export const confirm = defineScreen<{ question: TextTypes.Content; yes?: TextTypes.Content }, boolean>({
  overlay: true,
  view({ look, text, state, close }) {
    const style = { minWidth: look.px(56) };
    return (
      <Prompt look={look} content={state.question}>
        <MenuButton key="yes" look={look} text={state.yes ?? text("yes")} style={style} onTap={() => close(true)} />
        <MenuButton key="no" primary look={look} text={text("cancel")} style={style} onTap={() => close(false)} />
      </Prompt>
    );
  },
});

/**
 * Why something failed, in the player's words: the error's own go to the log. A refused save comes with the last good
 * autosave, and failed storage with a way to a file.
 */
export const problem = defineScreen<{ error: unknown }>({
  overlay: true,
  view(ctx) {
    const { look, text, saves, task } = ctx;
    const { error } = ctx.state;
    const { reason, fallback } = error instanceof SaveError ? error : ({} as Partial<SaveError>);
    const spare = fallback && describeSave(ctx, fallback);
    const playing = ctx.menus.stack()[0] !== "title" && !ctx.menus.stack().includes("load");
    const footer = [
      fallback && (
        <MenuButton
          key="fallback"
          primary
          look={look}
          text={text("load.fallback")}
          onTap={task(async () => (await mayLeave(ctx, text("load"))) && arrived(ctx, await saves.load(fallback.id)))}
        />
      ),
      playing && (reason === "full" || reason === "blocked") && (
        <MenuButton key="export" look={look} text={text("save.export")} onTap={task(() => exportSave(ctx))} />
      ),
    ];
    return (
      <MenuPanel ctx={ctx} title={text("problem")} width={230} footer={footer}>
        <List look={look}>
          <Prose look={look} content={text(`problem.${reason ?? "other"}`)} />
          {spare && <Prose look={look} content={literal(`${spare.name}, ${spare.when}`)} fill={look.accent} />}
        </List>
      </MenuPanel>
    );
  },
});

export const report = defineScreen({
  view(ctx) {
    const { look, text, task } = ctx;
    const write = task(async () => {
      await exportSave(ctx);
      ctx.close();
    });
    const footer = <MenuButton key="write" primary look={look} text={text("report.write")} onTap={write} />;
    return (
      <MenuPanel ctx={ctx} title={text("report")} width={220} footer={footer}>
        <Prose look={look} content={text("report.lead")} />
      </MenuPanel>
    );
  },
});
