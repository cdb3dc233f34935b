import { CODE_SHARE, scriptJson } from "../page/index.ts";
import type { FirstLook } from "./first-look.ts";
import type { PageCode } from "./page-code.ts";
import { neededAtStart } from "./start-order.ts";

/**
 * The markup that gets a game's files in the order that starts it soonest. The engine is the largest, and keeps the line
 * full. Beside it comes Pixi, so that the GPU can compile its shaders meanwhile, then the other code, and last the font,
 * unless the engine is there by then and asks for that itself.
 */
export function preloads({ files, start }: PageCode, look: FirstLook): string {
  const sizeOf = (name: string): number => files.get(name)?.length ?? 0;
  const all = neededAtStart(start).reduce((sum, name) => sum + sizeOf(name), 0);
  const link = (path: string, share = 0): string => {
    const kind = path.endsWith(".js") ? "rel=modulepreload" : "rel=preload as=fetch crossorigin";
    return `<link ${kind} href="${path}" data-share=${share.toFixed(3)}>`;
  };
  const links = (names: readonly string[]): string =>
    names.map((name) => link(`code/${name}`, (sizeOf(name) / all) * CODE_SHARE)).join("");

  const progress = `<script>{ let share = 0; document.addEventListener("load", ({ target }) => {
  share += Number(target.dataset?.share ?? 0);
  const bar = document.querySelector("#loading progress");
  if (bar) bar.value = Math.max(bar.value, share);
}, true); }</script>`;
  if (start.device.length === 0) return `${progress}\n${links(neededAtStart(start))}`;

  // A browser takes long over its first context and its first database, so it is made to get them ready.
  // Whatever fails here fails again in the start, which tells the player.
  return `${progress}
${links(start.first)}
<script>(async () => {
  const run = (name) => import("./code/" + name);
  const ask = (markup) => {
    const links = [...document.createRange().createContextualFragment(markup).children];
    document.head.append(...links);
    return Promise.all(links.map((link) => new Promise((come) => link.onload = come)));
  };
  const adapter = await navigator.gpu?.requestAdapter().catch(() => {});
  const webgpu = adapter && !adapter.info?.isFallbackAdapter;
  const backend = ask(webgpu ? ${scriptJson(links(start.backends.webgpu))} : ${scriptJson(links(start.backends.webgl))});
  if (!webgpu) setTimeout(() => document.createElement("canvas").getContext("webgl2"));
  Promise.all(${scriptJson(start.device)}.map(run))
    .then(([device]) => device.warmUp({ backend: "auto", pixelArt: ${look.pixelArt} })).catch(() => {});
  Promise.resolve().then(() => indexedDB.databases()).catch(() => {});
  await backend;
  await Promise.all([ask(${scriptJson(links(start.rest))}), ...${scriptJson(start.ahead)}.map(run)]);
  const engineIsHere = performance.getEntriesByName(new URL(${scriptJson(`code/${start.first[0]}`)}, location)).length;
  if (!engineIsHere) ask(${scriptJson(look.files.map((path) => link(path)).join("") + links(start.last))});
})().catch(() => {})</script>`;
}
