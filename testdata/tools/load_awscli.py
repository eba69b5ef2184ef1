"""Loads templates with the AWS CLI's own YAML loader.

Each input line is one template in Base64. Each output line is that template in JSON, or null if the loader rejects it.
"""

import base64
import json
import sys

from awscli.customizations.cloudformation.yamlhelper import yaml_parse

for line in sys.stdin.buffer:
    try:
        loaded = yaml_parse(base64.b64decode(line).decode())  # type: ignore[no-untyped-call]
        print(json.dumps(loaded, default=str, allow_nan=False), flush=True)  # default=str prints dates as strings.
    except Exception:  # noqa: BLE001 - the loader raises many exception types for invalid input
        print("null", flush=True)
