import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import which from "which";

/**
 * Returns the absolute path of the cfnfmt program, or undefined if it is not found. `setting` is the value of
 * cfnfmt.path. If the setting is empty, the program bundled with the extension is tried first, and then PATH.
 */
export async function findProgram(setting: string, extensionPath: string): Promise<string | undefined> {
  if (setting !== "") {
    return findByPathOrName(expandHome(setting));
  }
  // The bundled program is in a folder named after its platform. If the extension's package was built for a different
  // platform, the folder does not exist and PATH is searched instead.
  const bundled = path.join(extensionPath, "bin", `${process.platform}-${process.arch}`, "cfnfmt");
  return (await findExecutable(bundled)) ?? findByPathOrName("cfnfmt");
}

function expandHome(setting: string): string {
  const startsAtHome = setting.startsWith("~/") || setting.startsWith(`~${path.sep}`);
  return startsAtHome ? path.join(os.homedir(), setting.slice(1)) : setting;
}

/**
 * Finds a program by an absolute path, by a path relative to the first workspace folder, or by its name on PATH. A
 * relative path works only in a trusted workspace, because it runs a program that the workspace supplies.
 */
async function findByPathOrName(setting: string): Promise<string | undefined> {
  if (path.isAbsolute(setting)) {
    return findExecutable(setting);
  }
  if (path.basename(setting) !== setting) {
    const folder = vscode.workspace.workspaceFolders?.[0];
    return folder && vscode.workspace.isTrusted ? findExecutable(path.join(folder.uri.fsPath, setting)) : undefined;
  }
  // Only the absolute folders on PATH are searched. Passing the name to `which` would also search the working
  // directory, on Windows or if "." is on PATH, and could run a program from an untrusted workspace.
  for (const folder of (process.env.PATH ?? "").split(path.delimiter)) {
    const found = path.isAbsolute(folder) && (await findExecutable(path.join(folder, setting)));
    if (found) {
      return found;
    }
  }
  return undefined;
}

async function findExecutable(file: string): Promise<string | undefined> {
  return (await which(file, { nothrow: true })) ?? undefined;
}

export async function explainMissingProgram(setting: string): Promise<void> {
  const message =
    setting === ""
      ? "cfnfmt was not found. Install the extension's package for this platform, put cfnfmt on PATH, or set cfnfmt.path."
      : `The program "${setting}" was not found. Correct cfnfmt.path, or clear it to use the default.`;
  const choice = await vscode.window.showErrorMessage(message, "Open Settings", "Try Again");
  if (choice === "Open Settings") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "cfnfmt.path");
  } else if (choice === "Try Again") {
    await vscode.commands.executeCommand("cfnfmt.restart");
  }
}
