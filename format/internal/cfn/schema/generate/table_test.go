package main

import (
	"encoding/json"
	"slices"
	"testing"
)

func TestTable(t *testing.T) {
	const spec = `{"schema": {
	"resource": {"entities": [{"cloudFormationType": "A::B::C", "properties": {
		"Count":    {"type": {"type": "integer"}, "previousTypes": [{"type": "number"}]},
		"WasText":  {"type": {"type": "integer"}, "previousTypes": [{"type": "string"}]},
		"Free":     {"type": {"type": "array", "element": {"type": "json"}}},
		"Either":   {"type": {"type": "union"}},
		"Tags":     {"type": {"type": "array", "element": {"type": "tag"}}},
		"Root":     {"type": {"type": "ref", "reference": {"$ref": "1"}},
		             "previousTypes": [{"type": "ref", "reference": {"$ref": "2"}}]}}}]},
	"typeDefinition": {"entities": [
		{"$id": "1", "name": "Node", "properties": {
			"On":   {"type": {"type": "boolean"}},
			"Size": {"type": {"type": "number"}},
			"Next": {"type": {"type": "map", "element": {"type": "ref", "reference": {"$ref": "1"}}}}}},
		{"$id": "2", "name": "OldNode", "properties": {"Size": {"type": {"type": "string"}}}}]}}}`
	var db database
	if err := json.Unmarshal([]byte(spec), &db); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"A::B::C Count:integer Root:@Node Tags:[]@built-in-tag",
		"A::B::C.Node Next:{}@Node On:boolean",
		"A::B::C.built-in-tag Key:string Value:string",
	}
	if got := db.table(); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
