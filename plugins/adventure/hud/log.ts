import { moveOf } from "../../../src/adventure/index.ts";
import { isRecord } from "../../../src/kernel/index.ts";
import { literal } from "../../screen/text/index.ts";
import type { Deps } from "./deps.ts";
import { message } from "./messages.ts";
import { HudLog } from "./resources.ts";
import type { LogEntry, Words } from "./types.ts";

const KEPT = 40;

/** Writes the moves, lines and scenes that the player has seen to `HudLog`. */
export function keepLog({ core, world, adventure }: Deps, words: Words): void {
  let key = 0;
  const add = (kind: LogEntry["kind"], content: LogEntry["content"]): void =>
    world.setResource(HudLog, {
      entries: [...world.resource(HudLog).entries.slice(1 - KEPT), { key: ++key, kind, content }],
    });

  core.on("stage:scene", ({ scene }) => add("scene", literal(words.scene(scene))));
  core.on("stage:line", ({ name, text }) =>
    add("line", name ? message("log.said", { name, line: text }) : literal(text)),
  );
  core.on("flow:input", ({ kind, name, payload }) => {
    const told = adventure.program.verbs.has(name) || name === "give" || name === "switch";
    if (kind !== "answer" || !told || !isRecord(payload) || typeof payload.target !== "string") return;
    const move = moveOf(name, payload.target, payload.item as string | undefined);
    add("move", message("log.move", { move: words.sentence(move) }));
  });
}
