import { literal } from "../../screen/text/index.ts";
import type { Adventure } from "../rules/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import { message } from "./messages.ts";
import { HudLog } from "./resources.ts";
import type { LogEntry, Words } from "./types.ts";

const KEPT = 40;
/** How far back it looks, since some moves are not listed. */
const READ = 3 * KEPT;

/** Keeps `HudLog` at the end of the transcript, so that it follows a load, a rewind and a change of language. */
export function keepLog({ core, world, time, adventure, stage }: Deps, words: Words): void {
  let [told, stale] = [0, true];
  const refresh = (): void => {
    stale = true;
  };

  function entryOf(happening: Adventure.Happening, scene?: string): Omit<LogEntry, "key"> | undefined {
    if (happening.type === "move") {
      const { move } = happening;
      if (!move || !("target" in move.payload)) return undefined;
      const { intent, payload } = move;
      if (!adventure.program.verbs.has(intent) && intent !== "give" && intent !== "switch") return undefined;
      return {
        kind: "move",
        content: message("log.move", { move: words.sentence({ intent, payload }, scene, happening.names) }),
      };
    }
    const { type, id, who } = happening;
    const called = happening.called && stage.translate(happening.called);
    if (type === "end") return undefined;
    if (type === "scene") return { kind: "scene", content: literal(called ?? words.scene(id)) };
    const [line, name] = [stage.translate(happening), who && (called ?? words.character(who))];
    return { kind: "line", content: name ? message("log.said", { name, line }) : literal(line) };
  }

  /** Nobody arrives in the scene that a game begins in, so the transcript does not name it. */
  function withFirstScene(all: Adventure.Happening[]): Adventure.Happening[] {
    const arrival = all.find((one) => one.type === "scene");
    const id = arrival ? "from" in arrival && arrival.from : world.resource(StageView).scene;
    return id && all.length < READ ? [{ type: "scene", who: null, id, text: "" }, ...all] : all;
  }

  core.on("adventure:happening", () => {
    told += 1;
    refresh();
  });
  core.on("stage:scene", refresh);
  core.on("i18n:locale-changed", refresh);
  core.on("model:committed", ({ cause }) => cause === "restore" && refresh());
  time.onFrame("animate", () => {
    if (!stale) return;
    stale = false;
    let scene: string | undefined;
    const entries = withFirstScene(adventure.happenings(READ)).flatMap((happening, at, all) => {
      if (happening.type === "scene") scene = happening.id;
      const entry = entryOf(happening, scene);
      return entry ? [{ ...entry, key: told - all.length + at }] : [];
    });
    world.setResource(HudLog, { entries: entries.slice(-KEPT) });
  });
}
