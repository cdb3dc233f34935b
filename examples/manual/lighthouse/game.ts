// The game of `inkgate new`, with all that the maker's guide adds to it.
import { ask, defineWorld, ladder, narrate, not, say, talk, upTo, when } from "inkgate/adventure";

const { game, scene, v, cast, has, lies, give, lose, end } = defineWorld({
  scenes: ["kitchen", "tower", "shore"],
  endings: ["lit"],
  cast: {
    wren: { name: "Wren", in: "kitchen" },
    keeper: { name: "Keeper", in: "kitchen" },
    pedlar: { name: "Pedlar", in: "shore" },
  },
  items: {
    key: { name: "iron key" },
    matches: { name: "matches", in: "kitchen" },
    net: { name: "shrimping net", in: "shore" },
    bun: { name: "currant bun" },
  },
  vars: {
    unlocked: false,
    fished: false,
    coins: upTo(9),
  },
});

const kitchen = scene("kitchen", {
  title: "The keeper's kitchen",
  exits: {
    tower: { at: [250, 56, 40, 68], name: "tower door", needs: v.unlocked, else: "It is locked." },
    shore: "left",
  },
  things: {
    padlock: {
      at: [224, 88, 12, 14],
      look: ladder("Stiff with salt.", "It needs a key."),
      with: { key: [lose("key"), v.unlocked.set(true), "It turns."] },
    },
    matches: { at: [56, 138, 16, 10], if: lies("matches", "kitchen"), take: [give("matches"), "Dry, luckily."] },
  },
  people: {
    keeper: {
      at: [170, 140],
      talk: talk({
        help: ask("Why is the light out?", cast.keeper("My knees. Take the key, would you?"), give("key")).once(),
        bye: ask("Goodbye.").leave(),
      }),
    },
  },
});

const light = end("lit", "The beam sweeps the bay, and the boats come home.");

const tower = scene("tower", {
  title: "The lamp room",
  exits: { kitchen: "left" },
  things: {
    lamp: {
      at: [136, 50, 48, 70],
      look: "Full of oil, and cold.",
      use: when(has("matches"), light).else("I have nothing to light it with."),
      with: { matches: light },
    },
  },
});

const shore = scene("shore", {
  title: "The shore",
  exits: { kitchen: "right" },
  enter: "The tide is out.",
  things: {
    boat: { at: [20, 88, 70, 36], look: "More hole than boat." },
    net: { at: [110, 84, 12, 42], if: lies("net", "shore"), take: give("net") },
    pool: {
      name: "rock pool",
      at: [130, 150, 56, 16],
      look: when(v.fished, "Only weed.").else(ladder("Something glints.", "Too deep for my arm.")),
      with: { net: { if: not(v.fished), do: [v.fished.set(true), v.coins.add(5), "Five coins!"] } },
    },
  },
  people: {
    pedlar: {
      at: [220, 140],
      talk: [
        cast.pedlar("Buns! Two coins each."),
        talk({
          boats: ask("Are the boats still out?", cast.pedlar("All nine of them.")).once(),
          buy: ask(
            "One bun, please.",
            when(v.coins.atLeast(2), v.coins.subtract(2), give("bun"), say("{n} left.", { n: v.coins })).else(
              cast.pedlar("No credit."),
            ),
          ).if(not(has("bun"))),
          bye: ask("Good night.").leave(),
        }),
      ],
    },
  },
});

export default game({
  id: "lighthouse",
  title: "Lighthouse",
  player: "wren",
  scenes: { kitchen, tower, shore },
  intro: narrate("Dusk. The boats are out, and the lighthouse is dark."),
  items: { bun: { look: "Three currants.", use: [lose("bun"), "Stale."] } },
});
