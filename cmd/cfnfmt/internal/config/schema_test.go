package config

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/style"
)

//go:generate go test -run TestTheSchemaIsGenerated -update

const schemaPath = "../../../../docs/cfnfmt.schema.json"

var update = flag.Bool("update", false, "rewrite the JSON Schema")

type object = map[string]any

func schemaOf(key style.Setting) object {
	value := object{"type": "string", "minLength": 1}
	if key.Values != nil {
		var choices []any
		for _, choice := range key.Values {
			choices = append(choices, choice)
			if number, err := strconv.Atoi(choice); err == nil {
				choices = append(choices, number) // YAML parses an unquoted 2 as a number, not a string
			}
		}
		value = object{"enum": choices}
	}
	if key.Most > 0 {
		number := object{"type": "integer", "minimum": key.Least, "maximum": key.Most}
		value = object{"anyOf": []object{value, number}}
	}
	switch {
	case isList(key.Key):
		value = object{"type": []string{"array", "null"}, "items": value}
		if key.Key == ParameterOrderKey {
			value["uniqueItems"] = true
		}
	case key.Values != nil:
		value["default"] = key.Values[0]
	}
	value["description"] = key.Summary
	return value
}

func TestTheSchemaIsGenerated(t *testing.T) {
	properties := object{}
	for _, key := range keys() {
		properties[key.Key] = schemaOf(key)
	}
	want, err := json.MarshalIndent(object{
		"$schema":              "http://json-schema.org/draft-07/schema#",
		"title":                FileName,
		"description":          "The style of the CloudFormation templates in and below a folder.",
		"type":                 []string{"object", "null"},
		"additionalProperties": false,
		"properties":           properties,
	}, "", "  ")
	want = append(want, '\n')
	if err == nil && *update {
		err = os.WriteFile(schemaPath, want, 0o644)
	}
	if got, _ := os.ReadFile(schemaPath); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the schema is out of date (%v); run go generate ./cmd/cfnfmt/internal/config", err)
	}
}

func TestTheSchemaAgreesWithTheParser(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range slices.Concat(valid, invalid) {
		t.Run(test.name, func(t *testing.T) {
			var value any
			if err := yaml.Unmarshal([]byte(test.text), &value); err != nil {
				t.Fatal(err)
			}
			if err := schema.Validate(value); (err == nil) != (test.wantError == "") {
				t.Errorf("%q: the schema says %v", test.text, err)
			}
		})
	}
}
