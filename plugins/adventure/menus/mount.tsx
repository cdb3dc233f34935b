/** @jsxImportSource inkgate */

import { Pointer } from "../../screen/input/index.ts";
import { Viewport } from "../../screen/renderer/index.ts";
import type { Ui } from "../../screen/ui/index.ts";
import { projection, type World } from "../../screen/world/index.ts";
import type { Hud } from "../hud/index.ts";
import type { Entry, Stack } from "./stack.ts";
import type { Context, Screen } from "./types.ts";

/** Over the popups of the game's own flows. */
export const MENUS_Z = 2100;

type Deps = { stack: Stack; contextOf(entry: Entry): Context; look(): Hud.Look; revision(): number };

/** As a tag of its own, a view that throws is logged and leaves the rest standing. */
const Shown = ({ screen, ctx }: { screen: Screen; ctx: Context }): Ui.Child => screen.view(ctx);

/** Draws the stack. A screen that is out of sight stays laid out, so that it keeps its focus and its scrolling. */
export function mountScreens(world: World.Api, { stack, contextOf, look, revision }: Deps): void {
  world.addLayer("menus", { z: MENUS_Z });
  world.mount(
    projection({
      name: "menus",
      layer: "menus",
      from(_player, _session, screen) {
        const now = screen.watch(revision);
        if (stack.entries.length === 0) return undefined;
        const device = screen.watch(() => world.resource(Pointer).device);
        return { now, device, look: screen.watch(look), viewport: screen.resource(Viewport) };
      },
      view({ look: { outline, panel } }) {
        const ready = stack.entries.filter(({ screen }) => screen);
        const firstInSight = ready.findLastIndex(({ screen }) => !screen?.overlay);
        // What follows a title that has yet to show must not flash up first.
        const opening = ready.length === 0 && ["title", "continue"].includes(stack.entries[0]?.name ?? "");
        const backdrop = { align: "center", justify: "center", fill: outline, fillAlpha: 0.72 } as const;
        // The game stays hidden behind all that opens from the title.
        const titled = ready.some(({ name }) => name === "title");
        const styleAt = (at: number): Ui.Style => ({
          ...backdrop,
          ...(titled && at === firstInSight && { fill: panel, fillAlpha: 1 }),
          alpha: at < firstInSight ? 0 : 1,
        });
        return (
          <screen key="menus">
            {ready.length === 0 && <layer modal style={{ ...backdrop, fillAlpha: opening ? 1 : 0.72 }} />}
            {ready.map((entry, at) => (
              <layer key={`screen:${entry.key}`} modal style={styleAt(at)}>
                <Shown screen={entry.screen as Screen} ctx={contextOf(entry)} />
              </layer>
            ))}
          </screen>
        );
      },
    }),
  );
}
