package cfn

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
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
	allOutputs
)

// field returns the place of the value under key in the mapping at p. declared
// is the mapping's Type, if it is a resource or a parameter.
func (w *walker) field(p place, declared, key string) place {
	value := place{zone: p.zone, opaque: p.opaque}
	switch p.section {
	case noSection:
		value.typ = p.typ.Field(key)
	case wholeTemplate:
		switch key {
		case "Resources":
			value.section = allResources
		case "Parameters":
			value.section = allParameters
			value.zone = InParameters
		case "Outputs":
			value.section = allOutputs
		case "Mappings", "Metadata":
			value.zone = InData
		case "Conditions":
			value.zone = InConditions
		case "Globals":
			value.opaque = true // properties of AWS::Serverless resources
		}
	case allResources:
		value.section = oneResource
	case oneResource:
		switch key {
		case "Properties":
			value.zone = InProperties
			if strings.HasPrefix(declared, "AWS::SSM::") {
				value.zone = InSSMProperties
			}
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
func declaredType(mapping *syntax.Node, s section) string {
	if s != oneResource && s != oneParameter {
		return ""
	}
	if value, count := mapping.Lookup("Type"); count == 1 {
		return untaggedText(value)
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

func transformsOf(root *syntax.Node) transforms {
	value, count := root.Lookup("Transform")
	if _, merges := root.Lookup("<<"); merges > 0 || count > 1 {
		return macros
	}
	if count == 0 {
		return noTransforms
	}
	names := []*syntax.Node{value}
	if value.Kind == syntax.Sequence && value.Tag == "" {
		names = value.Content
	}
	for _, n := range names {
		if !isAWSTransform(untaggedText(n)) {
			return macros
		}
	}
	return awsTransforms
}

func isAWSTransform(name string) bool {
	return name == "AWS::Serverless-2016-10-31" || name == "AWS::LanguageExtensions" ||
		strings.HasPrefix(name, "AWS::SecretsManager-")
}

// untaggedText returns the value of an untagged scalar, or "".
func untaggedText(n *syntax.Node) string {
	if n.Tag != "" {
		return ""
	}
	return n.Text()
}
