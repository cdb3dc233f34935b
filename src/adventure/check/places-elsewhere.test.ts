import { animate, check, defineWorld, face, pan, walkTo } from "inkgate/adventure";
import { expect, it } from "vitest";

const { game, scene, cast, go, meanwhile } = defineWorld({
  scenes: ["hall", "yard"],
  cast: { ida: { in: "hall" }, otto: { in: "hall" } },
  items: { whistle: { in: "ida" } },
});

function found(use, items = {}) {
  const hall = scene("hall", {
    exits: { yard: "right" },
    spots: { wall: [20, 150] },
    things: { bell: { at: [9, 9, 9, 9], use } },
  });
  const yard = scene("yard", { exits: { hall: "left" }, things: { well: { at: [9, 9, 9, 9], look: "Deep." } } });
  return check(game({ id: "places", player: "ida", scenes: { hall, yard }, items }));
}

it.each([
  ["walkTo", walkTo("well")],
  ["the hero's walkTo", cast.ida.walkTo("well")],
  ["another's walkTo", cast.otto.walkTo("well")],
  ["face", face("well")],
  ["pan", pan("well")],
  ["animate", animate("well", "splash")],
  ["a pan in a meanwhile", meanwhile("yard", pan("wall"))],
])("names %s to a place of another scene", (_, script) => {
  expect(found(script)).toMatchObject([{ code: "place-elsewhere", where: "hall.things.bell.use" }]);
});

it("says where the place is, and what may be meant", () => {
  expect(found(walkTo("well"))[0].message).toMatch(
    /no "well" in the scene "hall".*\n.*Did you mean "(wall|bell)".*in "yard"/,
  );
});

it("leaves a place alone that they may have come to", () => {
  const scripts = [
    [go("yard"), walkTo("well")],
    [cast.ida.moveTo("yard"), walkTo("well")],
    [cast.otto.moveTo("yard"), cast.otto.walkTo("well")],
    meanwhile("yard", pan("well")),
  ];
  expect([
    ...scripts.flatMap((script) => found(script)),
    ...found("Ding.", { whistle: { use: walkTo("well") } }),
  ]).toEqual([]);
});
