import type { Value } from "../../adventure/index.ts";
import type { Model } from "../model/model.ts";
import type { Clause, Rule } from "../model/rules.ts";
import { CONTROL, type State, type Variable } from "../model/variables.ts";
import type { Solver } from "../search/solver.ts";

function variableAt({ byIndex }: Model, x: number): Variable {
  return byIndex[x - 1] as Variable;
}

/** The scene that the player is in. */
export function sceneOf(model: Model, state: State): string {
  const x = 1 + model.heroAt(state[CONTROL] as number);
  return variableAt(model, x).values[state[x] as number] as string;
}

/** Whether a rule moves the story on, as walking, switching and handing over do not. */
export function isStep(model: Model, { clauses, ending, action }: Rule): boolean {
  if (model.controls[action.control]?.kind === "meeting") return false;
  return (
    ending !== undefined ||
    clauses.some(
      ({ x, writes }) =>
        writes && x >= model.steering && !/^(spot|from|visits|behind|opener):/.test(variableAt(model, x).fact.id),
    )
  );
}

/** A rule's move as a route would spell it. A timer's firing is a wait. */
export function moveWords({ action }: Rule): string {
  return action.text ?? (action.timer === undefined ? "the start of the game" : `wait for ${action.timer}`);
}

/** What a variable stands for: `where ida is`, `the variable tide`. */
export function subjectOf(model: Model, x: number): string {
  const { fact } = variableAt(model, x);
  if (fact.group === "cast" || fact.group === "items") return `where ${fact.id} is`;
  return fact.group === "vars" ? `the variable ${fact.id}` : fact.id.replace(":", " ");
}

/** That a fact has a value, in the maker's terms. */
export function statement({ program }: Model, { fact }: Variable, value: Value): string {
  if (fact.group === "items") {
    const item = `the ${program.items.get(fact.id)?.name}`;
    if (value === null) return `${item} is gone`;
    return program.cast.has(value as string) ? `${value} has ${item}` : `${item} lies in ${value}`;
  }
  if (fact.group === "cast") return value === null ? `${fact.id} is in no scene` : `${fact.id} is in ${value}`;
  const [kind, id = kind] = fact.group === "vars" ? ["", fact.id] : fact.id.split(":");
  if (kind === "once") return `the choice ${id} is ${value ? "spent" : "open"}`;
  if (kind === "timer") return `the timer ${id} ${value === null ? "has stopped" : "runs"}`;
  if (kind === "follows") return `${id} follows ${value ?? "nobody"}`;
  if (kind === "trigger") return `the trigger ${id} ${value ? "has fired" : "is armed"}`;
  return `${kind === "" || kind === id ? "" : `the ${kind} of `}${id} is ${JSON.stringify(value)}`;
}

function valuesText({ values }: Variable, { from }: Clause): string {
  const texts = from.map((index) => JSON.stringify(values[index]));
  return texts.length > 3 ? `${texts[0]} to ${texts.at(-1)}` : texts.join(" or ");
}

/** What a losing move took away, and which move needed it. */
export function explainLoss(solver: Solver, before: State, lost: State, rule?: Rule): string {
  const { model } = solver;
  const now = (x: number): string =>
    statement(model, variableAt(model, x), variableAt(model, x).values[lost[x] as number] as Value);

  if (model.complete) {
    const { relaxation } = solver;
    relaxation.run(before, { until: solver.wins });
    const goal = relaxation.found;
    const needed = goal ? [...relaxation.supporters(goal.clauses), goal] : [];
    relaxation.run(lost);
    const possible = new Set(
      model.rules.filter((other) => relaxation.fires(other)).map(({ action, ending }) => `${action.text} ${ending}`),
    );
    for (const step of needed.filter(
      ({ action, ending }) => action.text !== undefined && !possible.has(`${action.text} ${ending}`),
    )) {
      if (
        (step.action.text === rule?.action.text && step.where === rule?.where) ||
        (step.action.move?.intent === "give" && model.controlOf(step).kind === "meeting")
      )
        continue;
      // A walk that is cut off says less than the move that it led to, and a follower who stays behind says nothing.
      const { companions, walks } = solver.structure;
      const follows = (x: number): boolean => variableAt(model, x).fact.id.startsWith("follows:");
      const isWalk = walks[step.id] === 1;
      const tells = (x: number): boolean =>
        x < model.steering ? x !== CONTROL && !isWalk : !companions[x] && !(isWalk && follows(x));
      const missing = step.clauses.find((clause) => tells(clause.x) && relaxation.nearest(clause) < 0);
      if (!missing) continue;
      const variable = variableAt(model, missing.x);
      // That a choice is spent says less than what it was needed for.
      if (variable.fact.id.startsWith("once:") && step !== goal) continue;
      const wanted = variable.values[missing.from[0] as number] as Value;
      if (missing.x < model.steering)
        return `${now(missing.x)} and cannot get to ${wanted} any more, which "${moveWords(step)}" needs`;
      if (variable.fact.group === "items") {
        const held = (value: Value | undefined): boolean => model.program.cast.has(value as string);
        const unwanted = held(variable.values[lost[missing.x] as number]) && !held(wanted);
        return `${now(missing.x)}, and "${moveWords(step)}" needs it${unwanted ? " to be elsewhere" : ""}`;
      }
      return `${now(missing.x)}, and "${moveWords(step)}" needs it to be ${valuesText(variable, missing)}`;
    }
  }
  const changes = [...lost.keys()]
    .reverse()
    .filter((x) => x !== CONTROL && lost[x] !== before[x])
    .map(now);
  const menu = model.controlOf(lost);
  if (changes.length === 0 && menu?.kind === "menu")
    return `every way on from ${menu.node.flow.id} loses, or never leaves it`;
  return `${changes.slice(0, 4).join(", ") || "the player has changed"}, and from there no goal can be reached`;
}
