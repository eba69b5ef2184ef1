package main

import (
	"fmt"
	"strings"
)

// An object is a decoded JSON or YAML mapping.
type object = map[string]any

// templateOfSize returns a template of at least size bytes, in which every resource needs formatting.
func templateOfSize(size int) string {
	var text strings.Builder
	text.WriteString("Resources:\n")
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, "  Queue%d:\n    Type: 'AWS::SQS::Queue'\n", i)
	}
	return text.String()
}
