/** @jsxImportSource inkgate */

import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Saves } from "../../saves/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import { mayLeave } from "../leaving.ts";
import { List, rowAction } from "./parts.tsx";
import { plain } from "./wording.ts";

export const profiles = defineScreen<{ all: readonly Saves.Profile[] }>({
  load: async ({ saves }) => ({ all: await saves.profiles.list() }),
  view(ctx) {
    const { look, text, task, menus } = ctx;
    const { profiles } = ctx.saves;
    const { all } = ctx.state;
    const askName = (own?: Saves.Profile): Promise<string | undefined> =>
      menus.open("name", { name: own?.name, taken: all.filter((one) => one !== own).map(({ name }) => name) });

    async function select({ id }: Saves.Profile): Promise<void> {
      // The title asks as the game is left for it.
      const asks = id !== profiles.current().id && !menus.stack().includes("title");
      if (asks && !(await mayLeave(ctx, text("yes")))) return;
      await profiles.select(id);
      ctx.close();
    }
    async function create(): Promise<void> {
      const name = await askName();
      if (name !== undefined) await select(await profiles.create(name));
    }

    function row(profile: Saves.Profile): Ui.Element {
      const { id } = profile;
      const [name, current] = [profile.name || plain(ctx, "profiles.first"), id === profiles.current().id];
      const narrow = look.shape === "portrait";
      const [on, style] = [{ id, name }, { grow: Number(narrow) }];
      const side = (action: string, disabled: boolean, work: () => Promise<unknown>): Ui.Element =>
        rowAction({ ctx, action, on, style, disabled, work: () => work().then(ctx.reload) });
      return (
        <row key={`row:${id}`} style={{ gap: look.px(2), wrap: narrow }}>
          <MenuButton
            key={`profile:${id}`}
            primary={current}
            look={look}
            text={current ? text("profiles.current", { name }) : literal(name)}
            style={{ grow: 1, width: narrow ? "100%" : 0, align: "start" }}
            onTap={task(() => select(profile))}
          />
          {side("profiles.rename", false, async () => {
            const next = await askName(profile);
            if (next !== undefined) await profiles.rename(id, next);
          })}
          {side("delete", current, async () => {
            if (await menus.confirm(text("profiles.ask", { name }), text("delete"))) await profiles.remove(id);
          })}
        </row>
      );
    }
    const footer = <MenuButton key="profile:new" look={look} text={text("profiles.new")} onTap={task(create)} />;
    return (
      <MenuPanel ctx={ctx} title={text("profiles")} width={250} footer={footer}>
        <List look={look}>{all.map(row)}</List>
      </MenuPanel>
    );
  },
});
