// Parses YAML files with the npm package yaml, which follows YAML 1.2.
// Each input line is one file in Base64. Each output line is that file's node tree in JSON, or null if parsing fails.
import { Buffer } from "node:buffer";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { isAlias, isMap, isPair, isScalar, parseAllDocuments } from "yaml";

function describe(node) {
  if (node === null) return { kind: "scalar", tag: "null" };
  if (isAlias(node)) return { kind: "alias", text: node.source };
  if (isScalar(node)) {
    return { kind: "scalar", tag: node.tag ?? (node.value === null ? "null" : typeof node.value), text: node.source };
  }
  const children = node.items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]));
  return { kind: isMap(node) ? "mapping" : "sequence", tag: node.tag, content: children.map(describe) };
}

for await (const line of createInterface({ input: stdin })) {
  const documents = parseAllDocuments(Buffer.from(line, "base64").toString(), { uniqueKeys: false });
  const hasErrors = documents.some((document) => document.errors.length > 0);
  const tree = hasErrors
    ? null
    : { kind: "stream", content: documents.map((document) => describe(document.contents)) };
  stdout.write(JSON.stringify(tree) + "\n");
}
