import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { markTemplateAsYaml } from "./language";
import { explainMissingProgram, findProgram } from "./program";

// These are the language ids of the documents that cfnfmt serves. Other extensions assign "cloudformation" and
// "yaml-cloudformation" to templates.
const languages = ["yaml", "cloudformation", "yaml-cloudformation"];

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("cfnfmt");
  // Each restart waits for the previous restart, so that two servers never run at once. lastRestart is undefined until
  // the server is first started.
  let lastRestart: Promise<void> | undefined;
  const restart = (): Promise<void> =>
    (lastRestart = (lastRestart ?? Promise.resolve())
      .then(deactivate)
      .then(() => start(output, context.extensionPath))
      .catch((error: unknown) => {
        output.appendLine(String(error));
      }));
  const restartIfStarted = async (): Promise<void> => {
    if (lastRestart !== undefined) {
      await restart();
    }
  };
  // Opening any plain text file activates the extension, because the file might be a template. The server is started
  // only when a document has one of the supported languages.
  const handleDocument = async (document: vscode.TextDocument): Promise<void> => {
    await markTemplateAsYaml(document);
    if (lastRestart === undefined && languages.includes(document.languageId)) {
      await restart();
    }
  };

  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("cfnfmt.restart", restart),
    vscode.workspace.onDidOpenTextDocument(handleDocument),
    vscode.workspace.onDidSaveTextDocument(handleDocument),
    vscode.workspace.onDidGrantWorkspaceTrust(restartIfStarted),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("cfnfmt.path")) {
        await restartIfStarted();
      }
    }),
  );
  await Promise.all(vscode.workspace.textDocuments.map(handleDocument));
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  if (running?.isRunning()) {
    await running.dispose();
  }
}

async function start(outputChannel: vscode.OutputChannel, extensionPath: string): Promise<void> {
  const setting = vscode.workspace.getConfiguration("cfnfmt").get<string>("path", "").trim();
  const command = await findProgram(setting, extensionPath);
  if (command === undefined) {
    void explainMissingProgram(setting);
    return;
  }
  const documentSelector = languages.flatMap((language) =>
    ["file", "untitled"].map((scheme) => ({ language, scheme })),
  );
  client = new LanguageClient("cfnfmt", { command, args: ["-lsp"] }, { documentSelector, outputChannel });
  await client.start();
}
