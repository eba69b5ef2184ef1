package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestImpacts(t *testing.T) {
	const spec = `{"schema": {
	"resource": {"entities": [
		{"cloudFormationType": "A::B::C", "isStateful": true, "primaryIdentifier": ["Name"], "properties": {
			"Name":   {"causesReplacement": "yes"},
			"Port":   {"causesReplacement": "yes"},
			"Whole":  {"causesReplacement": "yes"},
			"Policy": {"scrutinizable": "InlineResourcePolicy"},
			"Size":   {"causesReplacement": "no", "scrutinizable": "None"},
			"Nodes":  {"type": {"type": "array", "element": {"type": "ref", "reference": {"$ref": "1"}}}}}},
		{"cloudFormationType": "A::B::Queue", "name": "Queue", "primaryIdentifier": ["Url"], "arnTemplate": "arn:a:${QueueName}",
		 "properties": {
			"QueueName": {"causesReplacement": "yes"}, "BusId": {"causesReplacement": "yes"},
			"Nodes": {"type": {"type": "map", "element": {"type": "ref", "reference": {"$ref": "2"}}}}}},
		{"cloudFormationType": "A::B::Plain", "properties": {"Name": {}}},
		{"cloudFormationType": "AWS::ECR::Repository", "scrutinizable": "ResourcePolicyResource"},
		{"cloudFormationType": "AWS::Serverless::Api", "properties": {"Name": {"causesReplacement": "yes"}}}]},
	"typeDefinition": {"entities": [
		{"$id": "1", "name": "Node", "properties": {
			"Next": {"type": {"type": "ref", "reference": {"$ref": "1"}}},
			"Leaf": {"type": {"type": "ref", "reference": {"$ref": "2"}}}}},
		{"$id": "2", "name": "Leaf", "properties": {"Id": {"causesReplacement": "yes"}, "Note": {}}}]}}}`
	var db database
	if err := json.Unmarshal([]byte(spec), &db); err != nil {
		t.Fatal(err)
	}
	schemas := registry{Schemas: map[string]registrySchema{"A::B::C": {
		CreateOnlyProperties:            []string{"/properties/Name", "/properties/Nodes/*/Leaf/Id", "/properties/Whole/Part"},
		ConditionalCreateOnlyProperties: []string{"/properties/Size"},
		ReplacementStrategy:             "delete_then_create",
	}}}
	want := []string{
		"A::B::C Name:yes Nodes.Leaf.Id:yes Port:maybe Size:maybe Whole:maybe " +
			"(stateful):yes (name):Name (deleted-first):yes (access):Policy",
		"A::B::Queue BusId:yes Nodes.*.Id:yes QueueName:yes (name):QueueName (scope):BusId",
		"AWS::ECR::Repository (stateful):yes (access):*",
	}
	if got := db.impacts(schemas); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
