import { hexHash } from "../../kernel/index.ts";
import type { Line } from "../rules/cues.ts";
import type { FlowRules, TimerRules } from "../rules/program.ts";
import type { Write } from "../rules/writes.ts";
import type { Choice, Step } from "../vocabulary/steps.ts";
import { Conditions } from "./conditions.ts";
import type { Declarations } from "./declarations.ts";
import { FlowBuilder } from "./flow-builder.ts";
import type { Problem, Problems } from "./problems.ts";
import type { Scope, Site } from "./site.ts";
import type { SurveyedScene } from "./survey.ts";

/** Where a script leaves its scene, which some callers must not, and the named scripts that it runs. */
type Deeds = {
  travels?: string;
  /** How many steps of it travel, and whether one is the `back()` of a close-up. */
  trips: number;
  closes?: true;
  /** Whether a `moveTo` in it takes a hero somewhere. */
  movesHero?: true;
  readonly runs: Set<string>;
};

/** What the parts of the compiler share, and what they note for `check`. */
export class Compilation {
  readonly game: Declarations;
  readonly problems: Problems;
  readonly conditions: Conditions;
  readonly flows = new Map<string, FlowBuilder>();
  readonly sources = new Map<string, string>();
  readonly lines = new Map<string, Line>();
  readonly scenes = new Map<string, SurveyedScene>();
  /** For each name that a script can use for a place, the scenes that have it and its key in their `spots`. */
  readonly spotNames = new Map<string, Map<string, string>>();
  readonly timers = new Map<string, TimerRules & { start: readonly Write[] }>();
  readonly handWritten = new Map<string, FlowRules>();
  /** The ways into scenes that scripts ask for, by the id of their flow. */
  readonly trips = new Map<string, { scene: string; spot: string | undefined }>();
  /** Scenes that `back` can be used in. With `true`, any. */
  backFrom: Set<string> | true = new Set();
  maxScore = 0;

  /** What is probably not meant in the story. */
  readonly storyWarnings: Problem[] = [];
  readonly varsSet = new Set<string>();
  /** Each name of a place that a cue has. It is `ofView` if the cue looks for it in the scene on show, and not in that of `who`. */
  readonly placesUsed: { name: string; who: string | undefined; ofView: boolean; scope: Scope }[] = [];
  readonly soundsPlayed: [where: string, key: string][] = [];
  readonly spoken: [where: string, line: Line][] = [];
  readonly talks: { where: string; choices: readonly [id: string, choice: Choice][] }[] = [];
  /** The timers that run from the start, or that a script starts. */
  readonly timersStarted = new Set<string>();
  readonly itemsGiven = new Set<string>();
  /** From a scene, or from anywhere, a hero can be taken to these scenes. */
  readonly leadsTo = new Map<string | undefined, Set<string>>();
  readonly deeds = new Map<string, Deeds>();
  /** Each dialogue, and how many options each `random` step has. */
  readonly dialogues: { step: Step; site: Site }[] = [];
  readonly draws = new Map<string, number>();
  /** The roots of the scripts of `meanwhile` steps. */
  readonly cutaways: string[] = [];
  /** What gives each question its choices, once every test has been read. */
  readonly questions: (() => void)[] = [];
  readonly #keys = new Set<string>();

  constructor(game: Declarations) {
    this.game = game;
    this.problems = game.problems;
    this.conditions = new Conditions(game);
  }

  flow(id: string, where: string): FlowBuilder {
    const flow = new FlowBuilder(id);
    const other = this.sources.get(id);
    // A second talk under one owner has been reported with a better fix.
    if (other !== undefined && !this.#keys.has(`talk ${id}`)) {
      const what = `two parts of the game have the path "${id.replace("@", "")}".`;
      this.problems.error("clashing-id", where, what, "Rename the scene that this path starts with.");
    }
    this.flows.set(id, flow);
    this.sources.set(id, where);
    return flow;
  }

  line(line: Omit<Line, "id">): Line {
    const known = {
      ...line,
      id: `${line.owner}:${hexHash(line.who === undefined ? line.text : `${line.who}\n${line.text}`)}`,
    };
    if (!this.lines.has(known.id)) this.lines.set(known.id, known);
    return known;
  }

  /** The key that a ladder, talk, draw or award is saved under: its owner's path, and its `.id()` if it has one. */
  claim(kind: string, owner: string, name: string | undefined, where: string): string {
    if (name !== undefined) this.problems.checkId(name, where);
    const key = name === undefined ? owner : `${owner}#${name}`;
    if (this.#keys.has(`${kind} ${key}`)) {
      const what =
        name === undefined ? `a second ${kind} stands under "${owner}".` : `two ${kind}s here have the id "${name}".`;
      this.problems.error("clashing-id", where, what, `Give it a name of its own: ${kind}(…).id("second").`);
    }
    this.#keys.add(`${kind} ${key}`);
    return key;
  }

  claimed(kind: string, key: string): boolean {
    return this.#keys.has(`${kind} ${key}`);
  }

  noteTrip(from: string | undefined, to: string): void {
    this.leadsTo.set(from, (this.leadsTo.get(from) ?? new Set<string>()).add(to));
  }

  /** Notes a step that takes the player elsewhere. */
  noteTravel({ root, where }: Scope): Deeds {
    const deeds = this.deedsOf(root);
    deeds.travels ??= where;
    deeds.trips++;
    return deeds;
  }

  deedsOf(root: string): Deeds {
    const deeds = this.deeds.get(root) ?? { trips: 0, runs: new Set<string>() };
    this.deeds.set(root, deeds);
    return deeds;
  }
}
