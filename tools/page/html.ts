import { IS_NEW_ENOUGH, OLDEST_BROWSERS } from "./browsers.ts";
import { earlyWords, type Translations } from "./early-words.ts";

export const BACKGROUND = "#14121a";

export type PageParts = {
  readonly title: string;
  readonly icon?: string | undefined;
  /** Markup for the head, which runs before `script`. */
  readonly head: string;
  /** The URL of the module that starts the game. It may export `started`, a promise of that. */
  readonly script: string;
  /** The translations, for what the page says before the game runs. */
  readonly locales?: Translations;
};

/** Data as it can stand inside a script element. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

const STYLE = `html,body{margin:0;height:100%;overflow:hidden;background:#000}
#loading{position:fixed;top:0;left:0;right:0;bottom:0;z-index:10;display:grid;place-content:center;justify-items:center;gap:1.2em;padding:1em;
background:${BACKGROUND};color:#ece6da;font:16px/1.4 system-ui,sans-serif;text-align:center}
#loading h1{margin:0;font:400 clamp(20px,5vw,40px)/1.2 Georgia,serif}
#loading p{margin:0;max-width:36em;white-space:pre-wrap}
#loading progress{appearance:none;width:min(60vw,280px);height:4px;border:0;background:#38333f}
#loading ::-webkit-progress-bar{background:#38333f}
#loading ::-webkit-progress-value{background:#e0b35a}
#loading ::-moz-progress-bar{background:#e0b35a}`;

/** In ES5, for any browser. It translates the loading screen, and turns away a browser that is too old. */
function guardScript(locales: Translations = new Map()): string {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  return `var inkgatePage = (function (all) {
  var tag = ((/[?&]lang=([\\w-]+)/.exec(location.search) || [])[1] || navigator.language || "").toLowerCase();
  var words = all[tag] || all[tag.split("-")[0]] || all[""], bar = document.querySelector("#loading progress");
  bar.setAttribute("aria-label", words.loading);
  if (words.title) document.title = document.querySelector("#loading h1").textContent = words.title;
  return { playable: ${IS_NEW_ENOUGH}, say: function (message, more) {
    bar.style.display = "none";
    document.querySelector("#loading p").textContent = words[message] + "\\n\\n" + more;
  } };
})(${scriptJson(earlyWords(locales))});
if (!inkgatePage.playable) inkgatePage.say("oldBrowser", "Chrome ${chrome}, Edge ${chrome}, Firefox ${firefox}, Safari ${safari}, iOS ${safari}");`;
}

/** The page of a game, in `dev` and in a build: a loading screen, which `startGame` takes away. */
export function pageHtml({ title, icon = "data:,", head, script, locales }: PageParts): string {
  const name = Bun.escapeHTML(title);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">
<title>${name}</title>
<link rel="icon" href="${icon}">
<style>${STYLE}</style>
${head}
</head>
<body>
<div id="loading"><h1>${name}</h1><progress value="0" aria-label="Loading"></progress><p role="alert"></p>
<noscript>This game needs JavaScript.</noscript></div>
<script>${guardScript(locales)}</script>
<script type="module">if (inkgatePage.playable) window.pageLoaded = import(${scriptJson(script)}).then((code) => code.started).catch((error) => {
  inkgatePage.say("failed", location.protocol === "file:"
    ? "This game has to be served over HTTP. A browser does not run it from a file."
    : error.message);
  throw error;
});</script>
</body>
</html>
`;
}
