import { type Flow, type } from "inkgate";
import { celebrate, collect, shudder, sparkle, tumble } from "./animations.ts";
import { kit } from "./kit.ts";
import { afterBanking, afterThrow, type Dice, GOAL, isOver, NEW_ROUND } from "./rules.ts";
import { Leave, Result } from "./screens/popups.tsx";

const { defineFlow, defineNode, play, popup } = kit;

const title = defineNode({
  scene: "title",
  rest: true,
  checkpoint: true,
  outcomes: { play: type(), setting: type<"sound" | "language">() },
});

const toggle = defineNode({
  input: type<"sound" | "language">(),
  outcomes: { done: type() },
  run({ input, player, out }) {
    if (input === "sound") player.sound = !player.sound;
    else player.locale = player.locale === "en" ? "uk" : "en";
    return out.done();
  },
});

const deal = defineNode({
  outcomes: { done: type() },
  run({ session, out }) {
    session.round = NEW_ROUND;
    return out.done();
  },
});

const table = defineNode({
  scene: "table",
  rest: true,
  checkpoint: true,
  outcomes: { roll: type(), bank: type(), back: type() },
});

// The dice are drawn first, and the state changes on the edge, so the screen tells the result only once they lie still.
const roll = defineNode({
  outcomes: { safe: type(), skull: type() },
  async run({ session, rng, fx, out }) {
    const stream = rng.stream("dice");
    const dice: Dice = [stream.range(1, 6), stream.range(1, 6)];
    await fx(play(tumble, { dice }));
    session.round = afterThrow(session.round, dice);
    if (session.round.luck === "double") fx.emit(play(sparkle, {}));
    return session.round.luck === "skull" ? out.skull() : out.safe();
  },
});

const bust = defineNode({
  outcomes: { done: type() },
  async run({ fx, out }) {
    await fx(play(shudder, {}));
    return out.done();
  },
});

const bank = defineNode({
  outcomes: { done: type(), empty: type() },
  async run({ session, fx, out }) {
    if (session.round.pot === 0) return out.empty();
    await fx(play(collect, { pot: session.round.pot }));
    session.round = afterBanking(session.round);
    return out.done();
  },
});

const endTurn = defineNode({
  outcomes: { next: type(), over: type() },
  run({ player, session: { round }, out }) {
    if (!isOver(round)) {
      round.turn += 1;
      return out.next();
    }
    player.best = Math.max(player.best, round.purse);
    if (round.purse >= GOAL) player.wins += 1;
    return out.over();
  },
});

const result = defineNode({
  outcomes: { again: type(), menu: type() },
  async run({ session: { round }, fx, out }) {
    if (round.purse >= GOAL) await fx(play(celebrate, {}));
    const { intent } = (await fx(popup(Result, { purse: round.purse, turns: round.turn }))) as Flow.Answer;
    return intent === "again" ? out.again() : out.menu();
  },
});

const leave = defineNode({
  outcomes: { leave: type(), stay: type() },
  async run({ session, fx, out }) {
    if (session.round.luck === "fresh") return out.leave();
    const { intent } = (await fx(popup(Leave))) as Flow.Answer;
    return intent === "leave" ? out.leave() : out.stay();
  },
});

export const mainFlow = defineFlow("main", {
  nodes: { title, toggle, deal, table, roll, bust, bank, endTurn, result, leave },
  start: "title",
  edges: {
    title: { play: "deal", setting: "toggle" },
    toggle: { done: "title" },
    deal: { done: "table" },
    table: { roll: "roll", bank: "bank", back: "leave" },
    roll: { safe: "table", skull: "bust" },
    bust: { done: "endTurn" },
    bank: { done: "endTurn", empty: "table" },
    endTurn: { next: "table", over: "result" },
    result: { again: "deal", menu: "title" },
    leave: { leave: "title", stay: "table" },
  },
});
