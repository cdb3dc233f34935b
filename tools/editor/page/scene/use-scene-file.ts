import { useEffect, useMemo, useState } from "preact/hooks";
import type { Path, PlanShape, ScenePlan, Slot } from "../../../../doors/index.ts";
import { type Json, sameJson } from "../../../../src/kernel/index.ts";
import { type Answer, ask, inTurn } from "../server.ts";
import { textOf, useSession } from "../session.ts";
import type { Value } from "./reshape.ts";

/** A shape as the file has it, which can be ahead of the running game. */
export type FileShape = PlanShape & { readonly line?: number | undefined; readonly fixed?: string | undefined };
/** Without a value, the place is emptied. */
export type Placing = { readonly key: string; readonly slot: Slot; readonly value: Value | undefined };
/** Writes some shapes as one step of undo. */
export type Write = (placings: readonly Placing[]) => Promise<void>;

export type SceneFile = {
  readonly name: string | undefined;
  /** Why the scene cannot be edited, if it cannot. */
  readonly problem: string | undefined;
  readonly shapes: readonly FileShape[];
  /** Starts an edit. It is refused if anything but the editor changes the file before it is written. */
  begin(): Write;
};

type Ahead = { readonly value: Value; readonly written: Json };
type Book = {
  /** It is replaced when the file changes from outside, and updated by the editor's own writes. */
  seen: { version: string };
  source?: Answer<"source"> | undefined;
  places: Map<string, Answer<"source">["places"][number] | undefined>;
  problem?: string | undefined;
  /** What has been written and has not come back through a reload yet. */
  ahead: Map<string, Ahead>;
};

/** Ties a scene's shapes to the file that it is written in. */
export function useSceneFile(plan: ScenePlan): SceneFile {
  const { edits, say, changed } = useSession();
  const [, redraw] = useState({});
  const book = useMemo((): Book => ({ seen: { version: "" }, places: new Map(), ahead: new Map() }), [plan.id]);
  const queue = (work: () => Promise<void>): Promise<void> => inTurn(work).finally(() => redraw({}));

  async function refresh(): Promise<void> {
    try {
      const source = await ask("source", { scene: plan.id, paths: plan.shapes.map(({ slot }) => slot.path) });
      if (book.seen.version === "") book.seen.version = source.version;
      if (source.version !== book.seen.version) [book.seen, book.ahead] = [{ version: source.version }, new Map()];
      book.places = new Map(plan.shapes.map(({ key }, index) => [key, source.places[index]]));
      [book.source, book.problem] = [source, undefined];
    } catch (error) {
      book.problem = textOf(error);
    }
  }
  useEffect(() => void queue(refresh), [plan, edits]);
  useMemo(() => {
    for (const { key, slot } of plan.shapes)
      if (sameJson(book.ahead.get(key)?.written, slot.written)) book.ahead.delete(key);
  }, [plan]);

  function begin(): Write {
    const { seen } = book;
    return async (placings) => {
      const [first, ...also] = placings.flatMap(({ key, slot: { path, written, within }, value }) => {
        const from = book.ahead.get(key)?.written ?? written;
        const to = within && value !== undefined ? withValue(within.value, within.path, value) : value;
        if (sameJson(from, to)) return [];
        if (value === undefined || to === undefined) book.ahead.delete(key);
        else book.ahead.set(key, { value, written: to });
        return { path, from, to };
      });
      if (!first) return;
      redraw({});
      await queue(async () => {
        try {
          const done = await ask("write", { scene: plan.id, version: seen.version, ...first, also });
          seen.version = done.version;
          changed(done);
        } catch (error) {
          book.ahead.clear();
          await refresh();
          say("bad", textOf(error));
        }
      });
    };
  }

  const shapes = plan.shapes.map((shape): FileShape => {
    const ahead = book.ahead.get(shape.key);
    return { ...shape, ...book.places.get(shape.key), ...(ahead && { value: ahead.value, assumed: false }) };
  });
  return { name: book.source?.file, problem: book.problem, shapes, begin };
}

function withValue(tree: Json | undefined, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  const copy = Object.assign(typeof key === "number" ? [] : {}, tree) as Record<string | number, Json>;
  copy[key] = withValue(copy[key], rest, value);
  return copy;
}
