export {
  type Command,
  commands,
  connect,
  controlRefused,
  type Doors,
  defineCommand,
  type Ran,
  type Reading,
  run,
  type SourceInput,
  type SourceKey,
} from "../doors/index.ts";
