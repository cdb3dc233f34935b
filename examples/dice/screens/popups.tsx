import { type } from "inkgate";
import { kit } from "../kit.ts";
import { GOAL } from "../rules.ts";
import { appear, Button, colors } from "./theme.tsx";

const { defineComponent, defineStyle, tr } = kit;

const card = defineStyle({
  fill: colors.panel,
  stroke: 0x4f7d72,
  strokeWidth: 2,
  radius: 40,
  padding: 44,
  gap: 24,
  align: "center",
  fit: "contain",
});

export const Result = defineComponent("Result", {
  outcomes: { again: type(), menu: type() },
  view: ({ purse, turns }: { purse: number; turns: number }) => (
    <panel motion={appear} style={card}>
      <text key="verdict" style="heading" content={tr(purse >= GOAL ? "won" : "lost")} />
      <row style={{ gap: 14, align: "center", margin: { bottom: 12 } }}>
        <image texture="coin" style={{ width: 48, height: 48 }} />
        <text style="count" content={tr("result", { purse, turns })} />
      </row>
      <row style={{ gap: 20 }}>
        <Button id="menu" text={tr("menu")} escape />
        <Button id="again" text={tr("again")} main />
      </row>
    </panel>
  ),
});

export const Leave = defineComponent("Leave", {
  outcomes: { leave: type(), stay: type() },
  view: () => (
    <panel motion={appear} style={card}>
      <text style="heading" content={tr("leave.question")} />
      <row style={{ gap: 20, margin: { top: 12 } }}>
        <Button id="leave" text={tr("leave.yes")} />
        <Button id="stay" text={tr("leave.no")} main escape />
      </row>
    </panel>
  ),
});
