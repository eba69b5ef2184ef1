import * as path from "node:path";
import * as vscode from "vscode";
import which from "which";

/** Returns the absolute path of the program that the setting names, if it exists. */
export async function findProgram(setting: string): Promise<string | undefined> {
  if (path.isAbsolute(setting)) {
    return executable(setting);
  }
  if (path.basename(setting) !== setting) {
    const folder = vscode.workspace.workspaceFolders?.[0];
    return folder && vscode.workspace.isTrusted ? executable(path.join(folder.uri.fsPath, setting)) : undefined;
  }
  // A search by name would try the working directory too, on Windows or with "." on PATH.
  for (const folder of (process.env.PATH ?? "").split(path.delimiter)) {
    const found = path.isAbsolute(folder) && (await executable(path.join(folder, setting)));
    if (found) {
      return found;
    }
  }
  return undefined;
}

async function executable(file: string): Promise<string | undefined> {
  return (await which(file, { nothrow: true })) ?? undefined;
}

export async function explainMissingProgram(setting: string): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    `The program "${setting}" was not found. In a clone of cfnfmt, run "go install ./cmd/cfnfmt". ` +
      "Then put Go's bin folder on PATH, or set cfnfmt.path.",
    "Open Settings",
    "Try Again",
  );
  if (choice === "Open Settings") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "cfnfmt.path");
  } else if (choice === "Try Again") {
    await vscode.commands.executeCommand("cfnfmt.restart");
  }
}
