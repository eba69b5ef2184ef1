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

// field returns the context of the value under key, in a mapping whose context is ctx. If the mapping is a resource or
// a parameter, declared is the value of its Type key.
func (w *walker) field(ctx context, declared, key string) context {
	value := context{zone: ctx.zone, opaque: ctx.opaque}
	switch ctx.section {
	case noSection:
		value.typ = ctx.typ.Field(key)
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
			// Globals contains default properties for AWS::Serverless resources, which SAM reads as they are written.
			value.opaque = true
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
			value.opaque = ctx.opaque || !known || hasOpaqueProperties(declared)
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

// hasOpaqueProperties reports whether the properties of a resource type are read by code other than CloudFormation: by
// the SAM transform, or by the handler of a custom resource.
func hasOpaqueProperties(resourceType string) bool {
	return strings.HasPrefix(resourceType, "AWS::Serverless::") || resourceType == "AWS::CloudFormation::CustomResource"
}

// parameterField returns what is expected under key in a parameter whose Type is declared. Default and AllowedValues
// have the parameter's own type.
func (w *walker) parameterField(declared, key string) expectation {
	kind := schema.Text
	switch declared {
	case "String":
		kind = schema.String
	case "Number":
		kind = schema.Number
	}
	// A transform receives Default and AllowedValues as they are written, before CloudFormation converts them.
	unconverted := w.transforms != noTransforms
	switch key {
	case "Default":
		return expectation{typ: schema.Scalar(kind), unconverted: unconverted}
	case "AllowedValues":
		return expectation{typ: schema.List(kind), unconverted: unconverted}
	}
	return expectation{typ: schema.Template("Parameter").Field(key)}
}

// declaredType returns the value of the Type key of a resource or parameter. It returns "" if the mapping is neither,
// or if Type is missing, repeated or not an untagged scalar.
func declaredType(mapping *syntax.Node, s section) string {
	if s != oneResource && s != oneParameter {
		return ""
	}
	if value, count := mapping.Lookup("Type"); count == 1 {
		return untaggedText(value)
	}
	return ""
}

// transforms says which kind of transform rewrites a template before CloudFormation reads it.
type transforms uint8

const (
	noTransforms  transforms = iota // the template has no Transform section
	awsTransforms                   // only AWS's own transforms, which pass typed properties through unchanged
	macros                          // unknown code, which may treat "80" and 80 differently anywhere
)

// transformsOf classifies the Transform section of a document. When the section cannot be read with certainty, because
// it is repeated or a << key may supply it, the result is macros, the most cautious answer.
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

// untaggedText returns the value of an untagged scalar, and "" for any other node.
func untaggedText(n *syntax.Node) string {
	if n.Tag != "" {
		return ""
	}
	return n.Text()
}
