/** @jsxImportSource inkgate */
import { Painted } from "../../../screen/renderer/index.ts";
import { literal } from "../../../screen/text/index.ts";
import { StageFilm } from "../../stage/index.ts";
import { Button } from "../controls.tsx";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import type { Placing, Widget } from "../types.ts";

/** A `video`, over everything but the menus, with its subtitles and a button to skip it. */
export function film(placing: Placing = {}): Widget {
  return defineWidget({
    // Above the button of the menu.
    layer: 690,
    ...placing,
    from({ screen, hud, stage }) {
      const shown = screen.resource(StageFilm);
      const subtitle = screen.watch(() => hud.state().subtitles) ? shown.subtitle : "";
      return shown.key === undefined ? undefined : { ...shown, subtitle, skip: stage.advance };
    },
    view({ paint, subtitle, skippable, skip }, { look, size }) {
      const { px } = look;
      const backed = { fill: 0x000000, fillAlpha: 0.7, radius: px(look.radius), padding: { x: px(4), y: px(2) } };
      return (
        <layer modal role={{ is: "heading" }} label={message("film")} style={{ fill: 0x000000 }}>
          <layer components={[Painted({ ...size, paint: (context) => paint?.(context, size) })]} />
          <layer style={{ padding: px(6), justify: "between", align: "center" }}>
            <row style={{ alignSelf: "end" }}>
              {skippable && (
                <Button
                  key="film:skip"
                  look={look}
                  text={message("film.skip")}
                  autoFocus
                  style={{ minHeight: look.line + px(6), padding: { x: px(6) } }}
                  onTap={skip}
                />
              )}
            </row>
            {subtitle !== "" && (
              <column style={{ ...backed, maxWidth: "100%" }}>
                <text key="subtitle" content={literal(subtitle)} style={{ ...look.type(0xffffff), align: "center" }} />
              </column>
            )}
          </layer>
        </layer>
      );
    },
  });
}
