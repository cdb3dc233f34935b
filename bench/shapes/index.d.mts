import type { Game } from "inkgate/adventure";

/** A generated game shaped like a real one. With `deadEnd: 1` most can be lost. */
type Shape = (options?: Readonly<Record<string, number>>) => Game;

export const ages: Shape;
export const detective: Shape;
export const doors: Shape;
export const duel: Shape;
export const island: Shape;
export const mansion: Shape;
export const quest: Shape;
export const shop: Shape;
export const station: Shape;
export const town: Shape;
export const works: Shape;
export const bazaar: Shape;
export const court: Shape;
export const dungeon: Shape;
export const heist: Shape;
export const tomb: Shape;
export const village: Shape;
