import { InkgateError } from "../../../src/kernel/index.ts";
import type { Config, Frame, ViewportData } from "./types.ts";

/** The renderer's place in the page. */
export type Mount = {
  /** Puts the canvas where the view lies. */
  place(canvas: HTMLCanvasElement, viewport: ViewportData): void;
  remove(): void;
};

const SAFE_AREA = "top right bottom left".replace(/\w+/g, "env(safe-area-inset-$&,0px)");

function hostOf({ mount }: Config): HTMLElement {
  const host = typeof mount === "string" ? document.querySelector<HTMLElement>(mount) : mount || document.body;
  if (host) return host;
  throw new InkgateError(
    `The page has no element "${mount ?? "body"}" to draw in.`,
    "Check pluginConfigs.renderer.mount, and start the game from a script with type=module.",
  );
}

/** Fills the mount with a frame, and reports its size now and whenever that or the pixel ratio changes. */
export function openMount(config: Config, onResize: (frame: Frame) => void): Mount {
  const host = hostOf(config);
  const element = document.createElement("div");
  const position = host === document.body ? "position:fixed;inset:0" : "position:relative;width:100%;height:100%";
  const bars = config.bars.toString(16).padStart(6, "0");
  // The padding is there to be measured: the canvas is placed absolutely, and so ignores it.
  element.style.cssText = `${position};box-sizing:border-box;padding:${SAFE_AREA};overflow:clip;background:#${bars}`;
  host.append(element);
  if (element.clientHeight === 0) {
    element.style.aspectRatio = config.view ? `${config.view.width}/${config.view.height}` : "16/9";
  }

  const closed = new AbortController();
  function measure(): void {
    const style = getComputedStyle(element);
    const px = (property: string): number => Number.parseFloat(style.getPropertyValue(property)) || 0;
    const inset = (side: string): number => (host === document.body ? px(`padding-${side}`) : 0);
    const safeArea = { left: inset("left"), top: inset("top"), right: inset("right"), bottom: inset("bottom") };
    onResize({ width: px("width"), height: px("height"), pixelRatio: devicePixelRatio, safeArea });
  }
  function watchRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchRatio, { once: true, signal: closed.signal });
    measure();
  }
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchRatio();

  return {
    place(canvas, { left, top, width, height, scale, resolution }) {
      // Layout rounds a box to whole CSS pixels, which would make some pixels wider than others. A transform is exact.
      Object.assign(canvas.style, {
        position: "absolute",
        left: 0,
        top: 0,
        width: `${Math.round(width * resolution)}px`,
        height: `${Math.round(height * resolution)}px`,
        maxWidth: "none",
        transformOrigin: "0 0",
        transform: `translate(${left}px,${top}px) scale(${scale / resolution})`,
        imageRendering: config.pixelArt ? "pixelated" : "auto",
      });
      if (canvas.parentElement !== element) element.prepend(canvas);
    },
    remove() {
      closed.abort();
      observer.disconnect();
      element.remove();
    },
  };
}
