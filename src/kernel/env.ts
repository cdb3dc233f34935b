import { didYouMean, InkgateError } from "./errors.ts";

export type EnvConfig = { values: Readonly<Record<string, string | undefined>> };

/** What the host says of where the game runs, such as which store it was built for. An empty text counts as none. */
export type Env = {
  get(name: string): string | undefined;
  has(name: string): boolean;
  require(name: string): string;
};

export function createEnv({ values }: EnvConfig): Env {
  const known = new Map(Object.entries(values).filter(([, value]) => value));
  return Object.freeze({
    get: (name: string) => known.get(name),
    has: (name: string) => known.has(name),
    require(name: string) {
      const value = known.get(name);
      if (value !== undefined) return value;
      throw new InkgateError(
        `The environment has no "${name}".`,
        `${didYouMean(name, known.keys())}Give it in pluginConfigs.env.values.`,
      );
    },
  });
}
