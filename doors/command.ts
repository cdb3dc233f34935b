import { InkgateError, type Json } from "../src/kernel/index.ts";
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

declare global {
  /** Only `true` makes a dev build. */
  var __MOKU_GAME_DEV__: boolean | undefined;
}

/** Something to do to a running game, in a dev build. */
export type Command<Schema extends InputSchema = InputSchema, Value = unknown, App = DoorApp> = Door<Schema> & {
  /** A `cheat` or `raw` command taints the session, and is journaled. */
  readonly effect: "read" | "route" | "cosmetic" | "cheat" | "raw";
  run(app: App, input: InputOf<Schema>): Value | Promise<Value>;
};

export type Ran<Value = unknown> = {
  readonly value: Value;
  readonly state: { readonly path: string; readonly frame: number; readonly tainted: boolean };
};

export function controlRefused(): Error {
  const fix = "Define __MOKU_GAME_DEV__ as true in the dev build, or set it on globalThis.";
  return new InkgateError("[game] Control commands run in dev builds only.", fix);
}

function checkDev(): void {
  if (typeof __MOKU_GAME_DEV__ === "undefined" || __MOKU_GAME_DEV__ !== true) throw controlRefused();
}

export function defineCommand<const Schema extends InputSchema, Value, App = DoorApp>(
  command: Command<Schema, Value, App>,
): Command<Schema, Value, App> {
  checkDoor(command);
  checkOneOf(`${command.id}'s "effect"`, command.effect, ["read", "route", "cosmetic", "cheat", "raw"]);
  return Object.freeze({
    ...command,
    input: Object.freeze({ ...command.input }),
    run(app: App, input: InputOf<Schema>): Value | Promise<Value> {
      checkDev();
      return command.run(app, input);
    },
  });
}

export async function run<Schema extends InputSchema, Value, App extends DoorApp>(
  app: App,
  command: Command<Schema, Value, NoInfer<App>>,
  ...[given]: InputArguments<NoInfer<Schema>>
): Promise<Ran<Value>> {
  checkDev();
  const input = checkedInput(command, given);
  const { cheats } = recordsOf(app);
  const before = app.model.store.current();
  const taints = command.effect === "cheat" || command.effect === "raw";
  const cheat = { id: command.id, input: input as Json, frame: app.time.snapshot().frame };
  if (taints) cheats.push(cheat);
  try {
    const value = await command.run(app, input);
    app.time.wake();
    return {
      value,
      state: { path: app.flow.state().path, frame: app.time.snapshot().frame, tainted: cheats.length > 0 },
    };
  } catch (error) {
    // A cheat that was refused before it changed anything has not happened.
    if (taints && app.model.store.current() === before) cheats.splice(cheats.indexOf(cheat), 1);
    throw error;
  }
}
