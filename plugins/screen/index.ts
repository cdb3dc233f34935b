export { defineGame, type GameKit } from "./define-game.ts";
export { type ScreenPlugin, screen } from "./screen.ts";
