import type { Step } from "../vocabulary/steps.ts";
import type { Compilation } from "./compilation.ts";
import type { Scope } from "./site.ts";

const TAKING_OVER = ["type", "meanwhile", "playAs", "knot"];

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
      ["go", "back", "talk", "dialogue", "topic", "end", "flow", "run", "stop", "parallel", ...TAKING_OVER].includes(
        kind,
      ),
    what: "in a parallel step",
    fix: "Put it before or after the parallel step.",
  },
  {
    applies: ({ background }) => background !== undefined,
    refuses: (kind) => ["go", "back", "talk", "dialogue", "flow", "run", "parallel", ...TAKING_OVER].includes(kind),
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
  if (limit)
    problems.error(
      "misplaced-step",
      scope.where,
      `${kind === "type" ? "ask" : kind}() cannot stand ${limit.what}.`,
      limit.fix,
    );
  return !limit;
}

/** `go` inside `leave` would start a second trip in the middle of the first, and inside `meanwhile` nobody moves. */
export function checkLeaves({ scenes, deeds, problems, cutaways }: Compilation): void {
  const refuse = (start: string, inside: (root: string) => string, fix: string): void => {
    const reached = new Set([start]);
    for (const root of reached) {
      const { travels, runs = [] } = deeds.get(root) ?? {};
      for (const script of runs) reached.add(script);
      if (travels === undefined) continue;
      problems.error(
        "misplaced-step",
        travels,
        `go() cannot run inside ${inside(root)}.`,
        `${fix} The same holds for back() and playAs().`,
      );
    }
  };
  for (const id of scenes.keys()) {
    const leave = `${id}.leave`;
    refuse(
      leave,
      (root) => (root === leave ? "leave" : leave),
      "Put it in the other scene's enter, or use an exit's needs and else.",
    );
  }
  for (const root of cutaways) refuse(root, () => "meanwhile()", "Put it after the meanwhile step.");
}
