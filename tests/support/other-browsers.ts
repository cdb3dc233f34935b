import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { launchChromium } from "../../testing/browser-launch.ts";
import { folderOf, run } from "./project.ts";

// Each of these opens a real browser until the test ends, and gives as much of Playwright's page as a built game's
// test needs: `goto`, `evaluate` and `mouse.click`. Firefox and WebKit draw only on a screen, and play only to a speaker.

const PATIENCE = 240_000;
export const eventually = (probe) => vi.waitFor(probe, { timeout: PATIENCE, interval: 250 });

/** Starts a program in a group of its own, all of which ends with the test. */
async function start(program, args, env) {
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn").catch((cause) => {
    throw new Error(`${program} is not installed. .ci/run lists the packages.`, { cause });
  });
  const ended = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
  });
  child.stdout.resume();
  return child;
}

/** The environment of a new home, with a screen and a speaker that lead nowhere. */
async function desktop() {
  const home = folderOf();
  const folders = ["HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"];
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", ...Object.fromEntries(folders.map((name) => [name, home])) };
  const screen = await start("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"], env);
  const [display] = await once(screen.stdout, "data");
  const modules = ["-L", "module-null-sink", "-L", "module-native-protocol-unix"];
  await start("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules], env);
  await eventually(async () => {
    if ((await run("pactl", ["info"], home, env)).code !== 0) throw new Error("PulseAudio has not started.");
  });
  // Otherwise the browsers would start a bus that outlives them.
  const bus = await start("dbus-daemon", ["--session", "--nofork", "--print-address"], env);
  const [address] = await once(bus.stdout, "data");
  return {
    ...env,
    DBUS_SESSION_BUS_ADDRESS: `${address}`.trim(),
    DISPLAY: `:${`${display}`.trim()}`,
    LIBGL_ALWAYS_SOFTWARE: "1",
    NO_AT_BRIDGE: "1",
  };
}

async function chromium() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close(), PATIENCE);
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  page.setDefaultTimeout(PATIENCE);
  return page;
}

const OFF = [
  "app.update.enabled",
  "app.normandy.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "browser.region.update.enabled",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "dom.push.connection.enabled",
  "extensions.update.enabled",
  "media.gmp-manager.updateEnabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "toolkit.telemetry.enabled",
];

async function firefox() {
  const env = { ...(await desktop()), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.INKGATE_FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: { width: 640, height: 480 },
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
    env,
    extraPrefsFirefox: {
      ...Object.fromEntries(OFF.map((name) => [name, false])),
      "network.dns.disabled": true,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "webgl.force-enabled": true,
    },
  });
  onTestFinished(() => browser.close(), PATIENCE);
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  return page;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const [env, port] = [await desktop(), await freePort()];
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    ...env,
    GST_REGISTRY: join(env.HOME, "gst"),
  });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("/status"));
  const timeouts = { script: PATIENCE, pageLoad: PATIENCE };
  const capabilities = { alwaysMatch: { timeouts, "webkitgtk:browserOptions": { args: ["--automation"] } } };
  const session = `/session/${(await send("/session", { capabilities })).sessionId}`;
  onTestFinished(() => send(session, undefined, "DELETE"), PATIENCE);
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, given = null) =>
      send(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [given] }),
    mouse: {
      click(x, y) {
        const moves = [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: moves }] });
      },
    },
  };
}

export const BROWSERS = { chromium, firefox, webkit };
