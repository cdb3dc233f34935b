// A fenced block whose first line is a file name comment is written to that file, in a folder of its page's own.
// One that opens with "```ts from=<path>" is an excerpt of that file, which has tests beside it. "// …" marks a gap.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { FENCE, pages, ROOT } from "./support/manual.ts";

const FILE_NAME = /^\s*\/\/ ((?:[\w-]+\/)*[\w.-]+\.(?:tsx?|m?js|json|ink))(?::[^\n]*)?\n/;

const examples = pages.flatMap(({ page, text }) =>
  [...text.matchAll(FENCE)].flatMap(([, , code]) => {
    const name = FILE_NAME.exec(code)?.[1];
    if (!name) return [];
    return {
      path: `${page.replace(/\W/g, "-")}/${name}`,
      code: name.endsWith(".json") ? code.replace(FILE_NAME, "") : code,
    };
  }),
);

describe("the examples", () => {
  // They lie inside the checkout, where "inkgate" resolves.
  let folder;
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, "node_modules", program), ...args], {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "1" },
    });
    return { status, output: stdout + stderr };
  };

  beforeAll(() => {
    mkdirSync(join(ROOT, "scratch"), { recursive: true });
    folder = mkdtempSync(join(ROOT, "scratch", "docs-"));
    const ambient = ["fonts", "src", "plugins", "tools"].map((part) => `../../${part}/**/*.d.ts`);
    const tsconfig = {
      extends: "../../tsconfig.json",
      include: [".", "../../examples/manual", ...ambient],
      exclude: [],
    };
    const vitest = `import { ink } from "inkgate/vite";
      export default { plugins: [ink()], test: { testTimeout: 60_000, maxWorkers: 2 } };`;
    const files = [
      ...examples,
      { path: "tsconfig.json", code: JSON.stringify(tsconfig) },
      { path: "vitest.config.mjs", code: vitest },
    ];
    for (const { path, code } of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), code);
    }
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("each have a file name of their own on their page", () => {
    const paths = examples.map(({ path }) => path);
    expect(paths.filter((path, index) => paths.indexOf(path) !== index)).toEqual([]);
  });

  it("pass the type checker", () => {
    expect(run("typescript/bin/tsc")).toEqual({ status: 0, output: "" });
  });

  it("pass their tests", { timeout: 300_000 }, () => {
    const { status, output } = run("vitest/vitest.mjs", "run");
    const count = examples.filter(({ path }) => /\.test\.\w+$/.test(path)).length;
    expect(status, output).toBe(0);
    expect(output).toContain(`Test Files  ${count} passed`);
  });
});

it("every block of TypeScript is a whole file or an excerpt", () => {
  const untested = pages.flatMap(({ page, text }) =>
    [...text.matchAll(/^```tsx?\n(.*\n)/gm)].filter(([, line]) => !FILE_NAME.test(line)).map(([, line]) => page + line),
  );
  expect(untested).toEqual([]);
});

it("every excerpt is in the file that it names", () => {
  // An excerpt may be wrapped otherwise than its file.
  const bare = (code) => code.replace(/\s+/g, "").replace(/,(?=[)\]}]|$)/g, "");
  const excerpts = pages.flatMap(({ page, text }) =>
    [...text.matchAll(/^```\w+ from=(\S+)\n([\s\S]*?)^```$/gm)].flatMap(([, file, code]) =>
      code.split(/^ *\/\/ …$/m).map((part) => ({ page, file, part })),
    ),
  );
  expect(excerpts.length).toBeGreaterThan(0);
  expect(
    excerpts.filter(({ file, part }) => !bare(readFileSync(join(ROOT, file), "utf8")).includes(bare(part))),
  ).toEqual([]);
});

it("every page can be reached from the manual's contents", () => {
  const contents = pages.find(({ page }) => page === "docs/README.md").text;
  const listed = ({ page }) => page === "docs/README.md" || contents.includes(`(${page.slice("docs/".length)})`);
  expect(pages.filter((page) => page.page.startsWith("docs/") && !listed(page)).map(({ page }) => page)).toEqual([]);
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(text) {
  const headings = [...text.replace(FENCE, "").matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, heading]) =>
    heading
      .replace(/\]\([^)]*\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

it("every relative link leads to a file, and to a heading in it", () => {
  const broken = pages.flatMap(({ page, text }) => {
    const prose = text.replace(FENCE, "").replace(/`[^`\n]*`/g, "");
    const links = [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link).filter((link) => !/^\w+:/.test(link));
    // llms.txt names pages by their bare paths.
    if (page === "llms.txt") links.push(...prose.match(/\bdocs\/[\w/-]+\.md/g));
    const leadsNowhere = (link) => {
      const [file, anchor] = decodeURI(link).split("#");
      const path = file === "" ? join(ROOT, page) : join(ROOT, dirname(page), file);
      return !existsSync(path) || (anchor !== undefined && !anchorsOf(readFileSync(path, "utf8")).includes(anchor));
    };
    return links.filter(leadsNowhere).map((link) => `${page}: ${link}`);
  });
  expect(broken).toEqual([]);
});
