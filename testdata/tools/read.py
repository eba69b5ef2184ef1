"""Parses YAML files with PyYAML, which follows YAML 1.1.

Each input line is one file in Base64. Each output line is that file's node tree in JSON, or null if parsing fails.
"""

import base64
import json
import sys

import yaml

TYPES = {"str": "string", "int": "number", "float": "number", "bool": "boolean", "map": "", "seq": ""}


def describe(node: yaml.Node, seen: set[int]) -> dict[str, object]:
    if id(node) in seen:
        return {"kind": "alias"}
    seen.add(id(node))
    name = node.tag.removeprefix("tag:yaml.org,2002:")
    tag = TYPES.get(name, name)
    if isinstance(node, yaml.ScalarNode):
        return {"kind": "scalar", "tag": tag, "text": node.value}
    if isinstance(node, yaml.MappingNode):
        children = [child for pair in node.value for child in pair]
        return {"kind": "mapping", "tag": tag, "content": [describe(child, seen) for child in children]}
    return {"kind": "sequence", "tag": tag, "content": [describe(child, seen) for child in node.value]}


def read(text: str) -> dict[str, object] | None:
    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.YAMLError:
        return None
    return {"kind": "stream", "content": [describe(document, set()) for document in documents]}


for line in sys.stdin.buffer:
    print(json.dumps(read(base64.b64decode(line).decode())), flush=True)
