import { Cursor, defineMotion, Glow, Order, Tappable, type Ui } from "inkgate";
import { kit } from "../kit.ts";
import { GOAL, type Luck, type Round, TURNS } from "../rules.ts";
import { appear, Button, colors, quiet } from "./theme.tsx";

const { defineScene, projection, sprite, tr } = kit;

const WIDTH = 640;
const TRAY_HEIGHT = 320;
const MOODS: Partial<Record<Luck, number>> = { double: colors.gold, skull: colors.red };

/** The cell of the sheet that shows so many pips. */
export function face(pips: number): { texture: "faces"; columns: number; rows: number; frame: number } {
  return { texture: "faces", columns: 3, rows: 2, frame: pips - 1 };
}

const placeOf = (index: number): { x: number; y: number } => ({
  x: WIDTH / 2 + (index - 0.5) * 230,
  y: TRAY_HEIGHT / 2,
});

const shadows = projection({
  name: "shadows",
  from: () => [0, 1],
  key: (index) => index,
  view: (index) =>
    sprite({ texture: "light", at: placeOf(index), anchor: { x: 0.48, y: 0.42 }, width: 270, tint: 0, alpha: 0.6 }),
});

const dice = projection({
  name: "dice",
  from: (_, { round }) => round.dice.map((pips, index) => ({ pips, index, lit: round.luck === "double" })),
  key: ({ index }) => index,
  view: ({ pips, index, lit }) => [
    ...sprite({ ...face(pips), at: placeOf(index), width: 170, rotation: (index - 0.55) * 0.24 + pips * 0.015 }),
    Order({ value: 1 }),
    Glow({ color: colors.gold, distance: 14, strength: lit ? 3 : 0 }),
    Tappable({ intent: "roll" }),
    Cursor(),
  ],
  motion: defineMotion({ on: { change: ["Glow", "Transform"] }, components: [Glow] }),
});

const glide = defineMotion({ transition: { ms: 350 }, on: { change: ["Shape"] } });

/** The purse in gold, and how far the pot would take it. */
function Progress({ purse, pot }: Round): Ui.Element {
  const bar = (key: string, coins: number, fillAlpha: number): Ui.Element => (
    <row
      key={key}
      motion={glide}
      style={{
        position: "absolute",
        reason: "the bars overlap",
        left: 0,
        height: 20,
        radius: 10,
        fill: colors.gold,
        fillAlpha,
        width: WIDTH * Math.min(1, coins / GOAL),
      }}
    />
  );
  return (
    <row style={{ height: 20, radius: 10, fill: 0x000000, fillAlpha: 0.4 }}>
      {bar("hoped", purse + pot, 0.3)}
      {bar("kept", purse, 1)}
    </row>
  );
}

const table = projection({
  name: "table",
  layer: "ui",
  from: (_, { round }) => round,
  view: (round) => (
    <screen style={{ align: "center", justify: "center" }}>
      <column motion={appear} style={{ width: WIDTH, gap: 20, when: { portrait: { gap: 44 } } }}>
        <row style={{ align: "center", gap: 16 }}>
          <button key="back" intent="back" label={tr("back")} style={{ ...quiet, width: 88 }}>
            <icon name="back" style={{ width: 44, height: 44 }} />
          </button>
          <text key="turn" style="prose" content={tr("turn", { turn: round.turn, turns: TURNS })} />
          <spacer />
          <image key="purse" texture="coin" style={{ width: 56, height: 56 }} />
          <text key="coins" style="count" content={`${round.purse} / ${GOAL}`} />
        </row>
        <Progress {...round} />
        <column key="tray" hosts={["shadows", "dice"]} style={{ height: TRAY_HEIGHT, nineSlice: "tray" }} />
        <text
          key="status"
          style={{ base: "button", align: "center", fill: MOODS[round.luck] ?? colors.cream }}
          content={tr("status", { luck: round.luck, gain: round.gain })}
        />
        <row style={{ justify: "center", gap: 20 }}>
          <Button id="bank" text={tr("bank", { pot: round.pot })} disabled={round.pot === 0} />
          <Button id="roll" text={tr("roll")} main />
        </row>
      </column>
    </screen>
  ),
});

export const tableScene = defineScene("table", { projections: [table, shadows, dice], music: "theme" });
