export { type Command, controlRefused, defineCommand, type Ran, run } from "./doors/command.ts";
export { commands } from "./doors/commands.ts";
export { connect, type Doors, type Reading, type SourceInput, type SourceKey } from "./doors/connect.ts";
