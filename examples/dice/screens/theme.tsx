import { defineMotion, type I18n, type Model, type Ui } from "inkgate";
import { kit } from "../kit.ts";

export const colors = kit.defineTokens({
  night: 0x0a1c1e,
  panel: 0x12302f,
  cream: 0xf7efdc,
  mist: 0xa9c6bd,
  gold: 0xffc940,
  ink: 0x3a2506,
  red: 0xff7d6e,
});

export const textStyles = kit.defineTextStyles({
  title: { size: 84, bold: true, fill: colors.gold, align: "center" },
  heading: { size: 52, bold: true, fill: colors.gold, align: "center" },
  prose: { size: 28, fill: colors.cream, align: "center", lineHeight: 1.5 },
  small: { size: 24, fill: colors.mist },
  button: { size: 32, bold: true, fill: colors.cream },
  count: { size: 36, bold: true, fill: colors.cream, digits: true },
});

export const appear = defineMotion({
  states: { away: { Transform: { dy: 30, scale: 0.94 }, Appearance: { alpha: 0 } } },
  transition: { ms: 260 },
  on: { enter: "away" },
});

export const quiet = kit.defineStyle({
  height: 88,
  radius: 44,
  fill: colors.cream,
  fillAlpha: 0.1,
  stroke: 0x4f7d72,
  strokeWidth: 2,
  is: { hover: { fillAlpha: 0.2 }, pressed: { scale: 0.96 }, disabled: { alpha: 0.35 } },
});

const loud = kit.defineStyle({
  height: 88,
  radius: 44,
  fill: colors.gold,
  is: { hover: { fill: 0xffdc7d }, pressed: { scale: 0.96 }, focus: { stroke: 0xffffff, strokeWidth: 5 } },
});

type ButtonProps = {
  id: string;
  text: I18n.Message;
  /** By default its id. */
  intent?: string;
  payload?: Model.Json;
  main?: boolean;
  escape?: boolean;
  disabled?: boolean;
};

export function Button({ id, text, intent = id, payload, main, disabled, ...props }: ButtonProps): Ui.Element {
  const style = { ...(main ? loud : quiet), width: 272 };
  return (
    <button
      key={id}
      intent={intent}
      payload={payload}
      escape={props.escape}
      autoFocus={main}
      state={{ disabled }}
      style={style}
    >
      <text content={text} style={{ base: "button", fill: main ? colors.ink : colors.cream }} />
    </button>
  );
}
