/** @jsxImportSource preact */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Linked } from "./links.tsx";
import { type Editor, textOf } from "./session.ts";

export type Prompt = { readonly key: number; readonly title: string; readonly body: VNode; close(): void };

export function Dialog({ title, body, close }: Omit<Prompt, "key">): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input:not([type=file]), select, .primary")?.focus();
    return () => queueMicrotask(() => before?.focus());
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={close}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div class="bar">
        <h2 class="title grow">{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={close}>
          ✕
        </button>
      </div>
      {body}
    </dialog>
  );
}

type FormProps = {
  action: string;
  submit(value: (name: string) => string): Promise<unknown>;
  children: ComponentChildren;
};

/** A dialog's fields. What the server refuses is shown beside them, and what was typed stays. */
export function Form({ action, submit, children }: FormProps): VNode {
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: string }>({});
  return (
    <form
      class="form"
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        setState({ busy: true });
        submit((name) =>
          String(data.get(name) ?? "")
            .trim()
            .normalize(),
        ).catch((error: unknown) => setState({ problem: textOf(error) }));
      }}
    >
      {children}
      {problem && (
        <p class="card bad" role="alert">
          <Linked text={problem} />
        </p>
      )}
      <div class="actions">
        <button type="submit" class="primary" disabled={busy === true}>
          {action}
        </button>
      </div>
    </form>
  );
}

export function Row({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** Asks a question. It gives true for `yes`, false for `no`, and nothing if the maker leaves. */
export function decide(
  { prompt }: Editor,
  title: string,
  text: string,
  yes: string,
  no: string,
): Promise<boolean | undefined> {
  return prompt<boolean>(title, (close) => (
    <div class="form">
      <p>{text}</p>
      <div class="actions">
        <button type="button" onClick={() => close(false)}>
          {no}
        </button>
        <button type="button" class="primary" onClick={() => close(true)}>
          {yes}
        </button>
      </div>
    </div>
  ));
}
