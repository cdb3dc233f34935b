import { narrate, say } from "inkgate/adventure";
import { scene, v } from "../world.ts";

export default scene("eyepiece", {
  title: "Through the telescope",
  closeUp: true,
  background: "eyepiece.view",
  enter: "Stars. Chimneys. The top of the sentry box…",
  things: {
    chalk: {
      name: "chalk marks",
      at: [420, 290, 440, 150],
      look: [
        narrate("In chalk: “VAULT. Half a pie. A whole pie. Only the crust.”"),
        v.sawCode.set(true),
        say("Half, whole, crust. He thinks in suppers.").mood("glad"),
      ],
    },
    bird: {
      name: "magpie",
      at: [790, 50, 120, 100],
      look: "She is looking straight back. I think she wants the telescope.",
    },
  },
});
