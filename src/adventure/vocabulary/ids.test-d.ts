// Each wrong id, and each wrong kind of value, must fail to compile. `tsc` fails on an expectation that is not met.
import { defineWorld, on, oneOf, say, upTo, when } from "inkgate/adventure";

const w = defineWorld({
  scenes: ["quay", "shed"],
  endings: ["sailed"],
  cast: { ida: { in: "quay" }, otto: {} },
  items: { oar: { in: "shed" }, coin: { in: "ida" } },
  vars: { open: false, nags: upTo(3), tide: oneOf("low", "high") },
  verbs: ["push"],
  scripts: ["bell"],
  timers: ["fuse"],
});
const { v, cast, scene, game } = w;

// @ts-expect-error a character's scene
defineWorld({ scenes: ["quay"], cast: { ida: { in: "qay" } } });
// @ts-expect-error an item's place
defineWorld({ scenes: ["quay"], cast: { ida: {} }, items: { oar: { in: "idda" } } });

// @ts-expect-error a variable
v.opne.set(true);
// @ts-expect-error a flag's value
v.open.set(1);
// @ts-expect-error a text's value
v.tide.is("hgih");
v.tide.set(v.tide);
// @ts-expect-error a variable of another kind
v.tide.is(v.open);
// @ts-expect-error a flag does not count
v.open.add(1);
// @ts-expect-error a counter is no condition
when(v.nags, "x");
// @ts-expect-error a text is no condition
when(v.tide, "x");
// @ts-expect-error a line's value
say("{n}", { n: 3 });
// @ts-expect-error a character
cast.oto("Hello.");
// @ts-expect-error a scene
cast.otto.moveTo("shde");
// @ts-expect-error a scene
cast.otto.in("shde");
// @ts-expect-error a leader
cast.otto.follow("idda");
// @ts-expect-error an item
w.has("oat");
// @ts-expect-error an item
w.lose("oat");
// @ts-expect-error an item
w.need("oat");
// @ts-expect-error a place
w.lies("oar", "cion");
// @ts-expect-error a character
w.give("oar", "shed");
// @ts-expect-error a scene
w.put("oar", "ida");
// @ts-expect-error a character
w.playing("idda");
// @ts-expect-error a scene
w.go("shde");
// @ts-expect-error a scene
w.visits("shde");
// @ts-expect-error an ending
w.end("sialed");
// @ts-expect-error a script
w.run("bel");
// @ts-expect-error a timer
w.timer.fuze.start();
// @ts-expect-error a flow
w.runFlow("lock");

// @ts-expect-error a scene
scene("qay", {});
// @ts-expect-error an exit's key
scene("quay", { exits: { shde: "left" } });
// @ts-expect-error an exit's key
scene("quay", { exits: { shde: { at: "left" } } });
// @ts-expect-error an exit's scene
scene("quay", { exits: { door: { to: "shde" } } });
// @ts-expect-error a verb
scene("quay", { things: { cart: { pull: "x" } } });
// @ts-expect-error an item
scene("quay", { things: { cart: { with: { oat: "x" } } } });
// @ts-expect-error an item
scene("quay", { people: { otto: { give: { oat: "x" } } } });
// @ts-expect-error a person
scene("quay", { people: { oto: {} } });
// @ts-expect-error a verb
scene("quay", { intercepts: { dark: { verbs: ["pull"], do: "x" } } });
// @ts-expect-error a condition is no step
scene("quay", { enter: w.has("oar") });
// @ts-expect-error a closure is no step
scene("quay", { enter: () => "x" });

const quay = scene("quay", {
  exits: { shed: "left", door: { to: "shed" } },
  things: { cart: on(["push", "use"], "x") },
});
const shed = scene("shed", { exits: { back: "near" } });
const spec = { id: "x", player: "ida", scenes: { quay, shed } } as const;
game({ ...spec, scripts: { bell: "Ding." }, timers: { fuse: { after: 1, do: "Bang." } } });

// @ts-expect-error the player
game({ ...spec, player: "idda" });
// @ts-expect-error a playable character
game({ ...spec, playable: ["oto"] });
// @ts-expect-error a goal
game({ ...spec, goals: ["sialed"] });
// @ts-expect-error a scene that is left out
game({ ...spec, scenes: { quay } });
// @ts-expect-error two scenes that are swapped
game({ ...spec, scenes: { quay: shed, shed: quay } });
// @ts-expect-error an item
game({ ...spec, items: { oat: {} } });
// @ts-expect-error a reply's verb
game({ ...spec, replies: { pull: "x" } });
// @ts-expect-error a script
game({ ...spec, scripts: { bel: "x" } });
// @ts-expect-error a timer
game({ ...spec, timers: { fuze: { after: 1, do: "x" } } });
