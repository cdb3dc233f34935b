/** @jsxImportSource inkgate */
import { spoken } from "../../../../src/adventure/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { StageView } from "../../stage/index.ts";
import { Button } from "../controls.tsx";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { scoreOf } from "./readings.ts";

/** Covers the view when the game has ended, with its last words, the score and a way to play again. */
export function endCard(placing: Placing = {}): Widget {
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
        <layer modal style={{ fill: look.outline, fillAlpha: 0.8, align: "center", justify: "center" }}>
          <column
            style={{ ...look.frame, width: px(230), padding: px(14), gap: px(8), align: "center", fit: "contain" }}
          >
            <text role={{ is: "heading" }} content={message("end.title")} style={look.type(look.accent, 2)} />
            <row style={{ width: px(40), height: px(0.5), fill: look.border }} />
            {text && <text key="ending" content={literal(text)} style={{ ...look.type(), align: "center" }} />}
            {score && <text content={score} style={look.type(look.muted)} />}
            {hud.canPlayAgain() && (
              <Button
                key="again"
                look={look}
                text={message("end.again")}
                style={{ height: px(20), padding: { x: px(12) }, margin: { top: px(4) } }}
                onTap={hud.playAgain}
              />
            )}
          </column>
        </layer>
      );
    },
  });
}
