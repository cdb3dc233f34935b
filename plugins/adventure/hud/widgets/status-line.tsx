/** @jsxImportSource inkgate */
import type { TargetMove } from "../../../../src/adventure/index.ts";
import { Pointer, usesKeys } from "../../../screen/input/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { StageSpeech, StageView } from "../../stage/index.ts";
import { message } from "../messages.ts";
import { defineWidget } from "../mount.tsx";
import { HudState } from "../resources.ts";
import type { Placing, Reader, Widget } from "../types.ts";
import { isIdle, menuOnShow, sentenceOf } from "./readings.ts";

export type StatusLineOptions = Placing & {
  readonly align?: "start" | "center" | "end";
  /** Outlines the text, and leaves a mouse's sentence to the cursor. */
  readonly overScene?: boolean;
};
type Status = { content: TextTypes.Content; tone: "accent" | "text" | "muted" };

function statusOf(read: Reader, overScene: boolean): Status | undefined {
  const { screen, hud, words, program } = read;
  const { flash, lines } = screen.resource(StageSpeech);
  // A question comes with a flash of its words, which its own box shows.
  if (flash && !menuOnShow(read)?.question) return { content: literal(flash.text), tone: "accent" };
  const [{ device }, { hints }] = [screen.resource(Pointer), screen.resource(HudState)];
  const press = device === "touch" ? "tap" : usesKeys(device) ? "keys" : "click";
  const keys = hints && press === "keys" ? hud.keys() : undefined;
  if (!isIdle(read)) {
    const waits = hints && lines.some(({ background }) => !background);
    return waits ? { content: message(`hint.${press}On`, keys), tone: "muted" } : undefined;
  }
  const sentence = sentenceOf(read);
  if (sentence) return overScene && device === "mouse" ? undefined : { content: sentence, tone: "text" };
  const { errand, scene } = screen.resource(StageView);
  if (errand && (program.verbs.has(errand.intent) || ["go", "give"].includes(errand.intent))) {
    return { content: words.sentence(errand as TargetMove), tone: "accent" };
  }
  const hint = press !== "keys" && hud.clicks === "coin" ? (`hint.${press}Coin` as const) : (`hint.${press}` as const);
  // A close-up has no floor to walk on.
  const fits = press === "keys" || !program.scenes.get(scene ?? "")?.closeUp;
  return hints && fits ? { content: message(hint, keys), tone: "muted" } : undefined;
}

/** One line: a flash, or the sentence that a click would complete, or at first how to play. */
export function statusLine({ align = "center", overScene = false, ...placing }: StatusLineOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from: (read) => statusOf(read, overScene),
    view({ content, tone }, { look, size }) {
      const type = overScene ? look.outlined(tone === "accent" ? look.hotspot : look.cursor) : look.type(look[tone]);
      // What cannot be shrunk into the box and still be read grows out of its top.
      const spills = ((type.size ?? 0) * size.height) / look.measure(content, size.width).height < look.leastText;
      const backed = spills && !overScene && { fill: look.panel, radius: look.px(look.radius) };
      return (
        <column style={{ height: "100%", justify: "end" }}>
          <column style={{ ...(spills ? backed : { height: "100%" }), align, justify: "center" }}>
            <text
              key="status"
              content={content}
              style={{
                ...type,
                align: align === "end" ? "right" : align,
                fit: "contain",
                origin: { x: { start: 0, center: 0.5, end: 1 }[align], y: 0.5 },
              }}
            />
          </column>
        </column>
      );
    },
  });
}
