import type { Step } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import type { Scope } from "./site.ts";

/** The steps that each kind of site refuses, and why. */
const LIMITS: readonly {
  applies(scope: Scope): boolean;
  refuses(kind: Step["kind"]): boolean;
  what: string;
  fix: string;
}[] = [
  {
    applies: ({ lane }) => lane !== undefined,
    refuses: (kind) =>
      ["go", "back", "talk", "dialogue", "topic", "end", "flow", "run", "stop", "parallel"].includes(kind),
    what: "in a parallel step",
    fix: "Put it before or after the parallel step.",
  },
  {
    applies: ({ background }) => background !== undefined,
    refuses: (kind) => ["go", "back", "talk", "dialogue", "flow", "run", "parallel"].includes(kind),
    what: "in a background timer",
    fix: "Give the timer background: false, or set a variable that a trigger tests.",
  },
  {
    applies: ({ reply }) => reply === true,
    refuses: (kind) => !["line", "staging", "when", "ladder", "random", "stop"].includes(kind),
    what: "in a default reply, which changes nothing",
    fix: "Use a handler, or one of the scene's intercepts.",
  },
];

/** Whether a step can stand here. If not, that is reported. */
export function canStand({ problems }: Compilation, { kind }: Step, scope: Scope): boolean {
  const limit = LIMITS.find(({ applies, refuses }) => applies(scope) && refuses(kind));
  if (limit) problems.error("misplaced-step", scope.where, `${kind}() cannot stand ${limit.what}.`, limit.fix);
  return !limit;
}

/** `go` inside `leave` would start a second trip in the middle of the first. */
export function checkLeaves({ scenes, deeds, problems }: Compilation): void {
  const fix = "Put it in the other scene's enter, or use an exit's needs and else.";
  for (const id of scenes.keys()) {
    const leave = `${id}.leave`;
    const reached = new Set([leave]);
    for (const root of reached) {
      const { travels, runs = [] } = deeds.get(root) ?? {};
      for (const script of runs) reached.add(script);
      const what = `go() cannot run inside ${root === leave ? "leave" : leave}.`;
      if (travels !== undefined) problems.error("misplaced-step", travels, what, fix);
    }
  }
}
