import { isRecord } from "../../kernel/index.ts";
import { DIRECTIVES, ENGINE_INTENTS } from "../rules/move-text.ts";
import type { Verb } from "../rules/program.ts";
import { capitalised } from "../rules/wording.ts";
import { BOOLEAN, type Fields, SCRIPT, TEXT } from "../vocabulary/fields.ts";
import type { VerbSpec, WorldSpec } from "../vocabulary/specs.ts";
import type { Script } from "../vocabulary/steps.ts";
import { EXIT_FIELDS, TARGET_FIELDS } from "./layout.ts";
import type { Problems } from "./problems.ts";

const VERB_FIELDS: Fields<VerbSpec> = { label: TEXT, reply: SCRIPT, walk: BOOLEAN };

const BUILT_IN_VERBS: Record<string, VerbSpec> = {
  look: { label: "Look at", walk: false, reply: "I see nothing special." },
  use: { label: "Use", reply: "I can't use that." },
  talk: { label: "Talk to", reply: "No answer." },
  take: { label: "Take", reply: "I can't take that." },
};
const TAKEN_BY_ENGINE = [
  ...["with", "locked", "unreachable", "exit", "handOver", "on"],
  ...ENGINE_INTENTS,
  ...DIRECTIVES,
  ...Object.keys({ ...TARGET_FIELDS, ...EXIT_FIELDS }),
];

export type Verbs = Map<string, Verb & { reply: Script }>;

/** The built-in verbs as the game has changed them, and then its own. */
export function declareVerbs({ verbs = {} }: WorldSpec, problems: Problems): Verbs {
  const declared: Verbs = new Map();
  const own = isRecord(verbs) ? verbs : Object.fromEntries(verbs.map((id) => [id, {}]));
  for (const [id, given] of problems.declared({ ...BUILT_IN_VERBS, ...own }, "defineWorld.verbs")) {
    const where = `defineWorld.verbs.${id}`;
    const builtIn = Object.hasOwn(BUILT_IN_VERBS, id) ? BUILT_IN_VERBS[id] : undefined;
    if (!builtIn && TAKEN_BY_ENGINE.includes(id)) {
      const what = `"${id}" has a meaning of its own, and cannot be a verb.`;
      problems.error("clashing-id", where, what, "Rename the verb.");
      continue;
    }
    const spec = { ...builtIn, ...problems.fields<VerbSpec>(given, VERB_FIELDS, where) };
    const { label = capitalised(id), walk = true, reply = "Nothing happens." } = spec;
    declared.set(id, { id, label, walk, reply });
  }
  return declared;
}
