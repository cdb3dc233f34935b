/** @jsxImportSource inkgate */
import { defineComponent, defineStyle, tr, type } from "inkgate";

export const PHASES = ["new", "crescent", "half", "gibbous", "full"] as const;
export type Phase = (typeof PHASES)[number];

const next = (phase: Phase): Phase => PHASES[PHASES.indexOf(phase) + 1] ?? "new";

const plate = defineStyle({
  fill: 0x221c45,
  stroke: 0xd9a04a,
  strokeWidth: 6,
  radius: 32,
  padding: 36,
  gap: 28,
  align: "center",
});
const wheel = defineStyle({ is: { hover: { scale: 1.05 }, pressed: { scale: 0.95 } } });
const button = defineStyle({
  padding: { x: 32, y: 16 },
  radius: 12,
  fill: 0x4a3f7a,
  is: { hover: { fill: 0x6a5aa6 } },
});
const LABEL = { base: "body", size: 26, fill: 0xfff4d0 } as const;

/** The vault's lock. Turning a dial is local state, so only a pull on the handle reaches the game. */
export const Dials = defineComponent("Dials", {
  local: { dials: ["new", "new", "new"] as Phase[] },
  outcomes: { pull: type<{ dials: Phase[] }>(), leave: type() },
  view: ({ stuck }: { stuck: boolean }, { dials }) => (
    <panel style={plate}>
      <text style={LABEL} content={tr(stuck ? "lock.stuck" : "lock.turn")} />
      <row style={{ gap: 24 }}>
        {dials.map((phase, at) => (
          <button
            key={`dial${at}`}
            label={tr(`lock.${phase}`)}
            local={{ dials: dials.with(at, next(phase)) }}
            style={wheel}
          >
            <image texture={`yard.${phase}`} style={{ width: 200, height: 200 }} />
          </button>
        ))}
      </row>
      <row style={{ gap: 20 }}>
        <button key="pull" intent="pull" payload={{ dials }} style={button}>
          <text style={LABEL} content={tr("lock.pull")} />
        </button>
        <button key="leave" intent="leave" escape style={button}>
          <text style={LABEL} content={tr("lock.leave")} />
        </button>
      </row>
    </panel>
  ),
});
