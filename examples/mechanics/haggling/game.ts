// Haggling. The price is a counter that lines show, and each argument works once.
import { ask, defineWorld, say, talk, upTo, when } from "inkgate/adventure";

const { game, scene, v, cast, give, end } = defineWorld({
  scenes: ["stall", "alley"],
  endings: ["bought"],
  cast: { noor: { name: "Noor", in: "stall" }, trader: { name: "Trader", in: "stall" } },
  items: { lamp: { name: "brass lamp", in: "trader" } },
  vars: { price: upTo(20), sawDent: false, sawRival: false },
});

const PURSE = 10;
const quote = cast.trader("{price} coins.", { price: v.price });

const haggle = talk({
  dent: ask("It has a dent.", cast.trader("A beauty spot."), v.price.add(-4), quote).if(v.sawDent).once(),
  rival: ask("They are cheaper in the alley.", cast.trader("Those leak."), v.price.add(-3), quote)
    .if(v.sawRival)
    .once(),
  sigh: ask("I shall just have to sit in the dark.", cast.trader("Wait!"), v.price.add(-3), quote).once(),
  // Rudeness puts the price up, and an apology always takes that back, so it is no dead end.
  insult: ask(
    "You are a thief.",
    v.price.add(2),
    quote,
    talk({
      sorry: ask("Forgive me. It is the heat.", v.price.add(-2), quote).leave(),
      insist: ask("A thief, I say.", cast.trader("I do not sell to people who say so.")),
    }),
  ).if(v.price.below(19)),
  buy: ask(
    "I will take it.",
    when(v.price.below(PURSE + 1), give("lamp"), end("bought", "Both of them feel that they have won.")).else(
      say(`{price} coins, and I have ${PURSE}.`, { price: v.price }),
    ),
  ),
  bye: ask("I shall think about it.").leave(),
});

const stall = scene("stall", {
  title: "The lamp stall",
  exits: { alley: "right" },
  things: { lamp: { at: [96, 96, 22, 18], look: ["There is a dent under the spout.", v.sawDent.set(true)] } },
  people: { trader: { at: [140, 136], talk: [quote, haggle] } },
});

const alley = scene("alley", {
  title: "The alley",
  exits: { stall: "left" },
  things: { sign: { at: [180, 60, 44, 26], look: ["Lamps, twelve coins. Sold out.", v.sawRival.set(true)] } },
});

export default game({
  id: "haggling",
  title: "Ten Coins",
  player: "noor",
  scenes: { stall, alley },
  intro: [v.price.set(20), "I need a lamp, and I have ten coins."],
});
