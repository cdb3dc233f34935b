/** @jsxImportSource inkgate */
import { literal } from "../../../screen/text/index.ts";
import type { Saves } from "../../saves/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import { arrived } from "../leaving.ts";
import { List, Prose } from "./parts.tsx";
import { describeSave } from "./wording.ts";

/** Another tab has played on. It has no way back, since either answer decides what Continue opens. */
export const stale = defineScreen<{ latest: Saves.Listing }>({
  actions: { cancel: () => true },
  view(ctx) {
    const { look, text, task, saves } = ctx;
    const { name, when } = describeSave(ctx, ctx.state.latest);
    const there = task(async () => arrived(ctx, await saves.resume()));
    const here = task(() => saves.prevail().then(() => ctx.close()));
    return (
      <MenuPanel ctx={ctx} title={text("stale")} width={230} back={false}>
        <List look={look}>
          <Prose look={look} content={text("stale.lead")} />
          <Prose look={look} content={literal(`${name}, ${when}`)} fill={look.accent} />
          <MenuButton key="stale:there" primary look={look} text={text("stale.there")} onTap={there} />
          <MenuButton key="stale:here" look={look} text={text("stale.here")} onTap={here} />
        </List>
      </MenuPanel>
    );
  },
});
