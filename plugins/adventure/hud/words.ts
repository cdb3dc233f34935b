import type { Program, SceneRules } from "../../../src/adventure/index.ts";
import { tr } from "../../screen/i18n/index.ts";
import type { World } from "../../screen/world/index.ts";
import { nameId, type Stage, StageView } from "../stage/index.ts";
import { message, verbKey } from "./messages.ts";
import type { Words } from "./types.ts";

export function createWords(program: Program, stage: Stage.Api, world: World.Api): Words {
  const named = (id: string, entry: { readonly name: string } | undefined): string | undefined =>
    entry && stage.translate({ id, text: entry.name });
  const item = (id: string): string | undefined => named(nameId.item(id), program.items.get(id));
  const character = (id: string): string | undefined => named(nameId.cast(id), program.cast.get(id));

  function targetName(intent: string, id: string, where: string): string {
    // A log can hold a move that was made before the first scene that it names.
    const has = (one: SceneRules | undefined): boolean => !!one && (one.targets.has(id) || one.exits.has(id));
    const likely = program.scenes.get(where);
    const lost = !has(likely) && (intent === "go" || !(program.items.has(id) || program.cast.has(id)));
    const scene = lost ? [...program.scenes.values()].find(has) : likely;
    const [exit, target] = [scene?.exits.get(id), scene?.targets.get(id)];
    const asExit = scene && named(nameId.exit(scene.id, id), exit);
    if (intent === "go") return asExit ?? id;
    // A person goes by their name in the cast, unless the scene gives them another.
    const local = intent !== "switch" && (target?.kind !== "person" || target.name !== program.cast.get(id)?.name);
    const asTarget = scene && local ? named(nameId.target(scene.id, id), target) : undefined;
    return asTarget ?? character(id) ?? item(id) ?? asExit ?? id;
  }

  const words: Words = {
    item: (id) => item(id) ?? id,
    character: (id) => character(id) ?? id,
    scene: (id) => stage.translate({ id: nameId.scene(id), text: program.scenes.get(id)?.title ?? id }),
    target: (id, where = world.resource(StageView).scene ?? "") => targetName("", id, where),
    verb: (id) => tr(verbKey(id)),
    sentence({ intent, payload }, where = world.resource(StageView).scene ?? "") {
      const target = payload.target === "" ? message("sentence.blank") : targetName(intent, payload.target, where);
      if (payload.item === undefined) return message("sentence.verb", { verb: words.verb(intent), target });
      return message(intent === "give" ? "sentence.give" : "sentence.use", { item: words.item(payload.item), target });
    },
  };
  return words;
}
