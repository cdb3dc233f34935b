import fc from "fast-check";
import { StageTargets, StageView } from "inkgate/adventure/screen";
import { expect, it } from "vitest";
import { playInn } from "./fixtures/menus/inn-player.ts";

const runs = { seed: 16, endOnFailure: true, numRuns: Number(process.env.INKGATE_RUNS ?? 10) };
const picks = fc.array(fc.nat(), { minLength: 6, maxLength: 14, size: "max" });
const preset = fc.constantFrom("rich", "classic", "coin", "modern");
const CAST = { ida: "Ida", bo: "Bo", otto: "Otto", rex: "Rex", guard: "Guard" };

/** All that the player can see or look up: the stage, the HUD, a popup and the history. */
async function screenOf({ app, elements, rest }) {
  const { scene, player, phase, theme } = app.world.resource(StageView);
  // Hints for the first moves belong to the player, and not to the game.
  const shown = () => elements().flatMap(({ key, text, label }) => (key === "status" ? [] : (text ?? label ?? [])));
  const screen = {
    ...{ scene, player, phase, theme, texts: shown(), music: app.stage.capture().music },
    items: app.hud.inventory().items.map(({ id }) => id),
    targets: app.world.resource(StageTargets).all.map(({ key }) => key),
    cast: Object.keys(CAST)
      .map((who) => app.stage.figure(who))
      .map((one) => one && [one.at.map(Math.round), one.facing]),
  };
  void app.menus.open("history");
  await app.menus.settled();
  const history = shown();
  app.menus.closeAll();
  await rest();
  return { ...screen, history };
}

it("shows after a load or a rewind what an unbroken run shows", async () => {
  await fc.assert(
    fc.asyncProperty(picks, fc.nat(), fc.nat(), preset, async (choices, frame, back, hud) => {
      const unbroken = await playInn(hud);
      const { saves } = unbroken.app;
      const [frames, before] = [[], []];
      await unbroken.rest();
      let screen = await screenOf(unbroken);
      for (const choice of choices) {
        const [moves, texts, made] = [unbroken.offered(), [], saves.history().length];
        unbroken.begin(moves[choice % moves.length]);
        await unbroken.rest(() => texts.push(saves.capture()));
        before[made] = { screen, move: moves[choice % moves.length] };
        screen = await screenOf(unbroken);
        frames.push(...texts.map((text) => ({ text, screen })));
      }

      const other = await playInn(hud);
      const saved = frames[frame % frames.length];
      await other.app.saves.restore(saved.text);
      await other.rest();
      expect(await screenOf(other)).toEqual(saved.screen);

      await other.app.saves.restore(saves.capture());
      const made = saves.history().length;
      const to = before.findLastIndex((one, at) => one && at <= back % made);
      for (const one of [unbroken, other]) {
        await one.app.saves.rewind(made - to);
        await one.rest();
        // The hero stands where they had walked to for the move.
        const { cast, ...rest } = await screenOf(one);
        expect({ ...rest, cast: before[to].screen.cast }).toEqual(before[to].screen);
        one.cast = cast;
        await one.app.saves.undoRewind();
        await one.rest();
        expect(await screenOf(one)).toEqual(screen);
      }
      expect(other.cast).toEqual(unbroken.cast);
      await Promise.all([unbroken.app.stop(), other.app.stop()]);
    }),
    runs,
  );
});

it("keeps a dial's notch and the order of the items through a load, a rewind and a switch", async () => {
  const first = await playInn();
  for (const move of ["take broom", "take apple", "switch bo", "switch ida", "use safe", "dial", "pull", "dial"]) {
    await first.rest();
    first.begin(move);
  }
  const { app, rest, elements } = await playInn();
  const shown = () => [
    elements().find(({ key }) => key === "dial").children[0].text,
    app.hud.inventory().items.map(({ id }) => id),
  ];
  await app.saves.restore(first.app.saves.capture());
  await rest();
  expect(shown()).toEqual(["2", ["broom", "apple"]]);
  await app.saves.rewind();
  await rest();
  expect(shown()).toEqual(["1", ["broom", "apple"]]);
});

it("announces every change of hero, scene, inventory and company", async () => {
  const seen = new Set();
  const acts = fc.array(fc.tuple(fc.nat(), fc.nat(9)), { minLength: 15, maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(acts, async (route) => {
      const { app, rest, offered, begin } = await playInn("classic");
      const told = [];
      app.on("access:told", ({ text }) => told.push(text));
      const glance = () => {
        const { player, scene, inventory, cast } = app.adventure.state();
        const company = Object.keys(CAST).filter((who) => who !== player && cast[who] === scene);
        return { player, scene, inventory, company: company.map((who) => CAST[who]) };
      };
      await rest();
      const slot = app.saves.capture();
      for (const [choice, manner] of route) {
        const [before, moves] = [glance(), offered()];
        const rewinds = manner === 0 && app.saves.canRewind();
        told.length = 0;
        if (rewinds) await app.saves.rewind(1 + (choice % 3));
        else if (manner === 1 && choice % 2) await app.saves.restore(slot);
        else begin(moves[choice % moves.length]);
        await rest(() => manner > 6 && app.stage.skip());

        const [now, jumped] = [glance(), rewinds || (manner === 1 && choice % 2 === 1)];
        const says = (kind, pattern) => {
          seen.add(kind);
          expect(told).toContainEqual(expect.stringMatching(pattern));
        };
        const anew = jumped || now.player !== before.player;
        const elsewhere = anew || now.scene !== before.scene;
        if (jumped) says("jump", rewinds ? /rewound/ : /loaded/);
        if (anew) says("hero", `^Playing as ${CAST[now.player]}`);
        if (jumped || now.scene !== before.scene) says("scene", `^The ${now.scene}$`);
        for (const item of now.inventory) {
          if (anew) says("carried", `^Carrying: .*${item}`);
          else if (!before.inventory.includes(item)) says("gained", `^Now carrying: .*${item}`);
        }
        for (const item of anew ? [] : before.inventory)
          if (!now.inventory.includes(item)) says("lost", `^No longer carrying: .*${item}`);
        for (const name of now.company) {
          if (elsewhere) says("company", `^(Also here|Here now): .*${name}`);
          else if (!before.company.includes(name)) says("came", `^Here now: .*${name}`);
        }
        for (const name of elsewhere ? [] : before.company)
          if (!now.company.includes(name)) says("left", `^No longer here: .*${name}`);
        if (!jumped && JSON.stringify(now) === JSON.stringify(before))
          expect(told.filter((text) => /carrying|here:|^Playing|^Here/i.test(text))).toEqual([]);
      }
      await app.stop();
    }),
    { ...runs, numRuns: 2 * runs.numRuns },
  );
  expect([...seen].sort()).toEqual(["came", "carried", "company", "gained", "hero", "jump", "left", "lost", "scene"]);
});
