import {
  checkDoor,
  checkedInput,
  checkOneOf,
  type Door,
  type DoorApp,
  type InputArguments,
  type InputOf,
  type InputSchema,
} from "./door.ts";
import { recordsOf } from "./records.ts";

/** A view of a running game. It only reads. */
export type Source<Schema extends InputSchema = InputSchema, Value = unknown, App = DoorApp> = Door<Schema> & {
  /** When `watch` reads it again: on every frame, after a commit, or after the graph has moved. */
  readonly changes: "frame" | "commit" | "edge";
  read(app: App, input: InputOf<Schema>): Value;
};

export function defineSource<const Schema extends InputSchema, Value, App = DoorApp>(
  source: Source<Schema, Value, App>,
): Source<Schema, Value, App> {
  checkDoor(source);
  checkOneOf(`${source.id}'s "changes"`, source.changes, ["frame", "commit", "edge"]);
  return Object.freeze({ ...source, input: Object.freeze({ ...source.input }) });
}

export function read<Schema extends InputSchema, Value, App extends DoorApp>(
  app: App,
  source: Source<Schema, Value, NoInfer<App>>,
  ...[input]: InputArguments<NoInfer<Schema>>
): Value {
  recordsOf(app);
  return source.read(app, checkedInput(source, input));
}

/** Reads a source on the next frame, and on each frame that follows a change. Returns how to stop. */
export function watch<Schema extends InputSchema, Value, App extends DoorApp>(
  app: App,
  source: Source<Schema, Value, NoInfer<App>>,
  input: InputArguments<NoInfer<Schema>>[0],
  listener: (value: Value) => void,
): () => void {
  const [checked, records] = [checkedInput(source, input), recordsOf(app)];
  let seen: unknown;
  let stopped = false;
  const stop = app.time.onFrame("signals", ({ frame }) => {
    // The gate can open for an effect's answer, with no edge.
    const edge = (): string => `${records.steps} ${app.flow.gate.state().open}`;
    const stamp = source.changes === "frame" ? frame : source.changes === "edge" ? edge() : app.model.store.current();
    if (stopped || stamp === seen) return;
    seen = stamp;
    listener(source.read(app, checked));
  });
  return () => {
    stopped = true;
    stop();
  };
}
