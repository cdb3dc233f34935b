/** @jsxImportSource inkgate */
import { defineWidget } from "../mount.tsx";
import { HudLog } from "../resources.ts";
import type { Placing, Widget } from "../types.ts";
import { linesOnShow } from "./readings.ts";

export type ChatLogOptions = Placing & {
  /** It shares its box with `speech` and `lesson`, and steps back while they show. */
  readonly underSpeech?: boolean;
};

const TONES = { move: "accent", line: "text", scene: "muted" } as const;

/** The latest moves, lines and scenes, with the newest at the bottom. */
export function chatLog({ underSpeech = false, ...placing }: ChatLogOptions = {}): Widget {
  return defineWidget({
    ...placing,
    from: (read) =>
      underSpeech && (linesOnShow(read).length > 0 || read.screen.watch(() => read.hud.state().lesson))
        ? []
        : read.screen.resource(HudLog).entries,
    view: (entries, { look }) => (
      <panel style={{ ...look.frame, fill: look.slot, height: "100%", padding: look.px(2) }}>
        <scroll
          key="log"
          follow
          bar={look.border}
          style={{ grow: 1, gap: look.px(2), padding: { left: look.px(1), right: look.px(3) } }}
        >
          {entries.map(({ key, kind, content }) => (
            <text key={key} content={content} style={look.type(look[TONES[kind]])} />
          ))}
        </scroll>
      </panel>
    ),
  });
}
