export { type I18n, i18nPlugin, tr } from "../../plugins/i18n/index.ts";
