// Starts the system's Firefox and WebKit through their WebDriver servers.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

// Under a driver, Firefox already leaves out updates, telemetry and Safe Browsing.
const QUIET_FIREFOX = {
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
};

/** The first of `names` that is on the PATH. */
const find = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

// Given both paths, Selenium downloads nothing.
async function startFirefox([browser, server]) {
  const options = new firefox.Options().setBinary(browser).addArguments("-headless");
  for (const [name, value] of Object.entries(QUIET_FIREFOX)) options.setPreference(name, value);
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(server).build());
}

// WebKit's own small browser has no background services, and no headless mode.
async function startWebKit([server]) {
  const port = await findFreePort();
  const service = new remote.DriverService(server, {
    port,
    loopback: true,
    args: [`--port=${port}`],
  });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, {}, () => service.kill());
}

/** A browser has either `start`, which gives a WebDriver, or `skip`, which says what it lacks. */
function browser(name, needs, start) {
  const programs = needs.map((names) => find(...names));
  const missing = needs.find((_, index) => !programs[index]);
  return missing
    ? { name, skip: `${missing[0]} is not on the PATH` }
    : { name, start: () => start(programs) };
}

export const browsers = [
  browser("Firefox", [["firefox", "firefox-esr"], ["geckodriver"]], startFirefox),
  browser("WebKit", [["WebKitWebDriver"]], startWebKit),
];
