// biome-ignore-all lint/suspicious/noTsIgnore: the errors come only in a project that lacks these packages.
// A project that has Inkgate as source checks this file with its own compiler, and may well lack them.

// @ts-ignore
export type { Browser, BrowserContextOptions, ConsoleMessage, Page } from "playwright-core";

// @ts-ignore
export const loadPlaywright = (): Promise<typeof import("playwright-core")> => import("playwright-core");
// @ts-ignore
export const loadPngjs = (): Promise<typeof import("pngjs")> => import("pngjs");
// @ts-ignore
export const loadPixelmatch = (): Promise<typeof import("pixelmatch")> => import("pixelmatch");
