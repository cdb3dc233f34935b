import { type Facts, type Named, nameOf, type SceneRules } from "../../../src/adventure/index.ts";
import { tr } from "../../screen/i18n/index.ts";
import { StageView } from "../stage/index.ts";
import type { Deps } from "./deps.ts";
import { message, verbKey } from "./messages.ts";
import type { Words } from "./types.ts";

/** Names follow the state, so a widget passes the `facts` whose reading it tracks. */
export function createWords({ adventure, stage, world }: Deps, facts: () => Facts = () => adventure.facts()): Words {
  const { program } = adventure;
  const named = (entry: Named | undefined): string | undefined => entry && stage.translate(nameOf(entry, facts()));
  const item = (id: string): string | undefined => named(program.items.get(id));
  const character = (id: string): string | undefined => named(program.cast.get(id));

  function targetName(intent: string, id: string, where: string): string {
    // A log can hold a move that was made before the first scene that it names.
    const has = (one: SceneRules | undefined): boolean => !!one && (one.targets.has(id) || one.exits.has(id));
    const likely = program.scenes.get(where);
    const lost = !has(likely) && (intent === "go" || !(program.items.has(id) || program.cast.has(id)));
    const scene = lost ? [...program.scenes.values()].find(has) : likely;
    const [exit, target] = [scene?.exits.get(id), scene?.targets.get(id)];
    const asExit = named(exit);
    if (intent === "go") return asExit ?? id;
    const asTarget = intent === "switch" ? undefined : named(target);
    return asTarget ?? character(id) ?? item(id) ?? asExit ?? id;
  }

  const words: Words = {
    item: (id) => item(id) ?? id,
    character: (id) => character(id) ?? id,
    scene: (id) => named(program.scenes.get(id)) ?? id,
    bag: (id) => named(program.bags.get(id)) ?? id,
    target: (id, where = world.resource(StageView).scene ?? "") => targetName("", id, where),
    verb: (id) => tr(verbKey(id)),
    sentence({ intent, payload }, where = world.resource(StageView).scene ?? "", names = {}) {
      const called = (): string =>
        names.target ? stage.translate(names.target) : targetName(intent, payload.target, where);
      const target = payload.target === "" ? message("sentence.blank") : called();
      if (payload.item === undefined) return message("sentence.verb", { verb: words.verb(intent), target });
      const tool = names.item ? stage.translate(names.item) : words.item(payload.item);
      return message(intent === "give" ? "sentence.give" : "sentence.use", { item: tool, target });
    },
  };
  return words;
}
