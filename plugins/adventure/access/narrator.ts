import { readOnlyStore } from "../../logic/model/index.ts";
import { timePlugin } from "../../logic/time/index.ts";
import { i18nPlugin, tr } from "../../screen/i18n/index.ts";
import { textPlugin } from "../../screen/text/index.ts";
import { sameItems, worldPlugin } from "../../screen/world/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { menusPlugin } from "../menus/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { type Saves, savesPlugin } from "../saves/index.ts";
import { type Stage, StageSpeech, StageTargets, StageView } from "../stage/index.ts";
import { changesOf, type Glance, type Told } from "./changes.ts";
import { message } from "./messages.ts";
import type { Deps } from "./types.ts";

/**
 * Tells what is said and what has changed, as `access:told`. It compares the screen with what it last told of, so it
 * misses nothing whatever the cause: a move, a timer, a skipped cutscene or a load.
 */
export function startNarrator(deps: Deps): void {
  const { require } = deps;
  const [world, hud, i18n] = [require(worldPlugin), require(hudPlugin), require(i18nPlugin)];
  const [menus, saves, { program }] = [require(menusPlugin), require(savesPlugin), require(adventurePlugin)];
  const [{ plain }, store] = [require(textPlugin), readOnlyStore(deps)];
  let known: Glance | undefined;
  let seen: readonly unknown[] = [];
  const fresh: Stage.Line[] = [];
  let lastLine = 0;
  let jumped: Saves.Events["saves:loaded"]["cause"] | undefined;

  const tell = (text: Told, voiced = false): void =>
    deps.emit("access:told", { text: typeof text === "string" ? text : i18n.plain(text), voiced });

  function tellChanges(scene: string, player: string, targets: Glance["targets"]): void {
    const { words } = hud;
    const closeUp = program.scenes.get(scene)?.closeUp ? "closeUp" : undefined;
    const now: Glance = {
      scene: { id: scene, name: words.scene(scene), kind: world.resource(StageView).meanwhile ? "meanwhile" : closeUp },
      hero: { id: player, name: words.character(player) },
      items: hud.inventory().items,
      targets,
      locale: i18n.locale(),
    };
    const wording = { words, plain, manyHeroes: program.heroes.length > 1, isFirst: !known };
    if (jumped) tell(message(`after.${jumped}`));
    for (const text of changesOf(wording, now, jumped ? undefined : known)) tell(text);
    [known, jumped] = [now, undefined];
  }

  /** Those on show, so that one which came up behind the title is told when play begins, and those that no frame saw. */
  function tellLines(): void {
    const { lines, flash } = world.resource(StageSpeech);
    const all = [...lines, ...(flash ? [flash] : []), ...fresh.splice(0)].sort((a, b) => a.key - b.key);
    for (const { key, name, text, voiced } of all) {
      if (key <= lastLine) continue;
      lastLine = key;
      tell(name ? tr("inkgate.log.said", { name, line: text }) : text, voiced);
    }
  }

  deps.on("stage:line", (line) => menus.stack().length === 0 && fresh.push(line));
  deps.on("saves:loaded", ({ cause }) => {
    jumped = cause;
  });
  require(timePlugin).onFrame("signals", () => {
    const { scene, player } = world.resource(StageView);
    if (scene === null || player === null || menus.stack().length > 0 || saves.busy()) return;
    const { all } = world.resource(StageTargets);
    // Not the targets themselves, which are others in each frame of a scroll.
    const inputs = [scene, player, store.current().player, i18n.locale(), ...all.map(({ key }) => key)];
    if (jumped || !sameItems(inputs, seen)) tellChanges(scene, player, all);
    seen = inputs;
    tellLines();
  });
}
