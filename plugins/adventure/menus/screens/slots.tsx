/** @jsxImportSource inkgate */
import { hexHash } from "../../../../src/kernel/index.ts";
import { assetsPlugin } from "../../../screen/assets/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import type { Saves } from "../../saves/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import { arrived, mayLeave } from "../leaving.ts";
import type { Context } from "../types.ts";
import { exportSave, pickSave } from "./files.ts";
import { List, Prose, rowAction } from "./parts.tsx";
import { describeSave } from "./wording.ts";

type Slot = Saves.Listing & { readonly picture: string | undefined };
type State = { slots: readonly Slot[] };
type Ctx = Context<State, never>;

/** The saves, with their thumbnails as assets. Blocked storage shows as none, so that files can still be used. */
async function listSlots({ saves, require }: Ctx): Promise<State> {
  const assets = require(assetsPlugin);
  const withPicture = (listing: Saves.Listing): Slot => {
    const path = listing.summary?.thumbnail;
    const key = path ? `inkgate.thumbnail.${hexHash(path)}` : undefined;
    if (path && key && !assets.has(key)) assets.add(key, { tier: "lazy", files: [{ kind: "image", key, path }] });
    return { ...listing, picture: key };
  };
  return { slots: (await saves.list().catch(() => [])).map(withPicture) };
}

const askName = ({ menus, text }: Ctx, name?: string): Promise<string | undefined> =>
  menus.open<string>("name", { name, title: text("save.name") });

/** A row that is there to be saved over can be renamed too. */
function slotRow(ctx: Ctx, slot: Slot, purpose: "save" | "load", use: () => unknown): Ui.Element {
  const { look, text, task, saves, menus } = ctx;
  const { px } = look;
  const { name, when, played } = describeSave(ctx, slot);
  const [on, style] = [
    { id: slot.id, name: `${name}, ${when}` },
    { grow: 1, minHeight: px(14), padding: { x: px(2) } },
  ];
  const side = (action: string, work: () => unknown): Ui.Element => rowAction({ ctx, action, on, style, work });
  async function remove(): Promise<void> {
    if (!(await menus.confirm(text("delete.ask", { when }), text("delete")))) return;
    await saves.remove(slot.id);
    await ctx.reload();
  }
  async function rename(): Promise<void> {
    const next = await askName(ctx, slot.summary?.name);
    if (next === undefined) return;
    await saves.rename(slot.id, next);
    await ctx.reload();
  }
  // A narrow row has its other buttons underneath.
  const narrow = look.shape === "portrait";
  const frame = { width: px(46), height: px(30), fill: look.slot };
  return (
    <row
      key={`row:${slot.id}`}
      style={{ gap: px(narrow ? 1 : 2), wrap: narrow, margin: { bottom: px(narrow ? 3 : 0) } }}
    >
      <MenuButton
        key={`slot:${slot.id}`}
        look={look}
        autoFocus={purpose === "load" && slot === ctx.state.slots[0]}
        style={{ grow: 1, width: narrow ? "100%" : 0, direction: "row", justify: "start", gap: px(5), padding: px(2) }}
        onTap={task(use)}
      >
        <column style={frame}>
          {slot.picture && <image texture={slot.picture} fit="cover" style={{ width: "100%", height: "100%" }} />}
        </column>
        <column style={{ grow: 1, width: 0 }}>
          <Prose look={look} content={literal(name)} fill={slot.problem ? look.accent : look.text} />
          <Prose look={look} content={literal(when)} fill={look.muted} />
          <Prose
            look={look}
            content={slot.problem ? text(`problem.${slot.problem.reason}`) : literal(played)}
            fill={look.muted}
          />
        </column>
      </MenuButton>
      <column
        style={
          narrow
            ? { width: "100%", direction: "row", wrap: true, gap: px(1) }
            : { minWidth: px(44), shrink: 0, gap: px(2) }
        }
      >
        {slot.summary && purpose === "save" && menus.has("name") && side("profiles.rename", rename)}
        {slot.summary && side("export", () => exportSave(ctx, slot.id))}
        {side("delete", remove)}
      </column>
    </row>
  );
}

export const save = defineScreen<State>({
  load: listSlots,
  view(ctx) {
    const { look, text, task, saves, menus } = ctx;
    async function write(slot?: string, name?: string): Promise<void> {
      const { id } = await saves.save(slot, { name });
      if (saves.fleeting() && (await menus.confirm(text("fleeting"), text("save.export")))) await exportSave(ctx, id);
      menus.closeAll();
      menus.notify(text("save.done"));
    }
    async function replace(slot: Slot): Promise<void> {
      const { when } = describeSave(ctx, slot);
      if (await menus.confirm(text("save.ask", { when }), text("save.replace")))
        await write(slot.slot ?? undefined, slot.summary?.name);
    }
    async function writeNamed(): Promise<void> {
      const name = await askName(ctx);
      if (name !== undefined) await write(undefined, name);
    }
    const footer = (
      <MenuButton key="export" look={look} text={text("save.export")} onTap={task(() => exportSave(ctx))} />
    );
    const wide = { grow: 1, width: 0, minHeight: look.px(20) };
    return (
      <MenuPanel ctx={ctx} title={text("save")} footer={footer}>
        <row style={{ gap: look.px(2) }}>
          <MenuButton key="slot:new" primary look={look} text={text("save.new")} style={wide} onTap={task(write)} />
          {menus.has("name") && (
            <MenuButton key="slot:named" look={look} text={text("save.named")} style={wide} onTap={task(writeNamed)} />
          )}
        </row>
        <List look={look}>
          {ctx.state.slots
            .filter(({ kind }) => kind === "slot")
            .map((slot) => slotRow(ctx, slot, "save", () => replace(slot)))}
        </List>
      </MenuPanel>
    );
  },
});

export const load = defineScreen<State>({
  load: listSlots,
  view(ctx) {
    const { look, text, task, saves, menus } = ctx;
    const { slots } = ctx.state;
    /** The title has asked already. */
    async function leaveFor(open: () => Promise<Saves.Loaded>): Promise<void> {
      if (menus.stack().includes("title") || (await mayLeave(ctx, text("load")))) arrived(ctx, await open());
    }
    async function bringIn(): Promise<void> {
      const file = await pickSave(ctx);
      if (file === undefined) return;
      // With no storage to put it in, the file is played as it is.
      if (menus.trouble()) return leaveFor(() => saves.restore(file));
      await saves.import(file);
      await ctx.reload();
      menus.notify(text("load.imported"));
    }
    // A gamepad's press is no leave to open a picker, and then none ever answers: so this must not hold the screen.
    const pick = (): void => void bringIn().catch((error: unknown) => task(() => Promise.reject(error))());
    const footer = <MenuButton key="import" look={look} text={text("load.import")} onTap={pick} />;
    return (
      <MenuPanel ctx={ctx} title={text("load")} footer={footer}>
        <List look={look}>
          {slots.length === 0 && <Prose look={look} content={text("load.none")} fill={look.muted} />}
          {slots.map((slot) => slotRow(ctx, slot, "load", () => leaveFor(() => saves.load(slot.id))))}
        </List>
      </MenuPanel>
    );
  },
});
