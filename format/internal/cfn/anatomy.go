package cfn

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/schema"
)

// A section is a part of a template whose keys have a fixed meaning.
type section uint8

const (
	noSection section = iota
	wholeTemplate
	allResources
	oneResource
	allParameters
	oneParameter
)

// field returns the place of the value under key in the mapping at p. declared
// is the mapping's Type, if it is a resource or a parameter.
func (w *walker) field(p place, declared, key string) place {
	value := place{opaque: p.opaque}
	switch p.section {
	case noSection:
		value.typ = p.typ.Field(key)
	case wholeTemplate:
		switch key {
		case "Resources":
			value.section = allResources
		case "Parameters":
			value.section = allParameters
		case "Globals":
			value.opaque = true // properties of AWS::Serverless resources
		}
	case allResources:
		value.section = oneResource
	case oneResource:
		switch key {
		case "Properties":
			var known bool
			value.typ, known = schema.Resource(declared)
			value.opaque = p.opaque || !known || readsOwnProperties(declared)
		case "CreationPolicy", "UpdatePolicy":
			value.typ = schema.Template(key)
		}
	case allParameters:
		value.section = oneParameter
	case oneParameter:
		value.expectation = w.parameterField(declared, key)
	}
	return value
}

// readsOwnProperties reports whether a transform or the team's own code reads
// the properties of a resource type.
func readsOwnProperties(resourceType string) bool {
	return strings.HasPrefix(resourceType, "AWS::Serverless::") || resourceType == "AWS::CloudFormation::CustomResource"
}

func (w *walker) parameterField(declared, key string) expectation {
	kind := schema.Text
	switch declared {
	case "String":
		kind = schema.String
	case "Number":
		kind = schema.Number
	}
	// A transform is handed the default as it is written.
	asWritten := w.transforms != noTransforms
	switch key {
	case "Default":
		return expectation{typ: schema.Scalar(kind), asWritten: asWritten}
	case "AllowedValues":
		return expectation{typ: schema.List(kind), asWritten: asWritten}
	}
	return expectation{typ: schema.Template("Parameter").Field(key)}
}

// declaredType returns the Type of a resource or parameter, or "" if there is any doubt.
func declaredType(mapping *yaml.Node, s section) string {
	if s != oneResource && s != oneParameter {
		return ""
	}
	if value, count := lookup(mapping, "Type"); count == 1 {
		return literalText(value)
	}
	return ""
}

// transforms says what rewrites a template before the service reads it.
type transforms uint8

const (
	noTransforms  transforms = iota
	awsTransforms            // AWS's own, which pass typed properties through
	macros                   // code that may tell "80" from 80 anywhere
)

func transformsOf(root *yaml.Node) transforms {
	if root.Kind != yaml.MappingNode {
		return noTransforms
	}
	value, count := lookup(root, "Transform")
	if _, merges := lookup(root, "<<"); merges > 0 || count > 1 {
		return macros
	}
	if count == 0 {
		return noTransforms
	}
	names := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode && value.Style&yaml.TaggedStyle == 0 {
		names = value.Content
	}
	for _, n := range names {
		id := literalText(n)
		if id != "AWS::Serverless-2016-10-31" && id != "AWS::LanguageExtensions" && !strings.HasPrefix(id, "AWS::SecretsManager-") {
			return macros
		}
	}
	return awsTransforms
}

// lookup returns the last value under key, and how often the mapping holds key.
func lookup(mapping *yaml.Node, key string) (value *yaml.Node, count int) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if keyText(mapping.Content[i]) == key {
			value, count = mapping.Content[i+1], count+1
		}
	}
	return value, count
}

func keyText(n *yaml.Node) string {
	if n.Kind != yaml.ScalarNode {
		return ""
	}
	return n.Value
}

// literalText returns the value of an untagged scalar, or "".
func literalText(n *yaml.Node) string {
	if n.Style&yaml.TaggedStyle != 0 {
		return ""
	}
	return keyText(n)
}
