export const GOAL = 50;
export const TURNS = 6;
const SKULL = 1;

export type Dice = [number, number];
export type Luck = "fresh" | "gain" | "double" | "skull" | "banked";
export type Round = { turn: number; purse: number; pot: number; dice: Dice; luck: Luck; gain: number };

export const NEW_ROUND: Round = { turn: 1, purse: 0, pot: 0, dice: [5, 6], luck: "fresh", gain: 0 };

export function afterThrow(round: Round, dice: Dice): Round {
  if (dice.includes(SKULL)) return { ...round, dice, luck: "skull", gain: 0, pot: 0 };
  const double = dice[0] === dice[1];
  const gain = (dice[0] + dice[1]) * (double ? 2 : 1);
  return { ...round, dice, luck: double ? "double" : "gain", gain, pot: round.pot + gain };
}

export function afterBanking(round: Round): Round {
  return { ...round, luck: "banked", gain: 0, pot: 0, purse: round.purse + round.pot };
}

/** Whether the round ends with the turn that has just been played. */
export function isOver({ turn, purse }: Round): boolean {
  return purse >= GOAL || turn >= TURNS;
}
