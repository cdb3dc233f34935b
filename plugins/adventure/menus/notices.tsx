/** @jsxImportSource inkgate */

import { timePlugin } from "../../logic/time/index.ts";
import { type TextTypes, textPlugin } from "../../screen/text/index.ts";
import { projection, worldPlugin } from "../../screen/world/index.ts";
import { hudPlugin } from "../hud/index.ts";
import type { Deps } from "./deps.ts";
import { MENUS_Z } from "./mount.tsx";

const [LEAST_MS, MS_A_CHARACTER] = [2000, 90];

/** A line at the top of the view, over the menus too. It takes no input and goes by itself. */
export function createNotices(deps: Deps): { show(content: TextTypes.Content): void; mount(): void } {
  const [world, time] = [deps.require(worldPlugin), deps.require(timePlugin)];
  let notice: { content: TextTypes.Content; left?: number } | undefined;

  function tick(_: unknown, realMs: number): void {
    if (!notice) return;
    // Storage can fail before the strings have loaded, so the words are read in a frame.
    if (notice.left === undefined) {
      const text = deps.require(textPlugin).plain(notice.content);
      notice.left = LEAST_MS + MS_A_CHARACTER * text.length;
      deps.emit("menus:notice", { text });
    }
    notice.left -= realMs;
    if (notice.left <= 0) notice = undefined;
  }

  const notices = projection({
    name: "notice",
    layer: "notice",
    from(_player, _session, screen) {
      const content = screen.watch(() => notice?.content);
      return content === undefined ? undefined : { content, look: screen.watch(deps.require(hudPlugin).look) };
    },
    view: ({ content, look: { px, type, accent, onAccent, radius, shape } }) => (
      <screen key="notices" style={{ align: "center", padding: { x: px(shape === "portrait" ? 4 : 24), y: px(2) } }}>
        <column style={{ fill: accent, radius: px(radius), padding: { x: px(6), y: px(2) }, maxWidth: "100%" }}>
          <text key="notice" content={content} style={{ ...type(onAccent), align: "center" }} />
        </column>
      </screen>
    ),
  });

  return {
    show(content) {
      notice = { content };
      time.wake();
    },
    mount() {
      time.onFrame("animate", tick);
      world.addLayer("notice", { z: MENUS_Z + 1 });
      world.mount(notices);
    },
  };
}
