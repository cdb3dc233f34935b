// Finds what a player could not read or tap on the screen as it stands. It runs in Node and in a page.
import { Text, type Ui } from "inkgate";
import { type AdventureApp, StageCaption } from "inkgate/adventure/screen";

type Rect = Ui.TreeNode["rect"];
type App = Pick<AdventureApp, "ui" | "world" | "renderer" | "text">;
/** `seen` is what its lists leave of it. */
type Part = { node: Ui.TreeNode; around: Ui.TreeNode[]; seen: Rect };

const [LEAST_TEXT, LEAST_TAP] = [14, 44];

function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

function partsOf(node: Ui.TreeNode, around: Ui.TreeNode[] = []): Part[] {
  const seen = around.reduce((left, { tag, rect }) => (tag === "scroll" ? common(left, rect) : left), node.rect);
  return [{ node, around, seen }, ...node.children.flatMap((child) => partsOf(child, [...around, node]))];
}

export function audit({ ui, world, renderer, text }: App): string[] {
  const view = { x: 0, y: 0, ...renderer.viewport() };
  const slack = 1.01 / Math.min(1, view.scale);
  const meet = (a: Rect, b: Rect): boolean => common(a, b).width > slack && common(a, b).height > slack;
  const all = ui.tree().flatMap((root) => partsOf(root));
  // What lies under the front modal is out of play.
  const front = all.findLastIndex(({ node }) => node.modal);
  const parts = all.filter(({ node }, at) => {
    const covered = at < front && meet(node.rect, (all[front] as Part).node.rect);
    return !covered && (node.tag === "text" ? node.text : node.pressable && !node.modal);
  });
  const nameOf = ({ node }: Part): string => `${node.key ?? node.tag} "${node.text?.slice(0, 24) ?? ""}"`;
  const problems: string[] = [];

  for (const [at, part] of parts.entries()) {
    const { node, around } = part;
    let { rect } = node;
    const shown = world.get(node.entity, Text);
    if (shown) {
      const [left, right] = [0, 1].map((x) => renderer.toView(node.entity, { x, y: 0 }).x) as [number, number];
      const size = text.style(shown.style).size * (right - left) * view.scale;
      if (size < LEAST_TEXT - 0.01) problems.push(`${nameOf(part)} is text of ${size.toFixed(1)} px`);
      const words = text.plain(shown.content).split(/[\s-]+/);
      const lines = text.lines(shown.content, shown.style, { width: shown.width });
      if (lines.join(" ").split(/[\s-]+/).length > words.length)
        problems.push(`${nameOf(part)} is broken inside a word`);
      const needed = text.measure(shown.content, shown.style, { width: shown.width });
      rect = {
        ...rect,
        width: Math.max(rect.width, needed.width * (right - left)),
        height: Math.max(rect.height, needed.height * (right - left)),
      };
    } else if (Math.min(rect.width, rect.height) * view.scale < LEAST_TAP - 0.01) {
      problems.push(
        `${nameOf(part)} is ${[rect.width, rect.height].map((side) => Math.floor(side * view.scale)).join("×")}`,
      );
    }
    const list = around.findLastIndex(({ tag }) => tag === "scroll");
    const holders = around.filter(
      ({ tag, pressable }, depth) => depth >= list && (pressable || tag === "panel" || tag === "scroll"),
    );
    for (const holder of list < 0 ? [...holders, { tag: "view", rect: view }] : holders) {
      const kept = common(rect, holder.rect);
      const lost = Math.max(rect.width - kept.width, holder.tag === "scroll" ? 0 : rect.height - kept.height);
      if (lost > slack) problems.push(`${nameOf(part)} is cut off by its ${holder.tag}`);
    }
    for (const other of parts.slice(0, at)) {
      if (!around.includes(other.node) && meet(part.seen, other.seen))
        problems.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  const captions = world.query(StageCaption, Text).flatMap(([entity, , { content, style, anchor }]) => {
    if (text.style(style).size * view.scale < LEAST_TEXT - 0.01) problems.push(`the caption "${content}" is small`);
    const { width, height } = text.measure(content, style);
    const rect = renderer.bounds(entity, { x: -anchor.x * width, y: -anchor.y * height, width, height });
    return rect ? [{ content, rect }] : [];
  });
  for (const [at, { content, rect }] of captions.entries()) {
    for (const other of captions.slice(0, at))
      if (meet(rect, other.rect)) problems.push(`the caption "${content}" overlaps "${other.content}"`);
  }
  for (const { node, around } of all.slice(Math.max(0, front))) {
    const short = node.rect.height * view.scale < LEAST_TEXT && node.children.length > 0;
    const outside =
      !around.some(({ tag }) => tag === "scroll") && common(node.rect, view).height < node.rect.height - slack;
    if (node.tag === "scroll" && (short || outside)) problems.push(`the list ${node.key} has no room`);
  }
  return problems;
}
