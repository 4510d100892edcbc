// WebKitGTK, which has Safari's engine and is not Safari, on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";

import { findProgram, until } from "./phone.js";

/** In milliseconds. */
const TIME_TO_QUIT = 10_000;

export const hasWebKit = ["Xvfb", "WebKitWebDriver"].every((name) => findProgram(name));

/** @returns {Promise<number>} */
async function findFreePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (holder.address());
  await once(holder.close(), "close");
  return port;
}

/**
 * It is closed when the test ends.
 * @param {import("node:test").TestContext} test
 * @returns {Promise<import("selenium-webdriver").WebDriver>}
 */
export async function launchWebKit(test) {
  /** @type {(() => unknown)[]} */
  const closers = [];
  test.after(async () => {
    for (const close of closers.reverse()) await close();
  });

  // It picks a free display, and prints its number.
  const screen = spawn("Xvfb", ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
  closers.push(() => screen.kill());
  const [number] = await once(screen.stdout, "data");

  const port = await findFreePort();
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: "x11" };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  closers.push(() => server.kill());
  const address = `http://127.0.0.1:${port}`;
  await until("WebKit's driver answers", () => fetch(`${address}/status`).catch(() => false));

  // An alert fails the next command, and so the test.
  const capabilities = { browserName: "MiniBrowser", unhandledPromptBehavior: "dismiss and notify" };
  const builder = new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities);
  const driver = await builder.build();
  // A browser that has hung never answers, and goes when its screen does.
  closers.push(() => Promise.race([driver.quit().catch(() => undefined), sleep(TIME_TO_QUIT, null, { ref: false })]));
  return driver;
}
