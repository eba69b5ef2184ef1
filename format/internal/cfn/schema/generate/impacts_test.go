package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestImpacts(t *testing.T) {
	const spec = `{"schema": {
	"resource": {"entities": [
		{"cloudFormationType": "A::B::C", "isStateful": true, "properties": {
			"Name":   {"causesReplacement": "yes"},
			"Policy": {"scrutinizable": "InlineResourcePolicy"},
			"Size":   {"causesReplacement": "no", "scrutinizable": "None"},
			"Nodes":  {"type": {"type": "array", "element": {"type": "ref", "reference": {"$ref": "1"}}}}}},
		{"cloudFormationType": "A::B::Plain", "properties": {"Name": {}}},
		{"cloudFormationType": "A::B::Policy", "scrutinizable": "ResourcePolicyResource"},
		{"cloudFormationType": "AWS::Serverless::Api", "properties": {"Name": {"causesReplacement": "yes"}}}]},
	"typeDefinition": {"entities": [
		{"$id": "1", "name": "Node", "properties": {
			"Next": {"type": {"type": "ref", "reference": {"$ref": "1"}}},
			"Leaf": {"type": {"type": "ref", "reference": {"$ref": "2"}}}}},
		{"$id": "2", "name": "Leaf", "properties": {"Id": {"causesReplacement": "maybe"}, "Note": {}}}]}}}`
	var db database
	if err := json.Unmarshal([]byte(spec), &db); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"A::B::C Name:yes Nodes:[]@Node (stateful):yes (access):Policy",
		"A::B::C.Leaf Id:maybe",
		"A::B::C.Node Leaf:@Leaf Next:@Node",
		"A::B::Policy (access):*",
	}
	if got := db.impacts(); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
