// Reads one JSON string a line, as YAML 1.2. Prints its nodes as [type, text] pairs, or null.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { isAlias, isPair, isScalar, parseAllDocuments } from "yaml";

function* flatten(node) {
  if (node === null) {
    yield ["null", ""];
  } else if (isAlias(node)) {
    yield ["alias", node.source];
  } else if (isPair(node)) {
    yield* flatten(node.key);
    yield* flatten(node.value);
  } else if (isScalar(node)) {
    yield [node.tag ?? (node.value === null ? "null" : typeof node.value), node.source];
  } else {
    yield [`${node.constructor.name} ${node.tag ?? ""}`, String(node.items.length)];
    for (const item of node.items) yield* flatten(item);
  }
}

for await (const line of createInterface({ input: stdin })) {
  const documents = parseAllDocuments(JSON.parse(line), { uniqueKeys: false });
  const refused = documents.some((document) => document.errors.length > 0);
  const nodes = refused ? null : documents.flatMap((document) => [...flatten(document.contents)]);
  stdout.write(JSON.stringify(nodes) + "\n");
}
