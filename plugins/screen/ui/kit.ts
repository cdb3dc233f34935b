import type { Flow } from "../../logic/flow/index.ts";
import { type I18n, tr } from "../i18n/index.ts";
import { defineTextStyles, label, type TextTypes } from "../text/index.ts";
import type { World } from "../world/index.ts";
import { defineComponent, popup } from "./define-component.ts";
import { defineStyle, defineTokens, type Style } from "./style.ts";

type StyleKey<Types> = Types extends { textStyles: infer Key extends string } ? Key : string;

export type InterfaceKit<Types extends Flow.GameTypes> = {
  tr: I18n.Tr<Types["strings"]>;
  label(options: TextTypes.LabelOptions<StyleKey<Types>>): World.ComponentValue[];
  defineTextStyles(styles: TextTypes.TextStyles<StyleKey<Types>, Types["assets"]>): TextTypes.TextStyles;
  defineComponent: typeof defineComponent;
  defineStyle(style: Style<Types["assets"]>): Style;
  defineTokens: typeof defineTokens;
  popup: typeof popup;
};

/** The helpers of strings, text and screens, typed by a game's keys. */
export function interfaceKit<Types extends Flow.GameTypes>(): InterfaceKit<Types> {
  return { tr, label, defineTextStyles, defineComponent, defineStyle, defineTokens, popup } as InterfaceKit<Types>;
}
