import type { Ui } from "../plugins/screen/ui/index.ts";

export { Fragment, jsx, jsx as jsxs } from "../plugins/screen/ui/index.ts";

export declare namespace JSX {
  type Element = Ui.Element;
  type ElementType = Ui.Element["tag"];
  type IntrinsicElements = Ui.Tags;
  type IntrinsicAttributes = { readonly key?: string | number | undefined };
  type ElementChildrenAttribute = { children: unknown };
}
