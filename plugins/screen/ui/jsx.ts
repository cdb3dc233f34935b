import type { AnyProps, Child, Element } from "./props.ts";

export function jsx(tag: Element["tag"], props: AnyProps, key: string | number | undefined = props.key): Element {
  return { tag, key: key === undefined ? undefined : String(key), props };
}

/** What compilers call in place of `jsx` for an element whose `key` comes after a spread. */
export function createElement(tag: Element["tag"], props: AnyProps | null, ...children: Child[]): Element {
  return jsx(tag, children.length > 0 ? { ...props, children } : { ...props });
}

export function Fragment({ children }: { readonly children?: Child }): Child {
  return children;
}
