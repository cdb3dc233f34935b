import { type Move, type Op, type Spoken, spoken } from "../../../../src/adventure/index.ts";
import { i18nPlugin } from "../../../screen/i18n/index.ts";
import { textPlugin } from "../../../screen/text/index.ts";
import { hudPlugin } from "../../hud/index.ts";
import type { Adventure } from "../../rules/index.ts";
import type { Saves } from "../../saves/index.ts";
import { stagePlugin } from "../../stage/index.ts";
import { walkLabel } from "../place-names.ts";
import type { Context } from "../types.ts";

// All of these give plain text in the player's language.

type Deps = Pick<Context, "adventure" | "require" | "text">;

export function plain({ require, text }: Deps, ...message: Parameters<Context["text"]>): string {
  return require(textPlugin).plain(text(...message));
}

/** `1:02:03`, or `2:03` under an hour. */
function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, at) => String(part).padStart(at ? 2 : 1, "0"))
    .join(":");
}

export function describeSave(ctx: Deps, listing: Saves.Listing): { name: string; when: string; played: string } {
  const { kind, summary, savedAt } = listing;
  const when = new Date(savedAt)
    .toLocaleString(ctx.require(i18nPlugin).locale(), { dateStyle: "medium", timeStyle: "short" })
    .replace(/\s/g, " ");
  if (!summary) return { name: plain(ctx, "slot.unreadable"), when, played: "" };
  const known = ctx.adventure.program.scenes.has(summary.scene);
  const scene = known ? ctx.require(hudPlugin).words.scene(summary.scene) : summary.sceneTitle;
  const own = summary.name === undefined ? scene : plain(ctx, "slot.named", { name: summary.name, scene });
  const name =
    kind === "slot" ? own : plain(ctx, listing.aside === "stale" ? "slot.stale" : `slot.${kind}`, { scene: own });
  return { name, when, played: plain(ctx, "slot.played", { time: clockTime(summary.playTime) }) };
}

/** What is known of when a move was made, or will be. */
export type Circumstances = {
  /** Its scene, or the key of its talk. */
  readonly place?: string | undefined;
  /** Whom a choice is said to. */
  readonly talker?: string | undefined;
  /** What its item and target were called, and the line that followed it. */
  readonly names?: Adventure.MoveNames | undefined;
  readonly reply?: Spoken | undefined;
};

/** A move as a sentence. Without one, it is an answer to a hand-written flow. */
export function describeMove(ctx: Deps, move: Move | undefined, when: Circumstances): string {
  const { place: likely, names } = when;
  if (!move) return plain(ctx, "move.puzzle");
  const { intent, payload } = move;
  if ("ms" in payload) return plain(ctx, "move.wait");
  const { target } = payload;
  if (intent === "step" || intent === "walk") {
    const scene = ctx.adventure.program.scenes.get(likely ?? "");
    const deps = { stage: ctx.require(stagePlugin), words: ctx.require(hudPlugin).words };
    if (!scene) return plain(ctx, "move.floor.middle");
    return ctx.require(textPlugin).plain(walkLabel(deps, scene, intent === "step" ? `region:${target}` : target));
  }
  if (intent === "type" && !ctx.adventure.program.verbs.has(intent)) return plain(ctx, "move.type", { text: target });
  if (intent === "choose") {
    const line = choiceText(ctx, target, when);
    return line === undefined ? plain(ctx, "move.reply") : plain(ctx, "move.choose", { line });
  }
  if (!ctx.adventure.program.verbs.has(intent) && !["give", "go", "switch"].includes(intent))
    return plain(ctx, "move.puzzle");
  const sentence = ctx.require(hudPlugin).words.sentence({ intent, payload }, likely, names);
  return ctx.require(textPlugin).plain(sentence);
}

/** A choice is named by its id alone, which several conversations can share. Nothing where that leaves doubt. */
function choiceText(
  { adventure, require }: Deps,
  id: string,
  { place, talker, reply }: Circumstances,
): string | undefined {
  const all = [...adventure.program.callable.values()].flatMap(({ nodes }) => {
    const op = nodes.menu?.kind === "data" ? (nodes.menu.data as Op) : undefined;
    if (op?.op !== "menu" || op.question) return [];
    return op.choices.filter((choice) => choice.id === id).map(({ line }) => ({ op, line }));
  });
  const { translate } = require(stagePlugin);
  if (reply && all.some(({ line }) => line.id === reply.id)) return translate(reply);
  const own = all.filter(({ op }) => op.talk === place);
  // The second part of a key is the partner, or in ink the knot.
  const near = all.filter(({ op }) => {
    const [root, partner] = op.talk.split(/[.#]/);
    return (root === place || root === "ink") && (talker === undefined || partner === talker.split("#")[0]);
  });
  const open = all.filter(({ op }) => op === adventure.waiting());
  const [found] = [all, own, near, open].find((some) => new Set(some.map(({ line }) => line.text)).size === 1) ?? [];
  return found && translate(spoken(found.line, adventure.facts()));
}
