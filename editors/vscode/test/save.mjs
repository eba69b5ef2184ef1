// Installs cfnfmt.vsix in code-server, and drives it with Chromium.
// Usage: node test/save.mjs [SCREENSHOT.png]. Needs go, code-server and chromium on PATH,
// and Node.js 22 or later, without which code-server runs no extension.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import which from "which";

const extension = path.join(import.meta.dirname, "..");
const repository = path.join(extension, "../..");
const home = fs.mkdtempSync(path.join(os.tmpdir(), "cfnfmt-vscode-"));
const inHome = (...names) => path.join(home, ...names);

function write(file, content, options) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, options);
}

function setProgram(program) {
  write(inHome("data/Machine/settings.json"), JSON.stringify({ "cfnfmt.path": program }));
}

function writeSettings() {
  const settings = {
    "[yaml]": { "editor.defaultFormatter": "cfnfmt.cfnfmt", "editor.formatOnSave": true },
    "files.autoSave": "off",
    "editor.minimap.enabled": false,
    "security.workspace.trust.startupPrompt": "never",
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": true,
    "extensions.autoCheckUpdates": false,
  };
  write(inHome("data/User/settings.json"), JSON.stringify(settings));
}

async function until(what, condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 300, `timed out waiting until ${what}`);
    await sleep(100);
  }
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /listening on (http:\S+)/.exec(line);
    if (address) return address[1];
  }
  throw new Error("code-server did not start");
}

const template = inHome("stacks/orders.yaml");
const sample = path.join(repository, "testdata/sample.yaml");
execFileSync("go", ["build", "-o", inHome("bin/cfnfmt"), "./cmd/cfnfmt"], { cwd: repository });
const formatted = execFileSync(inHome("bin/cfnfmt"), [sample], { encoding: "utf8" });
write(template, fs.readFileSync(sample));
writeSettings();
setProgram("cfnfmt-missing");
// The workspace stays untrusted, so its own choice of program must not run.
write(inHome("stacks/own"), `#!/bin/sh\ntouch ${inHome("ran")}\n`, { mode: 0o755 });
write(inHome("stacks/.vscode/settings.json"), JSON.stringify({ "cfnfmt.path": inHome("stacks/own") }));

const folders = ["--config", inHome("config.yaml"), "--user-data-dir", inHome("data"), "--extensions-dir", inHome("extensions")];
// VSCODE_CLI keeps this PATH, which a login shell would replace. An empty gallery keeps the server offline.
const env = { ...process.env, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}", PATH: inHome("bin") + path.delimiter + process.env.PATH };
execFileSync("code-server", [...folders, "--install-extension", path.join(extension, "cfnfmt.vsix")], { env });
const server = spawn(
  "code-server",
  [...folders, "--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", inHome("stacks")],
  { env, stdio: ["ignore", "pipe", "inherit"] },
);
let browser;
try {
  const address = await addressOf(server);
  server.stdout.resume();
  browser = await chromium.launch({ executablePath: which.sync("chromium"), args: ["--disable-quic"] });
  const page = await browser.newPage({ viewport: { width: 1100, height: 640 } });
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(address);
  await page.getByRole("treeitem", { name: "orders.yaml" }).dblclick();

  await page.locator(".notification-toast", { hasText: "go install ./cmd/cfnfmt" }).waitFor();
  console.log("ok: a missing program is explained");

  setProgram("cfnfmt");
  await page.locator(".squiggly-error").waitFor();
  await page.locator(".squiggly-warning").waitFor();
  console.log("ok: diagnostics appear once the setting is right");
  if (process.argv[2]) {
    await page.locator(".notification-toast").getByRole("button", { name: "Clear Notification" }).click();
    await page.keyboard.press("Control+B");
    await page.keyboard.press("Control+Shift+M");
    await page.getByText("quote-wildcard").first().waitFor();
    await sleep(1000);
    await page.screenshot({ path: process.argv[2] });
  }

  await page.locator(".view-lines").first().click();
  await page.keyboard.press("Control+S");
  await until("the file is formatted", () => fs.readFileSync(template, "utf8") === formatted);
  console.log("ok: saving writes the command's output");

  await page.keyboard.press("Control+Z");
  await page.locator(".squiggly-error").waitFor();
  console.log("ok: one undo takes the formatting back");

  assert.ok(!fs.existsSync(inHome("ran")));
  console.log("ok: an untrusted workspace cannot choose the program");
} finally {
  await browser?.close();
  server.kill();
  await once(server, "exit");
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
