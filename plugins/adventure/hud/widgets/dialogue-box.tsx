/** @jsxImportSource inkgate */
import { holds, spoken } from "../../../../src/adventure/index.ts";
import { literal } from "../../../screen/text/index.ts";
import type { Ui } from "../../../screen/ui/index.ts";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";
import { menuOnShow } from "./readings.ts";

export type DialogueBoxOptions = Placing & {
  /** Its least height, in HUD units. It grows from the bottom of its box, and scrolls when it has half of that. On a phone it fills its box. */
  readonly least?: number;
  /** How many choices stand side by side in a wide window. By default 1. */
  readonly columns?: number;
};

/** The choices of a conversation. The keys 1 to 9 pick them too. */
export function dialogueBox({ least = 0, columns = 1, ...placing }: DialogueBoxOptions = {}): Widget {
  return defineWidget({
    layer: "dialog",
    ...placing,
    from(read) {
      const [{ stage, facts }, menu] = [read, menuOnShow(read)];
      const offered = menu?.question ? undefined : menu?.choices.filter(({ offered }) => holds(offered, facts));
      return offered?.map(({ id, line, heard }) => ({
        id,
        text: stage.translate(spoken(line, facts)),
        heard: heard && facts.get(heard),
      }));
    },
    view(choices, { look }) {
      const { px } = look;
      const phone = look.shape !== "wide";
      const lit = { fill: phone ? look.buttonHover : look.button };
      const row: Ui.Style = {
        justify: "start",
        gap: px(3),
        padding: { x: px(4), y: px(2) },
        minHeight: look.tap,
        ...(phone ? { fill: look.button, nineSlice: look.buttonImage } : { width: `${100 / columns}%` }),
      };
      const ink = (fill: number): object => ({
        ...look.type(fill),
        is: { hover: { fill: look.accent }, focus: { fill: look.accent } },
      });
      return (
        <layer modal style={{ justify: "end" }}>
          <panel
            style={{
              fill: look.panel,
              nineSlice: look.frameImage,
              ...(phone ? { height: "100%" } : { minHeight: px(least), maxHeight: "50%" }),
            }}
          >
            {!phone && !look.frameImage && <row style={{ height: px(0.5), fill: look.accent }} />}
            <scroll key="choices" bar={look.accent} style={{ padding: px(phone ? 3 : 2) }}>
              <row style={{ direction: phone ? "column" : "row", wrap: !phone, gap: px(phone ? 2 : 0) }}>
                {choices.map(({ id, text, heard }, index) => (
                  <button
                    key={`choice:${id}`}
                    intent="choose"
                    payload={{ target: id }}
                    label={heard ? message("choice.heard", { line: text }) : literal(text)}
                    style={{ ...row, radius: px(look.radius), is: { hover: lit, focus: lit } }}
                  >
                    <text content={`${index + 1}.`} style={{ ...ink(look.muted), minWidth: px(7) }} />
                    <text
                      content={literal(text)}
                      style={{ ...ink(heard ? look.muted : look.text), shrink: 1, grow: 1 }}
                    />
                  </button>
                ))}
              </row>
            </scroll>
          </panel>
        </layer>
      );
    },
  });
}
