import { moveOf, nameId, type Quantity, type RestOp } from "../../../../src/adventure/index.ts";
import { didYouMean, InkgateError } from "../../../../src/kernel/index.ts";
import type { I18n } from "../../../screen/i18n/index.ts";
import { literal, type TextTypes } from "../../../screen/text/index.ts";
import { type Stage, StageSpeech, StageTargets, StageView } from "../../stage/index.ts";
import { message } from "../messages.ts";
import { HudState } from "../resources.ts";
import type { Item, Offer, Reader, Subject } from "../types.ts";

// What more than one widget reads.

export function isIdle({ screen }: Reader): boolean {
  return screen.resource(StageView).phase === "idle";
}

/** The conversation or the question that the game waits at. */
export function menuOnShow({ screen, adventure }: Reader): (RestOp & { op: "menu" }) | undefined {
  return screen.watch(() => {
    const waiting = adventure.waiting();
    return waiting?.op === "menu" ? waiting : undefined;
  });
}

export function linesOnShow({ screen, hud }: Reader): Stage.Line[] {
  const subtitles = screen.watch(() => hud.state().subtitles);
  return screen.resource(StageSpeech).lines.filter(({ voiced }) => subtitles || !voiced);
}

/** Controls fade while they can do nothing. */
export const alphaOf = (idle: boolean): number => (idle ? 1 : 0.45);

export function heldItem({ screen, hud }: Reader): Item | undefined {
  const { held } = screen.resource(HudState);
  return held === undefined ? undefined : screen.watch(hud.inventory).items.find(({ id }) => id === held);
}

/** What is under the pointer or the focus, and what a click on it would do. */
export function pointedAt({ screen, hud }: Reader): { subject: Subject; offer: Offer } | undefined {
  const { overItem } = screen.watch(hud.state);
  const item = screen.watch(hud.inventory).items.find(({ id }) => id === overItem);
  const subject = item ?? screen.resource(StageTargets).hovered;
  return subject && { subject, offer: hud.offer(subject) };
}

/** The sentence that the next click would complete. */
export function sentenceOf(read: Reader): TextTypes.Content | undefined {
  const { verb, held, coin, overMove } = read.screen.resource(HudState);
  const whole = read.words.sentence;
  if (overMove) return whole(overMove);
  if (coin) return literal(coin.name);
  const { subject, offer } = pointedAt(read) ?? {};
  if (offer?.does === "move") return whole(offer.move);
  if (held !== undefined && (!subject || subject.id === held)) return whole(moveOf("use", "", held));
  if (subject) return literal(subject.name);
  return verb === undefined ? undefined : whole(moveOf(verb, ""));
}

export function scoreOf({ program, facts }: Reader): I18n.Message | undefined {
  if (program.maxScore === 0) return undefined;
  return message("score", { score: facts.get(program.score) as number, max: program.maxScore });
}

/** A variable or the score, in the player's language. */
export function shownValue({ program, facts, stage }: Reader, { kind, id }: Quantity): TextTypes.Content {
  const variable = kind === "var" ? program.vars.get(id) : undefined;
  const fact = kind === "score" ? program.score : variable?.fact;
  if (fact) {
    const value = facts.get(fact);
    if (typeof value === "boolean") return message(value ? "value.true" : "value.false");
    const [text, listed] = [String(value), typeof variable?.spec === "object" && variable.spec.kind === "oneOf"];
    return literal(listed ? stage.translate({ id: nameId.value(id, text), text }) : text);
  }
  throw new InkgateError(
    `A widget cannot show "${id}".`,
    `${didYouMean(id, program.vars.keys())}Pass a variable or score.`,
  );
}
