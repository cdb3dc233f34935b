import { basename, resolve } from "node:path";

/** The scripts and wasm that every start needs, by file name. A page asks for `first`, a backend, `rest` and `last`, in turn. */
export type StartOrder = {
  /** The largest script, which is the engine, then Pixi, and then the game. */
  readonly first: readonly string[];
  /** By what the browser draws with. */
  readonly backends: Readonly<Record<"webgl" | "webgpu", readonly string[]>>;
  readonly rest: readonly string[];
  /** What the first frame can do without. */
  readonly last: readonly string[];
  /** The module that has `warmUp`, and then Pixi's extensions, which it has to wait for. Empty if nothing is drawn. */
  readonly device: readonly string[];
  /** Modules that do their work without the engine, and so can be run as they arrive. */
  readonly ahead: readonly string[];
};

// These load on demand so that a headless game is spared them, and a game with a screen then always asks for them.
const DEVICE = [/renderer\/pixi\/device\.ts$/, /effects\/pixi\/extensions\.ts$/];
const AHEAD = [/ui\/yoga\.ts$/, /fonts\/urls\.ts$/];
const WITH_THE_ENGINE = [/renderer\/pixi\/screen\.ts$/, /effects\/pixi\/painter\.ts$/];
const LAST = [/access\/reader\.ts$/];

/** All that a start asks for, where the browser draws with WebGL. */
export const neededAtStart = ({ first, backends, rest, last }: StartOrder): string[] => [
  ...first,
  ...backends.webgl,
  ...rest,
  ...last,
];

export function startOrder({ outputs }: Bun.BuildMetafile, entry: string): StartOrder {
  const chunks = new Map(Object.entries(outputs).map(([path, output]) => [basename(path), output]));
  const chunksOf = (...modules: RegExp[]): string[] =>
    modules.flatMap((module) =>
      [...chunks].flatMap(([name, { entryPoint }]) =>
        entryPoint && module.test(resolve(entryPoint).replaceAll("\\", "/")) ? name : [],
      ),
    );
  function withImports(starts: readonly string[]): string[] {
    const names = new Set(starts);
    for (const name of names) {
      for (const { path, kind } of chunks.get(name)?.imports ?? [])
        if (kind === "import-statement") names.add(basename(path));
    }
    return [...names];
  }
  const largestFirst = (names: readonly string[]): string[] =>
    names.toSorted((a, b) => (chunks.get(b)?.bytes ?? 0) - (chunks.get(a)?.bytes ?? 0));

  const [device, ahead] = [chunksOf(...DEVICE), chunksOf(...AHEAD)];
  const [webgl, webgpu] = [withImports(chunksOf(/pixi\/webgl\.ts$/)), withImports(chunksOf(/pixi\/webgpu\.ts$/))];
  const pixi = [...withImports(device), ...webgl.filter((name) => webgpu.includes(name))];
  const game = largestFirst(withImports([entry]));
  const first = new Set([...game.slice(0, 1), ...largestFirst(pixi), ...game]);
  const besides = (names: readonly string[]): string[] => largestFirst(names.filter((name) => !first.has(name)));
  const wasm = [...chunks.keys()].filter((name) => ahead.length > 0 && /^yoga-.*\.wasm$/.test(name));
  return {
    first: [...first],
    backends: { webgl: besides(webgl), webgpu: besides(webgpu) },
    rest: [...wasm, ...besides(withImports([...ahead, ...chunksOf(...WITH_THE_ENGINE)]))],
    last: chunksOf(...LAST),
    device,
    ahead,
  };
}
