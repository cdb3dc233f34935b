// A shop whose price rises with each sale. One counter is compared with another, and taken from it.
import { ask, defineWorld, say, talk, upTo, when } from "inkgate/adventure";

const { game, scene, v, cast, give, end } = defineWorld({
  scenes: ["market"],
  endings: ["mended"],
  cast: { ida: { name: "Ida", in: "market" }, smith: { name: "The smith", in: "market" } },
  items: { purse: { name: "gold", in: "ida" }, nails: {} },
  vars: { gold: upTo(30, 5), price: upTo(10, 4), wage: upTo(6, 3), nails: upTo(3) },
});

const buy = [
  v.gold.subtract(v.price),
  v.price.add(2),
  v.nails.add(1),
  give("nails"),
  cast.smith("They are going fast."),
];

const market = scene("market", {
  title: "The market",
  people: {
    smith: {
      at: [230, 140],
      talk: talk({
        buy: ask("One nail, for {price} gold.", when(v.gold.atLeast(v.price), buy).else("I am short.")).if(
          v.nails.below(3),
        ),
        bye: ask("Goodbye.").leave(),
      }),
    },
  },
  things: {
    broom: { at: [40, 84, 10, 42], use: [v.gold.add(v.wage), say("Swept. I have {n} gold.", { n: v.gold })] },
    cart: {
      name: "broken cart",
      at: [110, 96, 56, 32],
      look: "Three nails would mend it.",
      with: {
        nails: when(v.nails.is(3), end("mended", "The cart rolls again.")).else(
          say("I have only {n, plural, one {# nail} other {# nails}}.", { n: v.nails }),
        ),
      },
    },
  },
});

export default game({
  id: "shop",
  title: "For Want of a Nail",
  player: "ida",
  scenes: { market },
  items: { purse: { count: v.gold }, nails: { count: v.nails } },
  intro: "My cart needs three nails, and sweeping pays.",
});
