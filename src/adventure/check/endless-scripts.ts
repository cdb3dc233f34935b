import type { Compilation } from "../compile/compilation.ts";
import { MAX_DEPTH } from "../compile/conditions.ts";
import { type Problem, problem } from "../compile/problems.ts";
import type { Script, Step } from "../vocabulary/steps.ts";

/** Where the player is after a script, "open" when that depends on play, or the cycle that every way leads into. */
type Fate = { readonly scene: string | undefined } | "open" | { readonly cycle: readonly string[] };
type Topics = ReadonlyMap<string, { name: string; script: Script; topics: Topics }>;

/** Scripts that start each other for ever, whichever way their conditions fall. */
export function endlessScripts({ game, scenes }: Compilation): Problem[] {
  const known = new Map<string, Fate>();
  const trail: string[] = [];
  const found = new Map<string, Problem>();

  function enter(name: string, script: Script | undefined, scene: string | undefined, topics: Topics): Fate {
    const key = `${name} ${scene}`;
    const at = trail.indexOf(key);
    if (at >= 0) return { cycle: [...trail.slice(at), key].map((entry) => entry.split(" ")[0] ?? "") };
    if (known.has(key) || trail.length > MAX_DEPTH) return known.get(key) ?? "open";
    trail.push(key);
    const fate = follow(script ?? [], scene, topics, name);
    trail.pop();
    known.set(key, fate);
    return fate;
  }

  function follow(script: Script, scene: string | undefined, topics: Topics, name: string): Fate {
    const either = (options: readonly Script[]): Fate => {
      const fates = options.map((option) => follow(option, scene, topics, name));
      const [first = { scene }] = fates;
      const alike = (fate: Fate): boolean =>
        fate !== "open" &&
        first !== "open" &&
        ("cycle" in fate ? "cycle" in first : "scene" in first && fate.scene === first.scene);
      return fates.every(alike) ? first : "open";
    };
    if (Array.isArray(script)) {
      let fate: Fate = { scene };
      for (const part of script) if (fate !== "open" && "scene" in fate) fate = follow(part, fate.scene, topics, name);
      return fate;
    }
    const step = script as Step;
    switch (step?.kind) {
      case "go":
        if (step.scene === scene) return { scene };
        // From an unknown scene the player may be there already, and a `leave` may open a talk or end the game.
        if (scene === undefined || follow(scenes.get(scene)?.spec.leave ?? [], undefined, new Map(), name) === "open")
          return "open";
        return enter(`${step.scene}.enter`, scenes.get(step.scene)?.spec.enter, step.scene, new Map());
      case "run":
        return enter(`scripts.${step.script}`, game.spec.scripts?.[step.script], scene, new Map());
      case "when":
        return either([step.script, step.otherwise]);
      case "ladder":
      case "random":
        return either(step.options);
      case "dialogue": {
        const inner = new Map(topics);
        const entries = Object.entries(step.topics ?? {});
        for (const [id, script] of entries) inner.set(id, { name: `${name}.${id}`, script, topics: inner });
        return follow({ kind: "topic", topic: entries[0]?.[0] ?? "" }, scene, inner, name);
      }
      case "topic": {
        const topic = topics.get(step.topic);
        const fate = topic ? enter(topic.name, topic.script, scene, topic.topics) : "open";
        return fate !== "open" && "cycle" in fate ? fate : "open";
      }
      case "moveTo":
        return game.heroes.some(({ id }) => id === step.who) ? "open" : { scene };
      case "talk":
      case "flow":
      case "end":
      case "stop":
      case "back":
        return "open";
      default:
        return { scene };
    }
  }

  function report(fate: Fate): void {
    if (fate === "open" || !("cycle" in fate)) return;
    const { cycle } = fate;
    const what = `this script always loops: ${cycle.join(" → ")}.`;
    const fix = "Put a condition on one of those steps, so that the player gets a turn.";
    found.set([...new Set(cycle)].sort().join(), problem("endless-script", "error", cycle[0] ?? "", what, fix));
  }
  for (const { id, spec } of scenes.values()) report(enter(`${id}.enter`, spec.enter, id, new Map()));
  for (const [id, script] of Object.entries(game.spec.scripts ?? {}))
    report(enter(`scripts.${id}`, script, undefined, new Map()));
  return [...found.values()];
}
