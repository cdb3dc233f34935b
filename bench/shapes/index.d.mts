import type { Game } from "inkgate/adventure";

/** A generated game shaped like a real one. With `deadEnd: 1` most can be lost. */
type Shape = (options?: Readonly<Record<string, number>>) => Game;

export const academy: Shape;
export const ages: Shape;
export const bazaar: Shape;
export const caves: Shape;
export const clocktower: Shape;
export const court: Shape;
export const detective: Shape;
export const doors: Shape;
export const duel: Shape;
export const dungeon: Shape;
export const election: Shape;
export const express: Shape;
export const farm: Shape;
export const heist: Shape;
export const hotel: Shape;
export const island: Shape;
export const mansion: Shape;
export const marsh: Shape;
export const quest: Shape;
export const railway: Shape;
export const sewers: Shape;
export const shop: Shape;
export const station: Shape;
export const tomb: Shape;
export const town: Shape;
export const village: Shape;
export const voyage: Shape;
export const works: Shape;
export const lighthouse: Shape;
export const museum: Shape;
export const hospital: Shape;
export const canal: Shape;
export const circus: Shape;
