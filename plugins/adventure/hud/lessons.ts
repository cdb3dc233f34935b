import { canSwitchTo, holds } from "../../../src/adventure/index.ts";
import { StageSpeech, StageTargets, StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import type { Api, Item, Lesson } from "./types.ts";

/** How long a lesson stays, and how long a player may look around before they are shown how to see the hotspots. */
const [SHOWN_MS, PUZZLED_MS] = [8000, 30_000];
/** How many moves the first hints stay for. */
export const FIRST_MOVES = 3;
const SETTING = "lessons";

/** Names each control once, when it is first of use. One that the player has found for themselves is not named. */
export function teachControls(
  { adventure, core, time, world, settings }: Deps,
  hud: Api,
  movesMade: () => number,
): void {
  const stored = (): string[] => String(settings()?.get(SETTING) ?? "").split(" ");
  const known = new Set<string>();
  let [shownMs, idleMs, shownAtMove] = [0, 0, -1];

  function learn(lesson: Lesson): void {
    if (known.has(lesson)) return;
    known.add(lesson);
    settings()?.set(SETTING, [...new Set([...stored(), lesson])].join(" ").trim());
  }

  const held = (): Item | undefined =>
    hud.state().held === undefined ? undefined : hud.inventory().items.find(({ id }) => id === hud.state().held);
  const handsFree = (): boolean => (hud.state().held ?? hud.state().verb) === undefined;
  const needed: Record<Lesson, () => boolean> = {
    use: () => held()?.verbs.includes("use") === true,
    give: () =>
      held() !== undefined &&
      world
        .resource(StageTargets)
        .all.some(({ playable, verbs }) => playable || verbs.some((verb) => verb.startsWith("give"))),
    switch: () =>
      handsFree() &&
      movesMade() > 0 &&
      adventure.program.heroes.some((who) => {
        return (
          who.playable && who.id !== world.resource(StageView).player && holds(canSwitchTo(who), adventure.facts())
        );
      }),
    hotspots: () => handsFree() && (movesMade() >= FIRST_MOVES || idleMs >= PUZZLED_MS),
  };
  const all = Object.keys(needed) as Lesson[];

  core.on("flow:input", ({ name, payload }) => {
    const { item, target } = Object(payload) as { item?: string; target?: string };
    if (name === "give" || name === "switch") learn(name);
    if (name === "use" && item === undefined && adventure.program.items.has(target ?? "")) learn("use");
    if (name !== "wait") idleMs = 0;
  });

  time.onFrame("animate", ({ delta }) => {
    const { lesson, teaches, coin, hotspots } = hud.state();
    if (hotspots) learn("hotspots");
    if (!lesson && (!teaches || known.size === all.length)) return;
    const { phase, errand } = world.resource(StageView);
    const free = phase === "idle" && !errand && !coin && !hotspots && world.resource(StageSpeech).lines.length === 0;
    idleMs += free ? delta : 0;
    shownMs += delta;
    if (lesson && (!free || !teaches || shownMs >= SHOWN_MS || !needed[lesson]())) hud.set({ lesson: undefined });
    // One lesson a move is enough, unless an item has been taken in hand since.
    if (lesson || !free || time.isPaused() || (shownAtMove === movesMade() && handsFree())) return;
    const next = all.find((one) => !known.has(one) && needed[one]());
    if (!next) return;
    if (!stored().includes(next)) {
      [shownMs, shownAtMove] = [0, movesMade()];
      hud.set({ lesson: next });
    }
    learn(next);
  });
}
