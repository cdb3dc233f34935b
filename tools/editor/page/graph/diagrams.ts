import type { Reading } from "../../../../doors/index.ts";
import type { Point } from "../../../../src/geometry/index.ts";
import type { Chart } from "../../../../src/prover/index.ts";
import type { World } from "../session.ts";

export type Box = {
  readonly id: string;
  readonly title: string;
  readonly note?: string | undefined;
  readonly style: "scene" | "beat" | "rest" | "link" | "exit" | Chart["nodes"][number]["kind"];
  /** The flow that a click opens. */
  readonly opens?: string | undefined;
  readonly size: Point;
};
export type Arrow = { readonly from: string; readonly to: string; label: string; dashed?: boolean; both?: boolean };
export type Diagram = {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  readonly layout?: "grid" | "down";
};
export type Layout = {
  readonly size: Point;
  readonly boxes: readonly (Box & { readonly at: Point })[];
  readonly arrows: readonly (Arrow & { readonly points: readonly Point[]; readonly labelAt: Point })[];
};

/** The width of a letter in the diagrams' monospaced font. */
export const LETTER = 7.3;
export const clipped = (text: string, most = 40): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function box(id: string, style: Box["style"], title: string, note?: string, opens?: string): Box {
  const letters = Math.max(clipped(title).length, clipped(note ?? "").length * 0.92);
  return { id, style, title, note, opens, size: [letters * LETTER + 24, note ? 42 : 26] };
}

/** A map of more scenes is laid out on a grid, and takes the whole panel. */
export const MOST_IN_RANKS = 16;

/** Two exits between the same scenes are one arrow. It is dashed if either has a condition. */
export function mapOf({ scenes }: World): Diagram {
  const arrows = new Map<string, Arrow>();
  for (const { id: from, exits } of scenes) {
    for (const { to, locked } of exits.filter(({ to }) => to !== "back")) {
      const back = arrows.get(`${to} ${from}`);
      if (back) Object.assign(back, { both: true, dashed: back.dashed || locked });
      else arrows.set(`${from} ${to}`, { from, to, label: "", dashed: locked });
    }
  }
  const boxes = scenes.map(({ id, title }) => box(id, "scene", id, title === id ? undefined : title));
  if (scenes.length <= MOST_IN_RANKS) return { boxes, arrows: [...arrows.values()] };
  const small = boxes.map((one): Box => ({ ...one, size: [Math.min(one.size[0], 100), one.size[1] - 4] }));
  return { boxes: small, arrows: [...arrows.values()], layout: "grid" };
}

export function puzzlesOf({ nodes, edges }: Chart): Diagram {
  const boxes = nodes.map(({ id, kind, label, note }) => box(id, kind, label, note || undefined));
  return { boxes, arrows: edges.map(({ from, to }) => ({ from, to, label: "" })), layout: "down" };
}

/** A flow's nodes, and a box for each place outside it that an edge leads to. */
export function flowOf({ nodes, edges, notes }: Reading<"flow">): Diagram {
  const boxes = new Map<string, Box>();
  for (const [name, { rest, flow }] of Object.entries(nodes)) {
    const note = notes[name] ?? (flow === name ? undefined : flow);
    boxes.set(name, box(name, flow ? "link" : rest ? "rest" : "beat", name, note, flow));
  }
  const arrows = new Map<string, Arrow>();
  for (const [from, row] of Object.entries(edges)) {
    for (const [outcome, target] of Object.entries(row)) {
      const [, kind, name = ""] = boxes.has(target) ? [] : (/^(\w+):(.*)$/s.exec(target) ?? []);
      // Every scene has the same dozen edges to the engine's own flows. They are drawn as one.
      const common = kind === "jump" && nodes[from]?.checkpoint && /^@(replies|moves)\b/.test(name);
      const to = common ? "@common" : kind === "map" ? name : target;
      if (common) boxes.set(to, box(to, "link", "@moves", "and the default replies", "@moves"));
      else if (kind === "jump") boxes.set(to, box(to, "link", name, undefined, name.split("/")[0]));
      else if (!boxes.has(to)) boxes.set(to, box(to, "exit", `${kind} ${name}`));
      // An outcome that only repeats the name of its script says nothing.
      const label = common || outcome === "next" || (kind === "jump" && name.endsWith(outcome)) ? "" : outcome;
      const twin = arrows.get(`${from} ${to}`)?.label;
      arrows.set(`${from} ${to}`, { from, to, label: clipped(twin ? `${twin}, ${label}` : label, 24) });
    }
  }
  return { boxes: [...boxes.values()], arrows: [...arrows.values()] };
}
