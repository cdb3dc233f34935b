/** @jsxImportSource inkgate */
import type { Renderer } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { type Stage, StageSpeech, StageView } from "../../stage/index.ts";
import type { Look } from "../look.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";

export type SpeechOptions = Placing & {
  /** Where a line wraps, in HUD units. A long one takes the scene's width. */
  readonly wrap?: number;
};

/** A line of more characters than this would tower over its speaker. */
const LONG_LINE = 140;
const PORTRAIT = 32;

function Bubble({
  line,
  look,
  wrap,
  style,
}: {
  line: Stage.Line;
  look: Look;
  wrap: number;
  style: Ui.Style;
}): Ui.Element {
  const { px, bubble } = look;
  const { head, lifted, portrait, name, color, text } = line;
  const content = literal(text);
  if (head && !portrait && bubble === false) {
    const type = look.outlined(color ?? look.speech);
    return (
      <column style={style}>
        <text key="line" content={content} style={{ ...type, align: "center", wrap }} />
      </column>
    );
  }
  // A speaker's colour may not show on the bubble's, so it marks the border instead.
  const box = {
    ...look.frame,
    fill: bubble === false ? look.panel : bubble,
    stroke: color ?? look.border,
    fillAlpha: 0.94,
  };
  const named = name !== undefined && (!head || lifted || portrait !== undefined);
  const type = { ...look.type(look.speech), wrap: wrap - px(portrait ? PORTRAIT + 14 : 10) };
  return (
    <row style={{ ...box, ...style, align: "center", gap: px(4), padding: { x: px(5), y: px(3) } }}>
      {portrait !== undefined && <image texture={portrait} style={{ width: px(PORTRAIT), height: px(PORTRAIT) }} />}
      <column>
        {named && <text content={literal(name)} style={{ ...type, fill: look.accent }} />}
        <text key="line" content={content} style={{ ...type, align: named ? "start" : "center" }} />
      </column>
    </row>
  );
}

function inset({ x, y, width, height }: Renderer.Rect, by: number): Renderer.Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Lines over their speakers' heads, and never outside the scene. Narration and unseen speakers go at its top. */
export function speech({ wrap = 190, ...placing }: SpeechOptions = {}): Widget {
  return defineWidget({
    layer: "speech",
    ...placing,
    from({ screen, hud }) {
      const subtitles = screen.watch(() => hud.state().subtitles);
      const lines = screen.resource(StageSpeech).lines.filter(({ voiced }) => subtitles || !voiced);
      return lines.length > 0 ? { lines, rect: screen.resource(StageView).rect } : undefined;
    },
    view({ lines, rect }, { look }) {
      const { x, y, width, height } = inset(rect, look.px(3));
      const bubble = (line: Stage.Line, style: Ui.Style): Ui.Element => {
        const room = line.text.length > LONG_LINE ? width : Math.min(width, look.px(line.head ? wrap : 1.4 * wrap));
        return (
          <Bubble key={`speech:${line.key}`} {...{ line, look }} wrap={room} style={{ ...style, fit: "contain" }} />
        );
      };
      const place = { position: "absolute", reason: "follows the scene" } as const;
      const over = (head: Renderer.Point): Ui.Style => {
        return {
          ...place,
          left: Math.round(head.x - x),
          top: Math.round(head.y - y) - look.px(3),
          anchor: { x: 0.5, y: 1 },
        };
      };
      return (
        <column
          style={{
            ...place,
            left: x,
            top: y,
            width,
            height,
            align: "center",
            gap: look.px(2),
            padding: { top: look.px(8) },
          }}
        >
          {lines.map((line) => bubble(line, line.head ? over(line.head) : {}))}
        </column>
      );
    },
  });
}
