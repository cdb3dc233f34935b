import { createApp } from "inkgate";
import { adventurePlugin, all, ask, defineWorld, not, talk, upTo, when } from "inkgate/adventure";
import { appAtSave, savesPlugin } from "inkgate/saves";
import { createHeadless } from "inkgate/testing";
import { dice } from "../../bench/estate.ts";
import { decodeSave } from "../../plugins/adventure/saves/index.ts";

/** A small game, and a later release in which some scripts, first values and names differ, at times with a migration. */
export function editedGame(seed) {
  const edits = dice(seed * 31 + 5);
  const [edited, renamed, migrates, moved] = [[edits(9), edits(14)], edits(4) === 0, edits(4) === 0, edits(5) === 0];
  function release(later) {
    const flags = ["a", later && renamed ? "bee" : "b", "c"];
    const w = defineWorld({
      scenes: ["hall", "yard"],
      endings: ["won"],
      cast: { ida: { in: "hall" } },
      items: { key: { in: later && moved ? "yard" : "hall" } },
      vars: { ...Object.fromEntries(flags.map((id) => [id, later && moved && id === "c"])), n: upTo(2) },
    });
    /** Each part has dice of its own, so that an edit changes that part alone. */
    const part = (index, make) => {
      const below = dice(seed * 977 + index * 131 + (later && edited.includes(index) ? 59 : 0));
      for (let warm = 0; warm < 5; warm++) below(2);
      const pick = (list) => list[below(list.length)];
      const flag = () => w.v[pick(flags)];
      const test = () => pick([flag(), flag(), flag(), not(flag()), w.has("key"), w.v.n.atLeast(1)]);
      const write = () =>
        pick([flag().set(true), flag().set(true), flag().set(true), flag().set(false), w.v.n.add(1), w.give("key")]);
      return make({ test, write, script: () => pick([write(), [write(), write()], when(test(), write())]) });
    };
    const thing = (index) => part(index, ({ script }) => ({ use: script() }));
    const once = (index) => part(index, ({ write }) => ask("Ask.", write(), write()).once());
    const key = (scene) => ({ if: w.lies("key", scene), take: w.give("key") });
    const hall = w.scene("hall", {
      exits: { yard: { at: "right", needs: part(0, ({ test }) => test()) } },
      things: {
        key: key("hall"),
        k1: thing(1),
        k2: thing(2),
        otto: { talk: talk({ one: once(3), two: once(4), bye: ask("Bye.").leave() }) },
      },
    });
    const yard = w.scene("yard", {
      exits: { hall: "left" },
      things: {
        key: key("yard"),
        k5: thing(5),
        goal: part(6, ({ test }) => ({ use: when(all(test(), test()), w.end("won")) })),
      },
      triggers: { bell: part(7, ({ test, write }) => ({ if: test(), do: write(), once: true })) },
    });
    const up = ({ vars }) => {
      if (vars.a) vars.c = vars.n === undefined;
      else delete vars[flags[1]];
    };
    const saves = {
      version: 2,
      renames: renamed ? { vars: { b: "bee" } } : {},
      migrations: migrates ? [{ from: 1, up }] : [],
    };
    return w.game({ id: "edited", player: "ida", scenes: { hall, yard }, ...(later && { saves }) });
  }
  return { before: release(false), after: release(true) };
}

/** Every save that a game can write, by making every move on the real runner, and each loaded into another game. */
export async function everySaveLoaded(before, after) {
  const app = createApp({
    plugins: [adventurePlugin, savesPlugin],
    pluginConfigs: { adventure: { game: before }, saves: { autosave: false } },
  });
  const run = await createHeadless(app);
  const saves = new Map([["", app.saves.capture()]]);
  for (const text of saves.values()) {
    await app.saves.restore(text);
    for (const move of app.adventure.moves()) {
      await app.saves.restore(text);
      await run.play(move);
      const save = app.saves.capture();
      const { state, pending } = decodeSave(save, { id: before.id, version: 1 });
      const key = JSON.stringify([
        Object.values(state).map((group) => Object.entries(group).sort()),
        pending.map(({ payload }) => payload),
      ]);
      if (app.adventure.state().ending === null && !saves.has(key)) saves.set(key, save);
    }
  }
  await run.stop();
  const { app: later } = await appAtSave(after, saves.get(""));
  const bookmarks = [];
  for (const text of saves.values()) {
    await later.saves.restore(text);
    bookmarks.push(later.flow.bookmark());
  }
  await later.stop();
  return bookmarks;
}
