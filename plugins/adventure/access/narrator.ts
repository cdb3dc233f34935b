import { timePlugin } from "../../logic/time/index.ts";
import { type I18n, i18nPlugin, tr } from "../../screen/i18n/index.ts";
import { worldPlugin } from "../../screen/world/index.ts";
import { hudPlugin } from "../hud/index.ts";
import { menusPlugin } from "../menus/index.ts";
import { adventurePlugin } from "../rules/index.ts";
import { type Saves, savesPlugin } from "../saves/index.ts";
import { type Stage, StageSpeech, StageTargets, StageView } from "../stage/index.ts";
import { message } from "./messages.ts";
import type { Deps } from "./types.ts";

type Named = { readonly id: string; readonly name: string };
/** What a player who sees the screen takes in at a glance. */
type Glance = {
  readonly scene: string;
  readonly player: string;
  readonly items: readonly Named[];
  readonly targets: readonly Stage.Target[];
};

const without = <One extends Named>(all: readonly One[], others: readonly One[]): One[] =>
  all.filter(({ id }) => !others.some((other) => other.id === id));
const peopleIn = ({ targets, player }: Glance): Stage.Target[] =>
  targets.filter(({ kind, id }) => kind === "person" && id !== player);
const thingsIn = ({ targets }: Glance): Named[] =>
  targets.filter(({ kind }) => kind !== "person").map(({ key, name }) => ({ id: key, name }));

/**
 * Tells what is said and what has changed, as `access:told`. It compares the screen with what it last told of, so it
 * misses nothing whatever the cause: a move, a timer, a skipped cutscene or a load.
 */
export function startNarrator(deps: Deps): void {
  const { require } = deps;
  const [world, hud, i18n] = [require(worldPlugin), require(hudPlugin), require(i18nPlugin)];
  const [menus, saves, { program }] = [require(menusPlugin), require(savesPlugin), require(adventurePlugin)];
  let known: Glance | undefined;
  let lastLine = 0;
  let jumped: Saves.Events["saves:loaded"]["cause"] | undefined;

  const tell = (text: I18n.Message | string, voiced = false): void =>
    deps.emit("access:told", { text: typeof text === "string" ? text : i18n.plain(text), voiced });

  function tellOf(kind: Parameters<typeof message>[0], all: readonly Named[]): void {
    if (all.length === 0) return;
    tell(message(kind, { names: new Intl.ListFormat(i18n.locale()).format(all.map(({ name }) => name)) }));
  }

  function tellChanges(now: Glance, before: Glance | undefined): void {
    const sameHero = now.player === before?.player;
    if (!sameHero && program.heroes.length > 1) tell(message("playing", { name: hud.words.character(now.player) }));
    if (now.scene !== before?.scene) tell(hud.words.scene(now.scene));
    if (sameHero && now.items !== before.items) {
      tellOf("lost", without(before.items, now.items));
      tellOf("gained", without(now.items, before.items));
    }
    if (!sameHero || now.scene !== before.scene) tellOf("present", peopleIn(now));
    else if (now.targets !== before.targets) {
      tellOf("left", without(peopleIn(before), peopleIn(now)));
      tellOf("came", without(peopleIn(now), peopleIn(before)));
      tellOf("appeared", without(thingsIn(now), thingsIn(before)));
    }
    if (!sameHero && now.items.length > 0) tellOf("carrying", now.items);
    else if (!sameHero && known) tell(message("carryingNothing"));
  }

  /** Lines are taken from the stage, so that one which came up behind the title is told when play begins. */
  function tellLines(): void {
    const { lines, flash } = world.resource(StageSpeech);
    const since = lastLine;
    for (const { key, name, text, voiced } of flash ? [...lines, flash] : lines) {
      if (key <= since) continue;
      lastLine = Math.max(lastLine, key);
      tell(name ? tr("inkgate.log.said", { name, line: text }) : text, voiced);
    }
  }

  deps.on("saves:loaded", ({ cause }) => {
    jumped = cause;
  });
  require(timePlugin).onFrame("signals", () => {
    const { scene, player } = world.resource(StageView);
    if (scene === null || player === null || menus.stack().length > 0 || saves.busy()) return;
    const now = { scene, player, items: hud.inventory().items, targets: world.resource(StageTargets).all };
    if (jumped) tell(message(`after.${jumped}`));
    tellChanges(now, jumped ? undefined : known);
    [known, jumped] = [now, undefined];
    tellLines();
  });
}
