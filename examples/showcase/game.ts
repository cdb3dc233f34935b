// One Moon, Slightly Used. README.md has the puzzle chart.
import { face, flash, ladder, narrate, pan, say } from "inkgate/adventure";
import { items } from "./items.ts";
import { saves } from "./saves.ts";
import bakery from "./scenes/bakery.ts";
import chart from "./scenes/chart.ts";
import dials from "./scenes/dials.ts";
import eyepiece from "./scenes/eyepiece.ts";
import harbour from "./scenes/harbour.ts";
import observatory from "./scenes/observatory.ts";
import office, { approve } from "./scenes/office.ts";
import point, { alone, moonrise, together } from "./scenes/point.ts";
import roofs from "./scenes/roofs.ts";
import square from "./scenes/square.ts";
import vault, { release } from "./scenes/vault.ts";
import yard from "./scenes/yard.ts";
import story from "./talks.ink";
import { cast, game, v } from "./world.ts";

const { bishop, sergeant } = cast;

export default game({
  id: "one-moon",
  title: "One Moon, Slightly Used",
  view: [1280, 576],
  player: "wren",
  playable: ["wren", "bishop"],
  scenes: { square, harbour, bakery, office, roofs, observatory, yard, vault, point, dials, eyepiece, chart },
  items,
  story,
  saves,
  cast: { moon: { states: [{ if: v.shining, portrait: "faces.moon-lit" }] } },
  theme: "lamplight",
  hud: {
    gainSound: "sounds.take",
    portraits: "large",
    themes: {
      lamplight: {
        font: "fonts.grandstander",
        frameImage: "hud.frame",
        buttonImage: "hud.plate",
        slotImage: "hud.pocket",
        radius: 3,
        panel: 0x15122e,
        border: 0x4a3f7a,
        button: 0x2b2454,
        buttonHover: 0x4a3f7a,
        slot: 0x221c45,
        text: 0xfff4d0,
        muted: 0xb0a6d6,
        accent: 0xffc65c,
        outline: 0x15122e,
        bubble: 0x15122e,
        speech: 0xfff4d0,
      },
    },
  },
  intro: [
    pan("observatory", 0),
    narrate("Once a month, the town of Tallow takes down the Moon and gives him a polish."),
    pan("start", 3000),
    narrate("This month, they let the apprentice do it."),
    pan(null),
    face("bishop"),
    say("I only left him for five minutes!").mood("worried"),
    bishop("And now he is in Lost Property, and the tide cannot come in."),
    say("We will have him back up before anybody notices.").mood("glad"),
    bishop("It is the Moon, Wren.").mood("cross"),
    flash("Choose a name to play as Wren or as Bishop."),
  ],
  replies: {
    look: "No surprises there, which is rare tonight.",
    use: "That would not bring the Moon any closer.",
    take: "I am carrying quite enough tonight.",
    talk: "No answer. I am used to that.",
    with: "An interesting idea. Let us never speak of it.",
    give: "I had better hold on to it.",
  },
  scripts: {
    paws: ladder("That takes thumbs. I keep Wren for this sort of thing.", say("Thumbs again. Wren!").mood("cross")),
    approve,
    release,
    moonrise,
    alone,
    together,
  },
  timers: {
    rounds: {
      rounds: [
        {
          after: 12_000,
          do: [sergeant.walkTo("square"), sergeant.moveTo("square", "gate"), sergeant.walkTo([1540, 496])],
        },
        {
          after: 20_000,
          do: [sergeant.walkTo("gate"), sergeant.moveTo("yard", "square"), sergeant.walkTo("post")],
        },
      ],
    },
  },
});
