import { InkgateError, type Log } from "../../../src/kernel/index.ts";
import type { Descriptor, FxContext, FxHandler, Mode, Recall } from "./types.ts";

/** The handlers of effects, one for each kind. */
export class Effects {
  recalled: Recall | undefined;
  readonly #handlers = new Map<string, { handler: FxHandler; runInFast: boolean }>();
  readonly #stopped = new AbortController();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  handle(kind: string, handler: FxHandler, { runInFast = false }: { runInFast?: boolean } = {}): () => void {
    if (this.#handlers.has(kind)) {
      throw new InkgateError(
        `The effect "${kind}" has a handler already.`,
        "Remove that one first, or rename the kind.",
      );
    }
    const entry = { handler, runInFast };
    this.#handlers.set(kind, entry);
    return () => void (this.#handlers.get(kind) === entry && this.#handlers.delete(kind));
  }

  handlerOf(kind: string, mode: Mode): FxHandler | undefined {
    const entry = this.#handlers.get(kind);
    return entry && (mode === "live" || entry.runInFast) ? entry.handler : undefined;
  }

  /** Runs an effect whose failure is only logged. It gives a promise only if the handler does. */
  attempt(descriptor: Descriptor, ctx: FxContext): Promise<unknown> | undefined {
    const failed = (error: unknown): void => this.passOver(descriptor, error);
    try {
      const result = this.handlerOf(descriptor.kind, ctx.mode)?.(descriptor, ctx);
      return result instanceof Promise ? result.catch((error) => ctx.signal.aborted || failed(error)) : undefined;
    } catch (error) {
      failed(error);
      return undefined;
    }
  }

  /** Starts an effect that nothing awaits. */
  dispatch(descriptor: Descriptor, mode: Mode): void {
    this.attempt(descriptor, { mode, signal: this.#stopped.signal });
  }

  stop(): void {
    this.#stopped.abort();
  }

  passOver({ kind }: Descriptor, error: unknown): void {
    this.#log.error("flow: an effect failed and was passed over", { kind, error });
  }
}
