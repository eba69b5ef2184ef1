// This is an end-to-end test of the extension. It builds the extension's package for this platform, installs it in
// code-server (VS Code in a browser) with no cfnfmt on PATH, and operates the editor through Chromium.
//
// Usage: npm run e2e [-- SCREENSHOT.png]
//
// To retake the manual's screenshot, pass ../../docs/vscode.png.
//
// It needs go, code-server and chromium on PATH. It also needs Node.js 22 or later, because code-server runs no
// extensions on older versions.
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

const repository = path.join(import.meta.dirname, "../../..");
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

function serverLogs() {
  const logs = fs.globSync(inHome("data/logs/**/remoteexthost.log"));
  return logs.map((log) => fs.readFileSync(log, "utf8")).join("");
}

async function until(what, condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 300, `timed out waiting until ${what}`);
    await sleep(100);
  }
}

/**
 * Writes a script that creates a marker file and then runs cfnfmt. Returns a function that reports whether the script
 * has run.
 */
function writeWrapper(file) {
  write(file, `#!/bin/sh\n: > "$0.ran"\nexec "${inHome("reference")}" "$@"\n`, { mode: 0o755 });
  return () => fs.existsSync(`${file}.ran`);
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
const go = (...args) => execFileSync("go", args, { cwd: repository, encoding: "utf8" }).trim();
go("build", "-o", inHome("reference"), "./cmd/cfnfmt");
const platform = go("env", "GOOS", "GOARCH").replace("\n", "/");
const vsix = go("run", "./cmd/internal/release", "-version=v9.9.9", "-kinds=vscode", `-platforms=${platform}`, "-o", inHome("dist"));
const formatted = execFileSync(inHome("reference"), [sample], { encoding: "utf8" });
const otherTemplates = ["queue.template", "topic.CFN"];
for (const name of ["orders.yaml", ...otherTemplates]) {
  write(inHome("stacks", name), fs.readFileSync(sample));
}
const filesThatAreNotYaml = {
  "nginx.conf.template": "server { listen '${PORT}'; }\n",
  "json.template": '{\n"AWSTemplateFormatVersion": "2010-09-09"\n}\n',
};
for (const [name, content] of Object.entries(filesThatAreNotYaml)) {
  write(inHome("stacks", name), content);
}
writeSettings();
setProgram("cfnfmt-missing");
// The workspace's settings name a program inside the workspace. The workspace is never trusted, so that program must
// not run.
write(inHome("stacks/own"), `#!/bin/sh\ntouch ${inHome("ran")}\n`, { mode: 0o755 });
write(inHome("stacks/.vscode/settings.json"), JSON.stringify({ "cfnfmt.path": inHome("stacks/own") }));

const folders = ["--config", inHome("config.yaml"), "--user-data-dir", inHome("data"), "--extensions-dir", inHome("extensions")];
const searchPath = process.env.PATH.split(path.delimiter).filter((folder) => !fs.existsSync(path.join(folder, "cfnfmt")));
// VSCODE_CLI stops the server from replacing this PATH with the PATH of a login shell. An empty EXTENSIONS_GALLERY
// stops it from contacting the extension marketplace.
const env = { ...process.env, VSCODE_CLI: "1", EXTENSIONS_GALLERY: "{}", HOME: home, PATH: [inHome("bin"), ...searchPath].join(path.delimiter) };
assert.equal(which.sync("cfnfmt", { path: env.PATH, nothrow: true }), null);
execFileSync("code-server", [...folders, "--install-extension", vsix], { env });
const server = spawn(
  "code-server",
  [...folders, "--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check", inHome("stacks")],
  { env, detached: true, stdio: ["ignore", "pipe", "inherit"] },
);
// code-server may be a wrapper script that does not forward signals, so the signal goes to its whole process group.
const stopServer = () => process.kill(-server.pid);
process.once("exit", stopServer);
let browser;
try {
  const address = await addressOf(server);
  server.stdout.resume();
  browser = await chromium.launch({ executablePath: which.sync("chromium"), args: ["--disable-quic"] });
  const page = await browser.newPage({ viewport: { width: 1100, height: 640 } });
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(address);
  const open = async (name) => {
    await page.getByRole("treeitem", { name }).dblclick();
    await page.locator(`.monaco-editor[data-uri$="/${name}"]`).waitFor();
  };
  const language = async () => (await page.locator('[id="status.editor.mode"]').innerText()).trim();
  const missingProgram = page.locator(".notification-toast", { hasText: '"cfnfmt-missing" was not found' });

  await open("nginx.conf.template");
  await until("the extension is active", () => serverLogs().includes("_doActivateExtension cfnfmt.cfnfmt"));
  await sleep(2000);
  assert.equal(await missingProgram.count(), 0);
  console.log("ok: plain text starts no server");
  await page.getByRole("tab", { name: "nginx.conf.template" }).click({ button: "middle" });

  await open("orders.yaml");
  await missingProgram.waitFor();
  console.log("ok: a missing program is explained");

  setProgram(undefined);
  await page.locator(".squiggly-error").waitFor();
  await page.locator(".squiggly-warning").waitFor();
  console.log("ok: without the setting, the program inside gives diagnostics");
  if (process.argv[2]) {
    await page.locator(".notification-toast").getByRole("button", { name: "Clear Notification" }).click();
    await page.keyboard.press("Control+B");
    await page.keyboard.press("Control+Shift+M");
    await page.getByText("quote-wildcard").first().waitFor();
    await sleep(1000);
    await page.screenshot({ path: process.argv[2] });
    await page.keyboard.press("Control+B");
  }

  await page.locator(".view-lines").first().click();
  await page.keyboard.press("Control+S");
  await until("the file is formatted", () => fs.readFileSync(template, "utf8") === formatted);
  console.log("ok: saving writes the command's output");

  await page.keyboard.press("Control+Z");
  await page.locator(".squiggly-error").waitFor();
  console.log("ok: one undo takes the formatting back");

  for (const name of otherTemplates) {
    await open(name);
    await until(`${name} is YAML`, async () => (await language()) === "YAML");
    await page.locator(".squiggly-error").waitFor();
    await page.keyboard.press("Control+S");
    await until(`${name} is formatted`, () => fs.readFileSync(inHome("stacks", name), "utf8") === formatted);
    console.log(`ok: saving formats ${name}`);
  }

  for (const name of Object.keys(filesThatAreNotYaml)) {
    await open(name);
    await sleep(2000);
    assert.equal(await language(), "Plain Text");
    console.log(`ok: ${name} keeps its language`);
  }

  const overrideRan = writeWrapper(inHome("tools/cfnfmt"));
  setProgram("~/tools/cfnfmt");
  await until("the program below ~ runs", overrideRan);
  console.log("ok: the setting overrides the program inside, and ~ is expanded");

  const fallbackRan = writeWrapper(inHome("bin/cfnfmt"));
  const installed = fs.readdirSync(inHome("extensions")).find((name) => name.startsWith("cfnfmt."));
  fs.rmSync(inHome("extensions", installed, "bin"), { recursive: true });
  setProgram(undefined);
  await until("the program on PATH runs", fallbackRan);
  console.log("ok: a package without the program looks on PATH");

  assert.ok(!fs.existsSync(inHome("ran")));
  console.log("ok: an untrusted workspace cannot choose the program");
} finally {
  await browser?.close();
  process.off("exit", stopServer);
  stopServer();
  await once(server, "close");
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
