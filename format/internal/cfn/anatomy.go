package cfn

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A section identifies one of a template's standard mappings, such as the whole Resources mapping or one resource in
// it. The meaning of a key depends on its section. A key of Resources is a logical id, but a key of one resource is an
// attribute such as Properties.
type section uint8

const (
	noSection section = iota
	wholeTemplate
	allResources
	oneResource
	allParameters
	oneParameter
	allOutputs
	oneOutput
)

// The field method steps from a mapping down to the value under the given key. It takes the mapping's [context], ctx,
// and returns the value's context. A context holds what is known about a node from its ancestors.
//
// If the mapping is a resource or a parameter, typeName is the value of its Type key, such as AWS::S3::Bucket.
func (w *walker) field(ctx context, typeName, key string) context {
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
			// Globals contains default properties for AWS::Serverless resources. SAM reads them as they are written,
			// before CloudFormation can convert "80" to 80, so quotes might matter.
			value.opaque = true
		}
	case allResources:
		value.section = oneResource
	case oneResource:
		// SAM reads its own resources as they are written, and derives logical ids from hashes of them.
		value.opaque = ctx.opaque || strings.HasPrefix(typeName, "AWS::Serverless::")
		switch key {
		case "Type", "Condition", "DependsOn", "DeletionPolicy", "UpdateReplacePolicy":
			value.isLiteral = true
		case "Properties":
			value.zone = InProperties
			if strings.HasPrefix(typeName, "AWS::SSM::") {
				value.zone = InSSMProperties
			}
			var known bool
			value.typ, known = schema.Resource(typeName)
			value.opaque = value.opaque || !known || typeName == "AWS::CloudFormation::CustomResource"
		case "CreationPolicy", "UpdatePolicy":
			value.typ = schema.Template(key)
		}
	case allOutputs:
		value.section = oneOutput
	case oneOutput:
		value.isLiteral = key == "Condition" || key == "Description"
	case allParameters:
		value.section = oneParameter
	case oneParameter:
		value.expectation = w.parameterField(typeName, key)
	}
	return value
}

// parameterField returns what CloudFormation expects under the given key of a parameter. typeName is the parameter's
// Type, such as Number, which also decides the type of its Default and AllowedValues.
func (w *walker) parameterField(typeName, key string) expectation {
	kind := schema.Text
	switch typeName {
	case "String":
		kind = schema.String
	case "Number":
		kind = schema.Number
	}
	// CloudFormation converts Default and AllowedValues to the parameter's Type, such as "80" to 80. But a transform
	// runs earlier, and sees the values as they are written.
	unconverted := w.transforms != noTransforms
	switch key {
	case "Default":
		return expectation{typ: schema.Scalar(kind), unconverted: unconverted}
	case "AllowedValues":
		return expectation{typ: schema.List(kind), unconverted: unconverted}
	}
	return expectation{typ: schema.Template("Parameter").Field(key)}
}

// declaredType returns the value of the Type key of a resource or a parameter, such as "AWS::S3::Bucket". It returns ""
// for any other mapping. It also returns "" if the Type key is missing or repeated, or if its value is not an untagged
// scalar.
func declaredType(mapping *syntax.Node, s section) string {
	if s != oneResource && s != oneParameter {
		return ""
	}
	if value, count := mapping.Lookup("Type"); count == 1 {
		return untaggedText(value)
	}
	return ""
}

// The transforms type classifies a template by its Transform section. A template uses no transforms, only AWS's own
// transforms, or macros.
type transforms uint8

const (
	noTransforms  transforms = iota // the template has no Transform section
	awsTransforms                   // only AWS's own transforms, such as SAM, which keep the types of properties
	macros                          // unknown code, which might treat "80" and 80 differently anywhere
)

// transformsOf classifies the Transform section of a document. If the section is repeated, or a << merge key might
// supply it, its content is uncertain. transformsOf then assumes the worst, and returns [macros].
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
