import { describeGraph, type Graph, type Navigator, Position } from "../../../src/graph/index.ts";
import { frozenCopy, hexHash, InkgateError, isRecord } from "../../../src/kernel/index.ts";
import type { Model } from "../model/index.ts";
import type { Deps } from "./deps.ts";
import type { Runner } from "./runner.ts";
import type { Bookmark, Frame, Restart } from "./types.ts";

const hashes = new WeakMap<Graph, string>();

function hashOf(graph: Graph): string {
  const hash = hashes.get(graph) ?? hexHash(JSON.stringify(describeGraph(graph)));
  hashes.set(graph, hash);
  return hash;
}

export function takeBookmark({ store }: Deps, navigator: Navigator, { recovery }: Runner): Bookmark {
  const { rest, dueAt } = recovery;
  if (!rest.node.rest) throw new InkgateError("The graph has not rested yet.", "Take the bookmark at a rest node.");
  const place = { path: rest.path, input: rest.input, stack: rest.frames, graph: hashOf(navigator.graph) };
  return { ...place, ...store.restPoint(), ...(dueAt === undefined ? {} : { dueAt }) };
}

/** Checks the whole bookmark first, so one that is refused leaves the running game as it was. */
export function restoreBookmark(deps: Deps, navigator: Navigator, runner: Runner, bookmark: Bookmark): void {
  if (!isRecord(bookmark) || typeof bookmark.path !== "string" || bookmark.player === undefined) {
    throw new InkgateError("This is not a bookmark: it has no path or no player.", "Pass what flow.bookmark() gave.");
  }
  const { dueAt } = bookmark;
  if (dueAt !== undefined && !Number.isFinite(dueAt)) {
    throw new InkgateError("The bookmark's dueAt is not a number.", "Pass what flow.bookmark() gave.");
  }
  const position = positionOf(navigator, bookmark);
  startOver(deps, runner, position, deps.store.checked(bookmark), dueAt);
}

export function restart(deps: Deps, navigator: Navigator, runner: Runner, { state, at }: Restart): void {
  const position = at === undefined ? navigator.start() : navigator.find(at);
  if (!position || (at !== undefined && !position.node.checkpoint)) {
    throw new InkgateError(`"${at}" is not the path of a checkpoint.`, "See flow.describe() for the paths.");
  }
  startOver(deps, runner, position, state, undefined);
}

function startOver(
  deps: Deps,
  runner: Runner,
  position: Position,
  state: Model.Snapshot,
  dueAt: number | undefined,
): void {
  const { store, clock, inbox, journal } = deps;
  runner.jump(position, () => {
    // Hooks run from `store.adopt` on, and must find everything else in place.
    runner.recovery.restart(position, state, dueAt);
    deps.skipping = false;
    inbox.clear();
    deps.playClock?.reset();
    clock.scheduleAt(dueAt);
    journal.checkpoint();
    store.adopt(state);
    journal.input("restore", position.path, "bookmark", null, clock.now());
  });
}

function positionOf(navigator: Navigator, { path, input, stack, graph }: Bookmark): Position {
  const framed = Array.isArray(stack) && stack.every(isRecord);
  const stacked = framed ? navigator.rebuild(frozenCopy(stack, "stack") as Frame[]) : undefined;
  const found = navigator.find(path);
  const sameGraph = graph === hashOf(navigator.graph);
  const fits = stacked && stacked.path === path && (sameGraph || found);
  const position = fits ? stacked : found;
  if (!sameGraph && (position ? position.node.rest && !position.node.checkpoint : stacked)) {
    throw new InkgateError(
      `The graph has changed since the bookmark at "${path}", which is no checkpoint.`,
      "Restore a bookmark that was taken at a checkpoint.",
    );
  }
  if (!position?.node.rest) {
    throw new InkgateError(`The bookmark's path "${path}" is not a rest node.`, "See flow.describe() for the paths.");
  }
  return new Position(position.node, frozenCopy(input ?? null, "input"), position.caller, position.order);
}
