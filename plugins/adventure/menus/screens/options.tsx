/** @jsxImportSource inkgate */
import { i18nPlugin } from "../../../screen/i18n/index.ts";
import { rendererPlugin } from "../../../screen/renderer/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { defineScreen, MenuButton, MenuPanel } from "../frame.tsx";
import type { Context, Options } from "../types.ts";
import { controlRows } from "./controls.tsx";
import { List } from "./parts.tsx";
import { choiceRow, sliderRow, switchRow } from "./settings-rows.tsx";

const TABS = ["sound", "text", "display", "controls"] as const;
const VOLUMES = Array.from({ length: 11 }, (_, step) => step / 10);
const SPEEDS = [0.25, 0.5, 0.75, 1, 1.5, 2, 3];
const SIZES = [1, 1.25, 1.5];

type State = { tab: (typeof TABS)[number] };
type Ctx = Context<State, never>;
type Named<Value> = { [Name in keyof Options]: Options[Name] extends Value ? Name : never }[keyof Options];

function slider(
  { look, text, menus: { options }, require }: Ctx,
  id: Named<number>,
  values: readonly number[],
): Ui.Element {
  const now = options.get(id);
  const distances = values.map((value) => Math.abs(value - now));
  const percent = now.toLocaleString(require(i18nPlugin).locale(), { style: "percent" }).replace(/\s/g, " ");
  return sliderRow({
    id,
    look,
    label: text(id),
    step: distances.indexOf(Math.min(...distances)),
    last: values.length - 1,
    value: percent,
    go: (step) => void options.set(id, values[step] as number),
  });
}

function toggle({ look, text }: Ctx, id: string, on: boolean, flip: () => void): Ui.Element {
  return switchRow({ id, look, on, label: text(id), word: text(on ? "on" : "off"), toggle: flip });
}

function option(ctx: Ctx, id: Named<boolean>): Ui.Element {
  const { options } = ctx.menus;
  return toggle(ctx, id, options.get(id), () => void options.set(id, !options.get(id)));
}

/** Each language is named in itself, so that a player finds theirs from any other. */
function language({ look, text, menus, require, task }: Ctx): Ui.Child {
  const [locales, now] = [require(i18nPlugin).locales(), menus.options.get("locale")];
  const name = new Intl.DisplayNames(now, { type: "language" }).of(now) ?? now;
  return (
    locales.length > 1 &&
    choiceRow({
      id: "locale",
      look,
      label: text("locale"),
      step: Math.max(0, locales.indexOf(now)),
      last: locales.length - 1,
      value: name.replace(/^./u, (first) => first.toLocaleUpperCase(now)),
      go: (step) => task(() => menus.options.set("locale", locales[step] as string))(),
    })
  );
}

/** It is not stored: a browser grants it only to a click or a key. */
function fullScreen(ctx: Ctx): Ui.Child {
  const frame = ctx.require(rendererPlugin).canvas()?.parentElement;
  if (!frame || !document.fullscreenEnabled) return undefined;
  const flip = (): unknown => (document.fullscreenElement ? document.exitFullscreen() : frame.requestFullscreen());
  return toggle(ctx, "fullScreen", document.fullscreenElement !== null, ctx.task(flip));
}

const ROWS: Record<State["tab"], (ctx: Ctx) => Ui.Child> = {
  sound: (ctx) => [
    (["master", "music", "sfx", "voice"] as const).map((bus) => slider(ctx, `volume.${bus}`, VOLUMES)),
    "speechSynthesis" in globalThis && option(ctx, "selfVoicing"),
  ],
  text: (ctx) => [
    language(ctx),
    slider(ctx, "textSpeed", SPEEDS),
    slider(ctx, "textSize", SIZES),
    option(ctx, "autoAdvance"),
    option(ctx, "subtitles"),
  ],
  display: (ctx) => [fullScreen(ctx), option(ctx, "reducedMotion"), option(ctx, "highContrast")],
  controls: controlRows,
};

export const options = defineScreen<State>({
  load: ({ state }) => ({ tab: state.tab ?? "sound" }),
  view(ctx) {
    const { look, text, state } = ctx;
    return (
      <MenuPanel ctx={ctx} title={text("options")} tall>
        <row style={{ gap: look.px(2), wrap: true }}>
          {TABS.map((tab) => (
            <MenuButton
              key={`tab:${tab}`}
              look={look}
              text={text(`tab.${tab}`)}
              state={{ selected: tab === state.tab }}
              style={{ grow: 1, width: look.shape === "portrait" ? "40%" : 0, padding: { x: look.px(2) } }}
              onTap={() => ctx.set({ tab })}
            />
          ))}
        </row>
        <row style={{ height: look.px(0.5), fill: look.border }} />
        <column key={`page:${state.tab}`} style={{ grow: 1, height: 0 }}>
          <List look={look}>{ROWS[state.tab](ctx)}</List>
        </column>
      </MenuPanel>
    );
  },
});
