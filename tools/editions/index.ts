// What the dev server tells its pages, and how they listen. This runs in the browser.
import type { Content } from "../page/index.ts";

/** What the server tells each page, on connecting and after each edit. */
export type Edition =
  | {
      readonly type: "game";
      /** The module with the maker's code. */
      readonly url: string;
      /** It differs with any change to the maker's code, also to a comment, which the editor has to show. */
      readonly codeVersion: string;
      readonly content: Content;
      readonly assetKeys: readonly string[];
      /** It rises with each change to an asset or a translation. */
      readonly contentVersion: number;
      readonly warnings: readonly string[];
    }
  | { readonly type: "error"; readonly text: string };

const RETRY_MS = 700;

/** Hears each edition for as long as the page lives. While the server is away, it keeps trying. */
export function followEditions(onEdition: (edition: Edition) => void, onLost: () => void, lost = false): void {
  const socket = new WebSocket(`ws://${location.host}/editions`);
  let told = lost;
  socket.onopen = () => {
    told = false;
  };
  socket.onmessage = ({ data }) => onEdition(JSON.parse(data));
  socket.onclose = () => {
    if (!told) onLost();
    setTimeout(() => followEditions(onEdition, onLost, true), RETRY_MS);
  };
}

export const LOST = "Start it again, and this page goes on by itself.";
