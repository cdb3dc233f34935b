/** @jsxImportSource inkgate */
import { rendererPlugin } from "../../../screen/renderer/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import { mayLeave } from "../leaving.ts";
import { exportSave } from "./files.ts";
import { List, Prose } from "./parts.tsx";

const WAYS = ["save", "load", "rewind", "hints", "history", "options", "report"];

export const pause = defineScreen({
  actions: { menu: ({ close }) => close() },
  view(ctx) {
    const { look, text, menus, saves, task, config } = ctx;
    const gap = look.px(3);
    const trouble = menus.trouble();
    const cell = (name: string, work: () => unknown): Ui.Element => (
      <MenuButton
        key={`menu:${name}`}
        look={look}
        text={text(name)}
        state={{ disabled: name === "rewind" && !saves.canRewind() && !saves.canUndoRewind() }}
        style={{ grow: 1, width: "40%", minHeight: look.px(18) }}
        onTap={task(work)}
      />
    );
    async function toTitle(): Promise<void> {
      if (await mayLeave(ctx, text("title"))) await menus.open("title");
    }
    async function startOver(): Promise<void> {
      if (!(await mayLeave(ctx, text("new"), text("new.ask")))) return;
      await saves.newGame();
      menus.closeAll();
    }
    const titled = config.start === "title" || (config.start === "auto" && ctx.require(rendererPlugin).canvas());
    return (
      <MenuPanel ctx={ctx} title={text("pause")} width={190} back={false}>
        <List look={look}>
          {trouble && <Prose look={look} content={text(`problem.${trouble}`)} fill={look.accent} />}
          {!trouble && saves.fleeting() && <Prose look={look} content={text("fleeting")} fill={look.accent} />}
          <MenuButton
            key="menu:resume"
            primary
            look={look}
            text={text("resume")}
            style={{ minHeight: look.px(18), margin: { bottom: look.px(1) } }}
            onTap={() => ctx.close()}
          />
          <row style={{ wrap: true, gap }}>
            {WAYS.filter(menus.has).map((name) => cell(name, () => menus.open(name)))}
            {(trouble || saves.fleeting()) && cell("save.export", () => exportSave(ctx))}
            {titled && menus.has("title") ? cell("title", toTitle) : cell("new", startOver)}
          </row>
        </List>
      </MenuPanel>
    );
  },
});
