/** @jsxImportSource inkgate */
import { spoken } from "../../../../src/adventure/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { StageView } from "../../stage/index.ts";
import { Button } from "../controls.tsx";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { scoreOf } from "./readings.ts";

export type EndCardOptions = Placing & {
  /** How much of the bottom of its box the card keeps clear of, in HUD units. */
  readonly above?: number;
};

/** Covers the view when the game has ended, with its last words, the score and a way to play again. */
export function endCard({ above = 0, ...placing }: EndCardOptions = {}): Widget {
  return defineWidget({
    layer: "curtain",
    ...placing,
    from(read) {
      const { screen, program, facts, stage } = read;
      if (screen.resource(StageView).phase !== "ended") return undefined;
      const line = program.lines.get(facts.get(program.lastLine) as string);
      return { text: line && stage.translate(spoken(line, facts)), score: scoreOf(read) };
    },
    view({ text, score }, { look, hud }) {
      const { px } = look;
      return (
        <layer
          modal
          style={{
            fill: look.outline,
            fillAlpha: 0.8,
            align: "center",
            justify: "center",
            padding: { bottom: px(above) },
          }}
        >
          <column
            style={{
              ...look.frame,
              width: px(230),
              maxWidth: "94%",
              maxHeight: "94%",
              padding: px(look.shape === "wide" ? 14 : 8),
              gap: px(look.shape === "wide" ? 8 : 4),
              align: "center",
            }}
          >
            <text
              role={{ is: "heading" }}
              content={message("end.title")}
              style={look.type(look.accent, look.shape === "wide" ? 2 : 1.3)}
            />
            <row style={{ width: px(40), height: px(0.5), fill: look.border }} />
            {text && (
              <scroll bar={look.accent} style={{ padding: { x: px(4) } }}>
                <text key="ending" content={literal(text)} style={{ ...look.type(), align: "center" }} />
              </scroll>
            )}
            {score && <text content={score} style={look.type(look.muted)} />}
            {hud.canPlayAgain() && (
              <Button
                key="again"
                look={look}
                text={message("end.again")}
                style={{ minHeight: px(20), padding: { x: px(12) }, margin: { top: px(4) } }}
                onTap={hud.playAgain}
              />
            )}
          </column>
        </layer>
      );
    },
  });
}
