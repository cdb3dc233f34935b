/** The oldest browsers that play a game. A test holds the built code to them, by MDN's tables. */
export const OLDEST_BROWSERS = { chrome: 120, firefox: 125, safari: 17.4 } as const;

/** True in those and in no older one: each name is what one of them gained last. In ES5, for any browser to run. */
export const IS_NEW_ENOUGH =
  "!!(window.URL && URL.canParse && window.Intl && Intl.Segmenter && window.AbortSignal && AbortSignal.any)";
