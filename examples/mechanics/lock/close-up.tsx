import { defineComponent, defineStyle, literal, type } from "inkgate";

const button = defineStyle({
  padding: { x: 8, y: 4 },
  radius: 3,
  justify: "center",
  fill: 0x4a4f5c,
  is: { hover: { fill: 0x6b7285 }, pressed: { scale: 0.95 } },
});
const wheel = defineStyle({ ...button, width: 30, height: 38, fill: 0xe8dcc0, is: { hover: { fill: 0xfff6de } } });
const LABEL = { base: "body", size: 8, fill: 0xffffff } as const;

/** Three wheels. Turning them is local state, so only a pull on the handle reaches the game. */
export const CloseUp = defineComponent("CloseUp", {
  local: { digits: [0, 0, 0] },
  outcomes: { pull: type<{ code: string }>(), leave: type() },
  view: ({ stuck }: { stuck: boolean }, { digits }) => (
    <panel
      style={{ fill: 0x23262e, stroke: 0xb08d3c, strokeWidth: 2, radius: 6, padding: 10, gap: 8, align: "center" }}
    >
      <text style={LABEL}>{stuck ? "The handle will not move." : "Tap a wheel to turn it."}</text>
      <row style={{ gap: 6 }}>
        {digits.map((digit, index) => (
          <button key={`wheel${index}`} local={{ digits: digits.with(index, (digit + 1) % 10) }} style={wheel}>
            <text style={{ ...LABEL, size: 22, fill: 0x23262e }} content={literal(String(digit))} />
          </button>
        ))}
      </row>
      <row style={{ gap: 6 }}>
        <button key="pull" intent="pull" payload={{ code: digits.join("") }} style={button}>
          <text style={LABEL}>Pull the handle</text>
        </button>
        <button key="leave" intent="leave" escape style={button}>
          <text style={LABEL}>Step back</text>
        </button>
      </row>
    </panel>
  ),
});
