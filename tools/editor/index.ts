export { LARGEST_DROP_MB } from "./protocol.ts";
export { createEditorSite, EDITOR_PATH } from "./server/editor-site.ts";
export { GUARD_HEADERS, refusal } from "./server/guard.ts";
