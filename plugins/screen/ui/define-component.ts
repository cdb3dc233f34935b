import { InkgateError, type Json } from "../../../src/kernel/index.ts";
import type { Flow } from "../../logic/flow/index.ts";
import { jsx } from "./jsx.ts";
import type { AnyProps, Element } from "./props.ts";
import type { Component, ComponentSpec, PopupOptions, PropsArguments } from "./types.ts";

export type PopupPayload = { readonly component: string; readonly props: Json; readonly over?: string };

/** A part of a screen, to use as a JSX tag. It can keep local state and, with `outcomes`, be a popup. */
export function defineComponent<Props = Record<never, never>, Local extends object = Record<never, never>>(
  name: string,
  spec: ComponentSpec<Props, Local>,
): Component<Props> {
  if (typeof spec?.view !== "function") {
    throw new InkgateError(
      `The component "${name}" has no view.`,
      "Call defineComponent(name, { view: (props) => … }).",
    );
  }
  const make = (props: Props): Element => jsx(component, props as AnyProps);
  const component = Object.assign(make, { id: name, spec }) as Component<Props>;
  return component;
}

/** The effect that shows a component and opens the gate for its outcomes. It resolves with `{ intent, payload }`. */
export function popup<Props>(
  { id, spec }: Component<Props>,
  ...[props, options]: PropsArguments<Props, [options: PopupOptions]>
): Flow.Descriptor {
  const answers = Object.keys(spec.outcomes ?? {});
  if (answers.length === 0) {
    throw new InkgateError(`The component "${id}" cannot be a popup: nothing could close it.`, "Give it outcomes.");
  }
  const over = typeof options?.over === "function" ? options.over.id : options?.over;
  const payload: PopupPayload = { component: id, props: (props ?? {}) as Json, ...(over !== undefined && { over }) };
  return { kind: "popup", payload, answers };
}
