import type { Move } from "../../../../src/adventure/index.ts";
import { i18nPlugin } from "../../../screen/i18n/index.ts";
import { textPlugin } from "../../../screen/text/index.ts";
import { worldPlugin } from "../../../screen/world/index.ts";
import { hudPlugin } from "../../hud/index.ts";
import type { Saves } from "../../saves/index.ts";
import { StageView, stagePlugin } from "../../stage/index.ts";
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
  const name = kind === "slot" ? scene : plain(ctx, `slot.${kind}`, { scene });
  return { name, when, played: plain(ctx, "slot.played", { time: clockTime(summary.playTime) }) };
}

/** The scene that has a target: `likely`, or else the first that does. */
function sceneWith({ adventure, require }: Deps, target: string, likely?: string): string | undefined {
  const { scenes } = adventure.program;
  const first = scenes.get(likely ?? require(worldPlugin).resource(StageView).scene ?? "");
  return [first, ...scenes.values()].find((scene) => scene?.targets.has(target) || scene?.exits.has(target))?.id;
}

/** What a thing, person, exit or item is called. */
export function nameOf(ctx: Deps, id: string, likely?: string): string {
  return ctx.require(hudPlugin).words.target(id, sceneWith(ctx, id, likely));
}

/** A move as a sentence. Without one, it is an answer to a hand-written flow. `talker` is whom a choice is said to. */
export function describeMove(ctx: Deps, move: Move | undefined, likely?: string, talker?: string): string {
  if (!move) return plain(ctx, "move.puzzle");
  const { intent, payload } = move;
  if ("ms" in payload) return plain(ctx, "move.wait");
  const { target } = payload;
  if (intent === "step" || intent === "walk") return plain(ctx, "move.walk", { name: target.replace(/^\w+:/, "") });
  if (intent === "choose")
    return plain(ctx, "move.choose", { line: choiceText(ctx, target, talker ? `${likely}.${talker}` : likely) });
  if (!ctx.adventure.program.verbs.has(intent) && !["give", "go", "switch"].includes(intent)) return target;
  const sentence = ctx.require(hudPlugin).words.sentence({ intent, payload }, sceneWith(ctx, target, likely));
  return ctx.require(textPlugin).plain(sentence);
}

/** A choice is named by its id alone, which several conversations can share. Where that leaves doubt, the id stands. */
function choiceText({ adventure, require }: Deps, id: string, likely?: string): string {
  const waiting = adventure.waiting();
  const all = [...adventure.program.lines.values()].filter(
    ({ manner, owner, values }) => manner === "choice" && !values && owner.endsWith(`.${id}`),
  );
  const near = all.filter(({ owner }) => owner.startsWith(`${likely}.`));
  const open = waiting?.op === "menu" ? all.filter((line) => waiting.choices.some((one) => one.line === line)) : [];
  const own = all.filter(({ owner }) => owner === `${likely}.${id}`);
  const [line] = [all, own, near, open].find((lines) => new Set(lines.map(({ text }) => text)).size === 1) ?? [];
  return line ? require(stagePlugin).translate({ id: line.id, text: line.text }) : id;
}
