"""Reads one JSON string a line, as YAML 1.1. Prints its nodes as [type, text] pairs, or null."""

import json
import sys
from collections.abc import Iterator

import yaml

TYPES = {"str": "string", "int": "number", "float": "number", "bool": "boolean"}


def flatten(node: yaml.Node, seen: dict[int, int]) -> Iterator[tuple[str, str]]:
    if id(node) in seen:
        yield "alias", str(seen[id(node)])
        return
    seen[id(node)] = len(seen)
    if isinstance(node, yaml.ScalarNode):
        yield TYPES.get(node.tag.removeprefix("tag:yaml.org,2002:"), node.tag), node.value
        return
    yield f"{type(node).__name__} {node.tag}", str(len(node.value))
    for item in node.value:
        for child in item if isinstance(item, tuple) else (item,):
            yield from flatten(child, seen)


def read(text: str) -> list[tuple[str, str]] | None:
    try:
        documents = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.YAMLError:
        return None
    return [pair for document in documents for pair in flatten(document, {})]


for line in sys.stdin.buffer:
    print(json.dumps(read(json.loads(line))), flush=True)
