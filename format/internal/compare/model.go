package compare

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

// A model says what changes do to the resources of one type.
type model struct {
	schema.Impact
	mainType string  // the type that CloudFormation deploys, which differs from the written type for SAM
	isKnown  bool    // false if the effect of a change cannot be told from the type, as for a custom resource
	sam      samType // the zero value unless the type is one of SAM's
}

// A samType describes the main resource that SAM generates for one of its own types. AWS's specification cannot be used
// for these types, because it marks all their properties as replacing.
type samType struct {
	mainType string
	renamed  map[string]string // the names in the main resource of those replacing properties that SAM renames
	access   []string          // the properties that become policies
	// isHashed is true if SAM derives the generated logical id from the whole resource, so that any change replaces it.
	isHashed bool
}

const (
	samPrefix      = "AWS::Serverless::"
	samLayer       = samPrefix + "LayerVersion"
	globalsSection = "Globals"
)

var samTypes = map[string]samType{
	samPrefix + "Api":         {mainType: "AWS::ApiGateway::RestApi"},
	samPrefix + "Application": {mainType: "AWS::CloudFormation::Stack"},
	samPrefix + "Connector":   {access: []string{"Source", "Destination", "Permissions"}},
	samPrefix + "Function":    {mainType: "AWS::Lambda::Function", access: []string{"Policies", "AssumeRolePolicyDocument"}},
	samPrefix + "GraphQLApi":  {mainType: "AWS::AppSync::GraphQLApi"},
	samPrefix + "HttpApi":     {mainType: "AWS::ApiGatewayV2::Api"},
	samLayer:                  {mainType: "AWS::Lambda::LayerVersion", isHashed: true},
	samPrefix + "SimpleTable": {mainType: "AWS::DynamoDB::Table", renamed: map[string]string{"PrimaryKey": "KeySchema"}},
	samPrefix + "StateMachine": {
		mainType: "AWS::StepFunctions::StateMachine", access: []string{"Policies"},
		renamed: map[string]string{"Name": "StateMachineName", "Type": "StateMachineType"},
	},
}

func modelOf(resourceType string) model {
	m := model{sam: samTypes[resourceType]}
	m.mainType = cmp.Or(m.sam.mainType, resourceType)
	if m.mainType != "AWS::CloudFormation::CustomResource" {
		m.Impact, m.isKnown = schema.ImpactOf(m.mainType)
	}
	return m
}

// marksOf returns the marks of the property with the given name.
func (m model) marksOf(property string) schema.Marks {
	if m.sam.isHashed {
		return schema.Replacing
	}
	return m.Properties.Field(cmp.Or(m.sam.renamed[property], property))
}

func (m model) grantsAccess(property string) bool {
	return m.GrantsAccess(property) || slices.Contains(m.sam.access, property)
}

// effectOfAttribute returns the effect of changing a key of the resource itself, such as DependsOn. For the name "", it
// returns the effect of a change about which nothing more is known.
func (m model) effectOfAttribute(name string) Effect {
	switch {
	case !m.isKnown, name == "Properties", name == "Fn::Transform":
		return Unknown
	case m.sam.isHashed && (name == "DependsOn" || name == "Condition"):
		return Replaced
	}
	return Updated
}
