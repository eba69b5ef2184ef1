import * as vscode from "vscode";

// Each document is marked as YAML only once, so that a user can change its language back.
const alreadyMarked = new WeakSet<vscode.TextDocument>();

/**
 * Sets the language of a .template or .cfn file to YAML, so that the user's YAML settings apply to it. Many other tools
 * use the .template extension, so the content must also look like CloudFormation. A file that already has a language
 * other than plain text keeps that language.
 */
export async function markTemplateAsYaml(document: vscode.TextDocument): Promise<void> {
  const needsLanguage = document.languageId === "plaintext" && !alreadyMarked.has(document);
  if (needsLanguage && /\.(template|cfn)$/i.test(document.fileName) && looksLikeTemplate(document.getText())) {
    alreadyMarked.add(document);
    await vscode.languages.setTextDocumentLanguage(document, "yaml");
  }
}

/**
 * Guesses whether text is a CloudFormation template in YAML. The guess only selects the editor's language; the language
 * server makes its own decision about which files to format.
 */
function looksLikeTemplate(text: string): boolean {
  const isJson = /^\s*\{\s*"/.test(text);
  const hasVersion = /^["']?AWSTemplateFormatVersion["']? *:/m.test(text);
  const hasSection = /^["']?(Resources|Transform)["']? *:/m.test(text);
  const hasResourceType = /\w::\w/.test(text);
  return !isJson && (hasVersion || (hasSection && hasResourceType));
}
