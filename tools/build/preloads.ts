import { CODE_SHARE, scriptJson } from "../page/index.ts";
import type { PageCode } from "./page-code.ts";

/** Asks for the first scripts side by side, and moves the loading screen's bar by the size of each that arrives. */
export function preloads({ files, first, backends }: PageCode): string {
  const sizeOf = (name: string): number => files.get(name)?.length ?? 0;
  const all = first.reduce((sum, name) => sum + sizeOf(name), 0);
  const links = first.map((name) => {
    const share = ((sizeOf(name) / all) * CODE_SHARE).toFixed(3);
    const kind = name.endsWith(".wasm") ? 'rel="preload" as="fetch" crossorigin' : 'rel="modulepreload"';
    return `<link ${kind} href="code/${name}" data-share="${share}">`;
  });
  const script = `{ let share = 0; document.addEventListener("load", ({ target }) => {
  share += Number(target.dataset?.share ?? 0);
  const bar = document.querySelector("#loading progress");
  if (bar) bar.value = Math.max(bar.value, share);
}, true); }`;
  return [`<script>${script}</script>`, ...links, ...(backends.webgl.length > 0 ? [wakeGpu(backends)] : [])].join("\n");
}

/** A browser takes long over its first adapter or context, so it gets that done while the code is on its way. */
function wakeGpu(backends: PageCode["backends"]): string {
  return `<script>(async () => {
  const adapter = await navigator.gpu?.requestAdapter().catch(() => {});
  const backend = adapter && !adapter.info?.isFallbackAdapter ? "webgpu" : "webgl";
  for (const name of ${scriptJson(backends)}[backend])
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: "code/" + name }));
  if (backend === "webgl") setTimeout(() => document.createElement("canvas").getContext("webgl2"));
})()</script>`;
}
