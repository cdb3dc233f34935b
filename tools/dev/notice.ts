const STYLE = `position:fixed;inset:auto 8px 8px;z-index:2147483647;max-height:60vh;overflow:auto;padding:10px 14px;
border-radius:6px;border-left:4px solid;background:#1c1a22f2;font:13px/1.5 ui-monospace,monospace`;
const COLOURS = { error: "#ff8a80", warning: "#e0b35a" };

/** A file and line at the start of a line of text. */
const PLACE = /(?<=^ *)(\S[^:\n]*\.(?:[cm]?[jt]sx?|ink):\d+)/m;

/** In the editor, a place opens in the code pane. */
function linkTo(place: string): HTMLElement {
  const link = Object.assign(document.createElement("a"), { textContent: place, href: "#" });
  link.style.color = COLOURS.warning;
  link.onclick = (event) => {
    event.preventDefault();
    frameElement?.dispatchEvent(new CustomEvent("place", { detail: place }));
  };
  return link;
}

let shown: HTMLElement | undefined;

/** Shows the maker a message over the game, in place of the last one. With no lines it only clears that. */
export function showNotice(kind: keyof typeof COLOURS, title: string, lines: readonly string[]): void {
  shown?.remove();
  frameElement?.dispatchEvent(
    new CustomEvent("failure", { detail: kind === "error" ? lines.join("\n\n") : undefined }),
  );
  if (lines.length === 0) return;
  const summary = Object.assign(document.createElement("summary"), { textContent: title });
  summary.style.cursor = "pointer";
  const text = document.createElement("pre");
  text.append(
    ...lines
      .join("\n\n")
      .split(PLACE)
      .map((part, index) => (index % 2 === 1 && frameElement ? linkTo(part) : part)),
  );
  text.style.cssText = "margin:8px 0 0;color:#ece6da;font:inherit;white-space:pre-wrap";
  shown = Object.assign(document.createElement("details"), { id: "inkgate-notice", open: kind === "error" });
  shown.style.cssText = `${STYLE};color:${COLOURS[kind]}${kind === "warning" ? ";inset:8px auto auto 8px" : ""}`;
  shown.append(summary, text);
  document.body.append(shown);
}
