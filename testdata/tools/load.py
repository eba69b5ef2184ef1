"""Loads templates with cfn-lint's decoder and with the SAM translator.

Each input line is one template in Base64. Each output line is a JSON object with the results of both libraries. A
result is null if the library rejects the template, or if the template is not translated.
"""

import base64
import json
import logging
import os
import re
import sys
from types import SimpleNamespace
from typing import Any

from cfnlint.decode import cfn_json, cfn_yaml
from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

# These properties name local files, which "sam package" uploads and replaces with S3 URIs before translation.
ARTIFACT_PROPERTIES = {"CodeUri", "ContentUri", "DefinitionUri", "SchemaUri"}


def with_s3_uris(value: Any) -> Any:
    if isinstance(value, list):
        return [with_s3_uris(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {key: "s3://bucket/key" if key in ARTIFACT_PROPERTIES else with_s3_uris(item) for key, item in value.items()}


def decode(text: str) -> Any:
    decoder = cfn_json if re.match(r'\s*\{\s*"', text) else cfn_yaml
    return decoder.loads(text)


def translate(text: str) -> Any:
    # Only SAM templates are translated. Nested applications are skipped, because the translator would fetch them.
    if "AWS::Serverless-2016-10-31" not in text or "AWS::Serverless::Application" in text:
        return None
    # The round trip through JSON turns dates into strings, which is how the SAM CLI reads them.
    template = json.loads(json.dumps(yaml_parse(text), default=str))  # type: ignore[no-untyped-call]
    no_policies: Any = SimpleNamespace(load=dict)
    # transform is the function that CloudFormation itself calls. It also puts a hash of an API's definition into a
    # logical id, so the result shows whether formatting would change that id.
    return transform(with_s3_uris(template), {}, no_policies)


def load_or_none(load: Any, text: str) -> Any:
    try:
        return load(text)
    except Exception:  # noqa: BLE001 - each library raises many exception types for invalid input
        return None


logging.disable()
os.environ.update(AWS_DEFAULT_REGION="us-east-1", AWS_EC2_METADATA_DISABLED="true")
for line in sys.stdin.buffer:
    source = base64.b64decode(line).decode()
    loaded = {"decoded": load_or_none(decode, source), "translated": load_or_none(translate, source)}
    print(json.dumps(loaded, default=str), flush=True)
