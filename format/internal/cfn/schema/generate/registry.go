package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// A registry has the schemas of the CloudFormation registry, as the linter cfn-lint ships them for us-east-1.
type registry struct {
	Version string // the version of cfn-lint
	Schemas map[string]registrySchema
}

// A registrySchema describes one resource type. It names each property by a pointer such as /properties/Rules/*/Id.
type registrySchema struct {
	CreateOnlyProperties, ConditionalCreateOnlyProperties []string
	ReplacementStrategy                                   string
}

const printRegistry = `
import json
from importlib import metadata, resources
from cfnlint.data.schemas.providers.us_east_1 import types
folder = resources.files("cfnlint.data.schemas") / "resources"
schemas = {name: json.loads((folder / f"{file}.json").read_text()) for name, file in types.items()}
print(json.dumps({"version": metadata.version("cfn-lint"), "schemas": schemas}))
`

func readRegistry() (registry, error) {
	python := exec.CommandContext(context.Background(), cmp.Or(os.Getenv("CFNFMT_CFN_PYTHON"), "python3"), "-c", printRegistry)
	python.Stderr = os.Stderr
	out, err := python.Output()
	if err != nil {
		return registry{}, fmt.Errorf("reading the schemas of cfn-lint: %w", err)
	}
	var r registry
	return r, json.Unmarshal(out, &r)
}

// marks returns the replacing properties of the type.
func (s registrySchema) marks() marks {
	toPath := strings.NewReplacer("/properties/", "", "/*", "", "/", ".")
	m := marks{}
	for _, pointer := range s.CreateOnlyProperties {
		m[toPath.Replace(pointer)] = yes
	}
	for _, pointer := range s.ConditionalCreateOnlyProperties {
		m[toPath.Replace(pointer)] = maybe
	}
	return m
}
