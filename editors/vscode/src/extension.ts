import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { explainMissingProgram, findProgram } from "./program";

// Other extensions give templates the last two ids.
const languages = ["yaml", "cloudformation", "yaml-cloudformation"];

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("cfnfmt");
  // Restarts wait for each other, so that two servers never run.
  let restarts = Promise.resolve();
  const restart = (): Promise<void> =>
    (restarts = restarts
      .then(deactivate)
      .then(() => start(output))
      .catch((error: unknown) => {
        output.appendLine(String(error));
      }));

  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("cfnfmt.restart", restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("cfnfmt.path")) {
        await restart();
      }
    }),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  if (running?.isRunning()) {
    await running.dispose();
  }
}

async function start(outputChannel: vscode.OutputChannel): Promise<void> {
  const setting = vscode.workspace.getConfiguration("cfnfmt").get<string>("path", "").trim() || "cfnfmt";
  const command = await findProgram(setting);
  if (command === undefined) {
    void explainMissingProgram(setting);
    return;
  }
  const documentSelector = languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
  client = new LanguageClient("cfnfmt", { command, args: ["-lsp"] }, { documentSelector, outputChannel });
  await client.start();
}
