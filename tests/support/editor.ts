import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect } from "vitest";

const WAIT_MS = 60_000;

export const soon = (read) => expect.poll(read, { timeout: WAIT_MS });

/**
 * The editor of a project in a browser, with the ways in which tests drive it.
 * A refused edit is a 422, and a server that has stopped refuses connections.
 */
export async function editorOf(
  browser,
  project,
  { width = 1280, server, allow = /status of 422|ERR_CONNECTION_REFUSED/ } = {},
) {
  const page = await browser.visit((server ?? (await project.dev())).editor, {
    viewport: { width, height: 720 },
    allow,
  });
  page.setDefaultTimeout(WAIT_MS);
  const asking = new Set();
  page.on("request", (request) => /\/editor\/api\/(?!check|prove|chart)/.test(request.url()) && asking.add(request));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => asking.delete(request));
  const wholeFrame = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  /** Waits until the page has the server's answers to what it has asked, and has measured what they changed. */
  async function settled() {
    for (let quiet = 0; quiet < 2; quiet = asking.size > 0 ? 0 : quiet + 1) await wholeFrame();
  }
  await page.getByRole("tabpanel").waitFor();
  const frame = () => page.frames()[1];
  const read = (key, input) =>
    frame().evaluate(([key, input]) => globalThis.inkgate?.doors?.read(key, input), [key, input]);
  /** Where a point of the scene is on the page, in the Scene panel. */
  async function drawn([x, y]) {
    await settled();
    return page.locator(".drawing").evaluate(
      (group, point) => {
        const { x, y } = DOMPoint.fromPoint(point).matrixTransform(group.getScreenCTM());
        return [x, y];
      },
      { x, y },
    );
  }
  return {
    project,
    page,
    frame,
    read,
    drawn,
    button: (name) => page.getByRole("button", { name, exact: typeof name === "string" }),
    tab: (name) => page.getByRole("tab", { name }).click(),
    settled,
    told: (text) => page.getByRole("status").filter({ hasText: text }).waitFor(),
    play: (...moves) => frame().evaluate((moves) => inkgate.doors.run("play", { moves }), moves),
    played: async () => (await read("played"))?.map(({ text }) => text),
    shape: async (key) => (await read("scene"))?.shapes.find((shape) => shape.key === key)?.value,
    /** Drops files on the page, as from a file manager. */
    drop: (files) =>
      page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        Object.entries(files).map(([name, bytes]) => [name, bytes.toString("base64")]),
      ),
    async drag(from, to, meanwhile) {
      await page.mouse.move(...(await drawn(from)));
      await page.mouse.down();
      await page.mouse.move(...(await drawn(to)), { steps: 2 });
      await meanwhile?.();
      await page.mouse.up();
    },
  };
}

/** A project with its dev server, and the editor's calls to that. */
export async function callsOf(project, args = []) {
  const { url, editor } = await project.dev(["--port", "0", ...args]);
  const call = (name, body = {}, { headers, method = "POST" } = {}) =>
    new Promise((resolve, reject) => {
      const options = { method, agent: false, headers: { "content-type": "application/json", ...headers } };
      request(`${url}editor/api/${name}`, options, async (response) => {
        const text = (await response.toArray()).join("");
        resolve({ status: response.statusCode, ...(text.startsWith("{") && JSON.parse(text)) });
      })
        .on("error", reject)
        .end(method === "GET" ? undefined : typeof body === "string" ? body : JSON.stringify(body));
    });
  const version = async (scene = "quay") => (await call("source", { scene, paths: [] })).version;
  return { ...project, url, editor, call, version };
}

/** Every file and folder of a project, with the files' bytes. */
export function contentsOf(folder, inner = "") {
  const entries = readdirSync(join(folder, inner), { withFileTypes: true }).filter(
    ({ name }) => name !== "node_modules",
  );
  return Object.assign(
    {},
    ...entries.map((entry) => {
      const path = join(inner, entry.name);
      return entry.isDirectory()
        ? { [path]: null, ...contentsOf(folder, path) }
        : { [path]: readFileSync(join(folder, path), "latin1") };
    }),
  );
}
