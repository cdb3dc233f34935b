type Hook = (payload: never) => unknown;

export type Bus = {
  emit(name: string, payload?: unknown): void;
  on(name: string, hook: Hook): () => void;
  listens(name: string): boolean;
};

/** Hooks run in order inside `emit`. One that fails is reported, and the rest still run. */
export function createBus(onError: (error: unknown) => void): Bus {
  const hooks = new Map<string, readonly { hook: Hook }[]>();
  return {
    emit(name, payload) {
      const list = hooks.get(name);
      if (!list) return;
      for (const { hook } of list) {
        try {
          const result = hook(payload as never);
          if (result instanceof Promise) result.catch(onError);
        } catch (error) {
          onError(error);
        }
      }
    },
    on(name, hook) {
      const entry = { hook };
      hooks.set(name, [...(hooks.get(name) ?? []), entry]);
      return () => {
        const rest = hooks.get(name)?.filter((other) => other !== entry) ?? [];
        if (rest.length > 0) hooks.set(name, rest);
        else hooks.delete(name);
      };
    },
    listens: (name) => hooks.has(name),
  };
}
