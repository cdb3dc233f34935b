/** @jsxImportSource inkgate */
import type { I18n } from "../../screen/i18n/index.ts";
import { literal } from "../../screen/text/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import type { Saves } from "../saves/index.ts";
import { stagePlugin } from "../stage/index.ts";
import { defineScreen, MenuButton } from "./frame.tsx";
import { arrived } from "./leaving.ts";
import { TITLE_ID } from "./messages.ts";

/** `fresh` is a game that has only just been booted, and so needs no new start. */
type State = { fresh?: boolean; latest: Saves.Listing | undefined; stored: boolean };

export const title = /* @__PURE__ */ defineScreen<State>({
  async load({ saves }) {
    const all = await saves.list().catch(() => []);
    return { latest: all.find(({ summary }) => summary), stored: all.length > 0 };
  },
  actions: { cancel: () => false },
  view(ctx) {
    const { look, text, menus, saves, state, task, config } = ctx;
    const { px } = look;
    const { spec, id } = ctx.adventure.program;
    const name = ctx.require(stagePlugin).translate({ id: TITLE_ID, text: spec.title ?? id });
    const player = saves.profiles.current().name;

    const begin = task(async () => {
      if (state.latest && !(await menus.confirm(text("new.ask"), text("new")))) return;
      if (!state.fresh || state.stored) await saves.newGame();
      menus.closeAll();
    });
    const way = (screen: string, label: I18n.Message = text(screen)): Ui.Child => {
      const visit = task(async () => {
        const before = saves.profiles.current().id;
        await menus.open(screen);
        if (saves.profiles.current().id !== before) ctx.set({ fresh: false });
        if (menus.stack().length > 0) await ctx.reload();
      });
      return (
        menus.has(screen) && (
          <MenuButton key={`menu:${screen}`} look={look} text={label} style={{ minWidth: px(52) }} onTap={visit} />
        )
      );
    };
    const wide = { minWidth: px(120), minHeight: px(20) };
    const rule = <row style={{ width: px(44), height: px(0.5), fill: look.border }} />;
    const gem = <row style={{ width: px(3), height: px(3), radius: px(1.5), fill: look.accent }} />;
    const low = look.shape === "landscape";
    // On a phone the name is as large as it can be already, so it does not follow the size of text.
    const times = look.shape === "wide" ? 3 : (2.2 * px(9)) / look.line;
    const heading = config.titleImage ? look.outlined(look.cursor, times) : look.type(look.accent, times);
    return (
      <screen style={{ fill: look.panel, padding: px(6) }}>
        {config.titleImage !== undefined && (
          <layer>
            <image texture={config.titleImage} fit="cover" style={{ width: "100%", height: "100%" }} />
          </layer>
        )}
        <column
          style={{
            grow: 1,
            align: "center",
            padding: px(low ? 4 : 8),
            gap: px(4),
            ...(config.titleImage === undefined && { ...look.frame, fill: look.slot }),
          }}
        >
          <column style={{ grow: 1, height: 0, width: "100%", align: "center", justify: "center" }}>
            <text
              key="heading"
              role={{ is: "heading" }}
              content={literal(name)}
              style={{ ...heading, wrap: "words", align: "center", fit: "contain" }}
            />
            <row style={{ align: "center", gap: px(4), margin: { top: px(6) } }}>{[rule, gem, rule]}</row>
          </column>
          {saves.fleeting() && (
            <text key="fleeting" content={text("fleeting")} style={{ ...look.type(look.accent), align: "center" }} />
          )}
          {state.latest && (
            <MenuButton
              key="menu:continue"
              primary
              look={look}
              text={text("continue")}
              style={wide}
              onTap={task(async () => arrived(ctx, await saves.resume()))}
            />
          )}
          <MenuButton
            key="menu:new"
            primary={!state.latest}
            look={look}
            text={text(state.latest ? "new" : "start")}
            style={wide}
            onTap={begin}
          />
          <row
            style={{
              gap: px(4),
              wrap: true,
              justify: "center",
              margin: { top: px(low ? 0 : state.latest ? 8 : 24), bottom: px(low ? 0 : 4) },
            }}
          >
            {way("load")}
            {way("options")}
            {way("profiles", player ? text("actOn", { action: text("profiles"), name: player }) : undefined)}
          </row>
        </column>
      </screen>
    );
  },
});
