import { type Command, type Ran, run } from "./command.ts";
import { commands } from "./commands.ts";
import { type DoorApp, type InputArguments, known } from "./door.ts";
import { recordsOf } from "./records.ts";
import { read, type Source, watch } from "./source.ts";
import { sources } from "./sources.ts";

type Sources = typeof sources;
type Commands = typeof commands;
export type SourceKey = keyof Sources;
export type SourceInput<Key extends SourceKey> = InputArguments<Sources[Key]["input"]>;
export type Reading<Key extends SourceKey> = ReturnType<Sources[Key]["read"]>;

/** Both doors of one app, by the keys of the catalogues. It is all that the editor gets of a game. */
export type Doors = {
  read<Key extends SourceKey>(key: Key, ...input: SourceInput<Key>): Reading<Key>;
  watch<Key extends SourceKey>(
    key: Key,
    input: SourceInput<Key>[0],
    listener: (value: Reading<Key>) => void,
  ): () => void;
  run<Key extends keyof Commands>(
    key: Key,
    ...input: InputArguments<Commands[Key]["input"]>
  ): Promise<Ran<Awaited<ReturnType<Commands[Key]["run"]>>>>;
};

export function connect(app: DoorApp): Doors {
  const [readable, runnable] = [new Map(Object.entries(sources)), new Map(Object.entries(commands))];
  const source = (key: string): Source => known("source", key, readable, "See sources.") as Source;
  const command = (key: string): Command => known("command", key, runnable, "See commands.") as Command;
  recordsOf(app);
  return {
    read: (key, ...[input]) => read(app, source(key), input as never) as never,
    watch: (key, input, listener) => watch(app, source(key), input as never, listener as never),
    run: async (key, ...[input]) => (await run(app, command(key), input as never)) as never,
  };
}
