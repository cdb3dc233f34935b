// The player types their own name, and then a password.
import { defineWorld, text, when } from "inkgate/adventure";

const { game, scene, v, cast, end } = defineWorld({
  scenes: ["alley"],
  endings: ["admitted"],
  cast: { guest: { name: "{name}", in: "alley" }, doorman: { name: "The doorman", in: "alley" } },
  vars: { name: text("Sam"), word: text("") },
});

const alley = scene("alley", {
  title: "The alley",
  things: { sign: { at: [50, 84, 50, 24], look: "A fish, with a sword for a nose." } },
  people: {
    doorman: {
      at: [230, 140],
      talk: [
        v.word.ask("Password?"),
        when(v.word.is("swordfish"), cast.doorman("Come in, {name}."), end("admitted", "The band is playing.")).else(
          cast.doorman("{word}? Try again."),
        ),
      ],
    },
  },
});

export default game({
  id: "password",
  title: "Speak Easy",
  player: "guest",
  scenes: { alley },
  intro: v.name.ask("What is your name?"),
});
