import type { Compilation } from "../compile/compilation.ts";
import { type Problem, problem } from "../compile/problems.ts";
import { isStep, stepMisfit } from "../vocabulary/shapes.ts";
import type { Script, Step } from "../vocabulary/steps.ts";

/** Where the player is after a script, or the cycle that every way leads into. Nothing when that depends on play. */
type Fate = { readonly scene: string | undefined; readonly cycle?: readonly string[] } | undefined;
type Topics = ReadonlyMap<string, { name: string; script: Script; topics: Topics }>;
/** The script that is being followed, and what is known while it runs. */
type Run = { readonly name: string; readonly scene: string | undefined; readonly topics: Topics };

/** A chain of scripts that nests deeper than this is not followed to its end. */
const DEEPEST = 600;
const NO_TOPICS: Topics = new Map();

/** Scripts that start each other for ever, whichever way their conditions fall. */
export function endlessScripts({ game, scenes, dialogues }: Compilation): Problem[] {
  const scripts = new Map(Object.entries(game.spec.scripts ?? {}));
  const known = new Map<string, Fate>();
  const trail = new Map<string, string>();
  let depth = 0;

  function enter(script: Script | undefined, run: Run): Fate {
    const key = `${run.name} ${run.scene}`;
    if (trail.has(key)) {
      const names = [...trail.values()].slice([...trail.keys()].indexOf(key));
      return { scene: run.scene, cycle: [...names, run.name] };
    }
    if (known.has(key)) return known.get(key);
    trail.set(key, run.name);
    const fate = follow(script ?? [], run);
    trail.delete(key);
    known.set(key, fate);
    return fate;
  }

  function follow(script: Script, run: Run): Fate {
    if (depth > DEEPEST) return undefined;
    let fate: Fate = { scene: run.scene };
    depth++;
    if (isStep(script)) fate = stepMisfit(script) ? undefined : followStep(script, run);
    else if (Array.isArray(script)) {
      for (const part of script) if (fate && !fate.cycle) fate = follow(part, { ...run, scene: fate.scene });
    }
    depth--;
    return fate;
  }

  function either(options: readonly Script[], run: Run): Fate {
    const [first, ...others] = options.map((option) => follow(option, run));
    const alike = (fate: Fate): boolean =>
      first?.cycle ? !!fate?.cycle : !!fate && !fate.cycle && fate.scene === first?.scene;
    return others.every(alike) ? first : undefined;
  }

  function travel(from: string | undefined, to: string): Fate {
    if (from === to) return { scene: to };
    // From an unknown scene the player may be there already, and a `leave` may open a talk or end the game.
    if (from === undefined || scenes.get(from)?.closeUp || scenes.get(to)?.closeUp) return undefined;
    const left = enter(scenes.get(from)?.spec.leave, { name: `${from}.leave`, scene: undefined, topics: NO_TOPICS });
    return left && enter(scenes.get(to)?.spec.enter, { name: `${to}.enter`, scene: to, topics: NO_TOPICS });
  }

  function followStep(step: Step, run: Run): Fate {
    const { scene } = run;
    switch (step.kind) {
      case "go":
        return travel(scene, step.scene);
      case "run":
        return enter(scripts.get(step.script), { name: `scripts.${step.script}`, scene, topics: NO_TOPICS });
      case "shared":
      case "meanwhile":
        return follow(step.script, run);
      case "when":
        return either([step.script, step.otherwise], run);
      case "ladder":
      case "random":
        return either(step.options, run);
      case "dialogue": {
        const topics = new Map(run.topics);
        const entries = Object.entries(step.topics);
        for (const [id, script] of entries) topics.set(id, { name: `${run.name}.${id}`, script, topics });
        return followStep({ kind: "topic", topic: entries[0]?.[0] ?? "" }, { ...run, topics });
      }
      case "topic": {
        const topic = run.topics.get(step.topic);
        const fate = topic && enter(topic.script, { name: topic.name, scene, topics: topic.topics });
        return fate?.cycle ? fate : undefined;
      }
      case "moveTo":
        return game.heroes.some(({ id }) => id === step.who) ? undefined : { scene };
      default:
        return ["talk", "flow", "end", "stop", "back", "type", "playAs", "knot"].includes(step.kind)
          ? undefined
          : { scene };
    }
  }

  const topics = NO_TOPICS;
  const fates = [
    ...[...scenes.values()].map(({ id, spec }) => enter(spec.enter, { name: `${id}.enter`, scene: id, topics })),
    ...[...scripts].map(([id, script]) => enter(script, { name: `scripts.${id}`, scene: undefined, topics })),
    ...dialogues.map(({ step, site }) => follow(step, { name: site.where, scene: undefined, topics })),
  ];
  const cycles = fates.flatMap((fate) => (fate?.cycle ? [fate.cycle] : []));
  const distinct = new Map(cycles.map((cycle) => [[...new Set(cycle)].sort().join(), cycle]));
  const fix = "Put a condition on one of those steps, so that the player gets a turn.";
  return [...distinct.values()].map((cycle) =>
    problem("endless-script", "error", cycle[0] ?? "", `this script always loops: ${cycle.join(" → ")}.`, fix),
  );
}
