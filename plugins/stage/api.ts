import type { Api } from "./types.ts";

export type StageLife = { api: Api; start(): void; stop(): void };

export function createStage(_ctx: unknown): StageLife {
  const no = (): boolean => false;
  const nothing = (): undefined => undefined;
  const api: Api = {
    reserve: nothing,
    toView: ([x, y]) => ({ x, y }),
    toScene: ({ x, y }) => [x, y],
    targetAt: nothing,
    onClick: () => nothing,
    perform: no,
    walkTo: no,
    hurry: nothing,
    halt: nothing,
    figure: nothing,
    advance: no,
    skip: no,
    configure: nothing,
    setTheme: nothing,
    translate: ({ text }) => text,
    setTranslator: nothing,
    capture: () => null,
    resume: nothing,
  };
  return { api, start: nothing, stop: nothing };
}
