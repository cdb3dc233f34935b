import { award, type Script, sound, when } from "inkgate/adventure";
import { cast, playing, run } from "./world.ts";

/** One script for Wren, and another for the cat. */
export const by = (wren: Script, bishop: Script): Script => when(playing("wren"), wren).else(bishop);

/** A job that takes thumbs. */
export const byHand = (...script: Script[]): Script => by(script, run("paws"));

/** A puzzle falls. */
export const solved: Script = [sound("sounds.solved"), award(5)];

/** The Moon, in any scene that he follows Wren through. */
export const moonInTow = {
  look: "Smaller than you would think. It is all done with distance.",
  talk: cast.moon("To Moonrise Point, please. Past the square, and keep right."),
  give: cast.moon("Not here. I only dress for work at Moonrise Point."),
};
