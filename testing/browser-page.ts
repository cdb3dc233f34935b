import type { Browser, BrowserContextOptions, ConsoleMessage, Page } from "./optional-peers.ts";

export type PageOptions = BrowserContextOptions & {
  /** Errors that are expected, and so are not kept. */
  allow?: RegExp | undefined;
  /** A script that runs before the page's own. */
  before?: string | undefined;
};
/** `errors` holds what the page threw, what it logged as an error, and what the GPU refused. */
export type WatchedPage = { readonly page: Page; readonly errors: string[] };

const GPU_COMPLAINT = /GL_INVALID|WebGL: INVALID|Invalid [A-Z]\w+|WGSL/;

/** Opens a page in a context of its own, and waits for its entry to finish, top-level `await` included. */
export async function openWatchedPage(browser: Browser, url: string, options: PageOptions = {}): Promise<WatchedPage> {
  const { allow, before, ...context } = options;
  const page = await browser.newPage({ viewport: { width: 320, height: 180 }, ...context });
  const errors: string[] = [];
  const keep = (text: string): void => void (allow?.test(text) || errors.push(text));
  page.on("pageerror", (error: Error) => keep(error.stack ?? error.message));
  page.on("console", (message: ConsoleMessage) => {
    const text = message.text();
    if (message.type() === "error" || (message.type() === "warning" && GPU_COMPLAINT.test(text))) keep(text);
  });
  try {
    if (before) await page.addInitScript(before);
    await page.goto(url);
    // Playwright's own evaluation counts as a user's gesture, which would unlock sound. This one does not.
    const session = await page.context().newCDPSession(page);
    const expression = "Promise.resolve(window.pageLoaded).then(() => {})";
    const { exceptionDetails: failure } = await session.send("Runtime.evaluate", { expression, awaitPromise: true });
    if (failure) throw new Error(`The page failed to start: ${failure.exception?.description ?? failure.text}`);
  } catch (error) {
    await page.close();
    throw error;
  }
  return { page, errors };
}
