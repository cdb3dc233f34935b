/** @jsxImportSource inkgate */
import { i18nPlugin } from "../../../screen/i18n/index.ts";
import { inputPlugin } from "../../../screen/input/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { keyName } from "../../hud/index.ts";
import { defineScreen, MenuButton } from "../frame.tsx";
import type { Context } from "../types.ts";
import { Prompt } from "./parts.tsx";
import { plain } from "./wording.ts";

type Ctx = Pick<Context, "look" | "text" | "require" | "menus" | "adventure" | "task">;
type Device = "keyboard" | "gamepad";

const DEVICES: readonly Device[] = ["keyboard", "gamepad"];
/** These two can share a key: it goes back while there is something to go back from. */
const SHARING = ["cancel", "menu"];

const deviceOf = (binding: string): Device => (binding.startsWith("Pad:") ? "gamepad" : "keyboard");

/** A game names an action of its own with the message `inkgate.action.<id>`. */
function actionName(ctx: Ctx, action: string): string {
  const key = `inkgate.action.${action}`;
  return ctx.require(i18nPlugin).has(key) ? plain(ctx, key) : action;
}

/** An action that loses its last key on a device takes the one that was given up, so none is ever left without. */
function rebind(ctx: Ctx, action: string, binding: string): void {
  const input = ctx.require(inputPlugin);
  const before = input.bindings();
  const alike = (key: string): boolean => deviceOf(key) === deviceOf(binding);
  const keysOf = (name: string): readonly string[] => before[name] ?? [];
  const shares = (other: string): boolean => SHARING.includes(other) && SHARING.includes(action);
  const others = input.actionsOf(binding).filter((other) => other !== action && !shares(other));
  const spare = keysOf(action).find((key) => alike(key) && input.actionsOf(key).length === 1);
  const bare = others.filter((other) => keysOf(other).filter(alike).length === 1);
  if (bare[0] !== undefined) {
    const name = actionName(ctx, bare[0]);
    const key = keyName(ctx.require(i18nPlugin), spare ?? "");
    ctx.menus.notify(ctx.text(spare ? "keys.swapped" : "keys.needed", { action: name, key }));
    if (!spare) return;
  }
  for (const other of others) {
    input.bind(other, [
      ...(spare && bare.includes(other) ? [spare] : []),
      ...keysOf(other).filter((key) => key !== binding),
    ]);
  }
  input.bind(action, [binding, ...keysOf(action).filter((key) => !alike(key))]);
}

export function controlRows(ctx: Ctx): Ui.Child {
  const { look, text, menus, task } = ctx;
  const input = ctx.require(inputPlugin);
  // A narrow list has each action's name on a line of its own.
  const narrow = look.shape === "portrait";
  const cell = narrow ? ({ width: "40%", grow: 1 } as const) : ({ width: "29%", shrink: 0 } as const);
  const row = { gap: look.px(2), align: "center", wrap: narrow } as const;

  async function ask(action: string, device: Device): Promise<void> {
    const binding = await menus.open<string>("key", { action, device });
    if (binding !== undefined) rebind(ctx, action, binding);
  }
  function keyButton(action: string, keys: readonly string[], device: Device): Ui.Element {
    const shown =
      keys
        .filter((key) => deviceOf(key) === device)
        .map((key) => keyName(ctx.require(i18nPlugin), key))
        .join(", ") || "-";
    return (
      <MenuButton
        key={`${device}:${action}`}
        look={look}
        text={literal(shown)}
        label={literal(`${actionName(ctx, action)}, ${plain(ctx, `keys.${device}`)}: ${shown}`)}
        style={cell}
        onTap={task(() => ask(action, device))}
      />
    );
  }
  const decoration = { is: "decoration" } as const;
  return [
    <row role={decoration} style={{ ...row, justify: "end" }}>
      {DEVICES.map((device) => (
        <text content={text(`keys.${device}`)} style={{ ...look.type(look.muted), ...cell, align: "center" }} />
      ))}
    </row>,
    Object.entries(input.bindings()).map(([action, keys]) => (
      <row style={row}>
        <text
          role={decoration}
          content={literal(actionName(ctx, action))}
          style={{ ...look.type(), grow: 1, shrink: 1, ...(narrow && { width: "100%" }) }}
        />
        {DEVICES.map((device) => keyButton(action, keys, device))}
      </row>
    )),
    <MenuButton key="keys:reset" look={look} text={text("keys.reset")} onTap={() => input.setBindings()} />,
  ];
}

/** Gives the next key or button of one device. Any press on the other gives nothing, as Escape does for most actions. */
export const key = defineScreen<{ action: string; device: Device }, string>({
  overlay: true,
  load({ state: { action, device }, require, close, signal }) {
    const stop = require(inputPlugin).captureKey((binding) => {
      const wanted = deviceOf(binding) === device && (binding !== "Escape" || SHARING.includes(action));
      close(wanted ? binding : undefined);
    });
    signal.addEventListener("abort", stop);
    return {};
  },
  view(ctx) {
    const { look, text, state } = ctx;
    const prompt = text(state.device === "gamepad" ? "keys.pressPad" : "keys.press", {
      action: actionName(ctx, state.action),
    });
    return (
      <Prompt look={look} content={prompt}>
        <MenuButton key="no" focusable={false} look={look} text={text("cancel")} onTap={() => ctx.close()} />
      </Prompt>
    );
  },
});
