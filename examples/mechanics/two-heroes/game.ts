// A change made by one hero that another sees. They share one state, and never meet.
import { defineWorld, not, when } from "inkgate/adventure";

const { game, scene, v, has, lies, give, put, lose, end } = defineWorld({
  scenes: ["past", "present"],
  endings: ["rescued"],
  cast: { ada: { name: "Ada", in: "past" }, max: { name: "Max", in: "present" } },
  items: { acorn: { in: "ada" }, kite: { in: "present" }, spade: { in: "past" } },
  vars: { dug: false, planted: false },
});

const past = scene("past", {
  title: "The garden, 1925",
  things: {
    spade: { at: [60, 84, 10, 42], if: lies("spade", "past"), take: give("spade") },
    lawn: {
      name: "patch of lawn",
      at: [190, 128, 44, 14],
      look: when(v.planted, "Grow well.").else(when(v.dug, "A neat hole.").else("Close to the wall, and sunny.")),
      with: {
        spade: [v.dug.set(true), put("spade", "past"), "One hole."],
        acorn: when(v.dug, lose("acorn"), v.planted.set(true), "In a century, someone may be glad of this.").else(
          "The ground is too hard.",
        ),
      },
    },
  },
});

const present = scene("present", {
  title: "The garden, 2025",
  things: {
    kite: {
      at: [236, 24, 22, 22],
      if: not(has("kite")),
      look: "Stuck on the roof.",
      take: when(v.planted, "Up the oak, along the branch.", give("kite"), end("rescued", "Thank you, Ada.")).else(
        "If only there were something to climb.",
      ),
    },
    oak: { at: [190, 30, 40, 104], if: v.planted, look: "It must be a hundred years old." },
  },
  triggers: { grown: { if: v.planted, do: "Has that oak always been there?", once: true } },
});

export default game({
  id: "two-heroes",
  title: "The Acorn and the Kite",
  player: "max",
  playable: ["max", "ada"],
  scenes: { past, present },
  intro: "My kite! Why did nobody ever plant a tree here?",
});
