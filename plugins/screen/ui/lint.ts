import { textSize } from "./content.ts";
import { closest, type Host, isPressable, pathOf } from "./nodes.ts";
import { readLayout } from "./refresh.ts";
import { axisOf } from "./scroll.ts";
import { inOrder, rectOf, type UiState } from "./state.ts";
import type { Finding } from "./types.ts";

/** Checks what is on screen, and lays it out in each of these locales to check its text. */
export function lint(ui: UiState, locales: readonly string[]): Finding[] {
  const hosts = inOrder(ui, (host) => !closest(host.parent, ({ tag }) => tag === "input"));
  const findings = hosts.flatMap((host) => [smallTarget(ui, host), unexplained(host)]);
  const texts = hosts.filter(({ text }) => text);
  for (const locale of [...locales, undefined]) {
    ui.trialLocale = locale;
    for (const { flex } of texts) flex.markDirty();
    for (const root of ui.roots.values()) {
      root.flex.calculateLayout(ui.renderer.viewport().width, ui.renderer.viewport().height);
      readLayout(ui, root);
    }
    if (locale !== undefined) findings.push(...texts.map((host) => overflow(ui, host, locale)));
  }
  return findings.filter((finding) => finding !== undefined);
}

function smallTarget(ui: UiState, host: Host): Finding | undefined {
  const { scale } = ui.renderer.viewport();
  const { width, height } = rectOf(ui, host);
  const [across, down, least] = [Math.round(width * scale), Math.round(height * scale), ui.config.tapTargetPt];
  if (!isPressable(host) || Math.min(across, down) >= least) return undefined;
  const fix = `Make it at least ${Math.ceil(least / scale)} units each way.`;
  return { rule: "tap-target", path: pathOf(host), problem: `It is ${across}×${down} pt, under ${least}.`, fix };
}

function unexplained(host: Host): Finding | undefined {
  if (host.values.position !== "absolute" || host.values.reason) return undefined;
  const fix = "Let the layout place it, or say in its style's `reason` why it cannot.";
  return { rule: "absolute-without-reason", path: pathOf(host), problem: "It is absolute, with no reason.", fix };
}

function overflow(ui: UiState, host: Host, locale: string): Finding | undefined {
  const needed = textSize(ui, host, host.box.width);
  const by = Math.max(excess(host, "x", needed.width), excess(host, "y", needed.height));
  if (by <= 1) return undefined;
  const problem = `In "${locale}" its text overflows by ${Math.round(by)} units.`;
  return { rule: "text-overflow", path: pathOf(host), locale, problem, fix: "Give it more room, or shorten the text." };
}

/** How far a length from a host's corner reaches out of the boxes around it, up to one that is meant to be left. */
function excess(host: Host, axis: "x" | "y", length: number): number {
  const size = axis === "x" ? "width" : "height";
  let [start, worst] = [0, length - host.box[size]];
  for (let at = host; at.parent; at = at.parent) {
    const scrolls = at.parent.tag === "scroll" && axisOf(at.parent).at === axis;
    if (scrolls || at.values.fit || (at.values.position === "absolute" && at.parent.tag !== "stack")) break;
    start += at.box[axis];
    worst = Math.max(worst, -start, start + length - at.parent.box[size]);
  }
  return worst;
}
