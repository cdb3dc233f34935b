export { type I18n, i18nPlugin, tr } from "../../plugins/i18n/index.ts";
export { type ScreenPlugin, screen } from "../../plugins/screen.ts";
export { defineTextStyles, label, literal, Text, type TextTypes, textPlugin } from "../../plugins/text/index.ts";
export {
  Box,
  createElement,
  defineComponent,
  defineStyle,
  defineTokens,
  Fragment,
  LocalWrite,
  popup,
  resolve,
  type Ui,
  uiPlugin,
} from "../../plugins/ui/index.ts";
