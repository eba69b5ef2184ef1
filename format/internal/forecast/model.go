package forecast

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// A model says what changes do to the resources of one type.
type model struct {
	schema.Impact
	mainType string      // the type that CloudFormation deploys, which differs from the written type for SAM
	isKnown  bool        // false if the template does not show what a change does, as for a custom resource
	declared schema.Type // the types to which CloudFormation converts the properties; unknown for SAM
	sam      *samType    // nil unless the type is one of SAM's
}

// hiddenTypes are those of AWS's types whose resources do whatever another template or a program says.
var hiddenTypes = []string{
	"AWS::CloudFormation::CustomResource", "AWS::CloudFormation::Stack", "AWS::CloudFormation::StackSet",
	"AWS::ServiceCatalog::CloudFormationProvisionedProduct",
}

func (f *forecaster) modelOf(resourceType *term.Term) model {
	m, isCached := f.models[resourceType]
	if isCached || resourceType.Kind != term.String {
		return m
	}
	if kind, isSAM := strings.CutPrefix(resourceType.Text, stack.SAMPrefix); !isSAM {
		m.mainType = resourceType.Text
	} else if m.sam = samTypes[kind]; m.sam != nil {
		m.mainType = m.sam.mainType
	}
	m.Impact, m.isKnown = schema.ImpactOf(m.mainType)
	m.isKnown = m.isKnown && !slices.Contains(hiddenTypes, m.mainType)
	if m.sam == nil {
		m.declared, _ = schema.Resource(m.mainType)
	}
	f.models[resourceType] = m
	return m
}

// mainName returns the name that a property has in the resource that CloudFormation deploys.
func (m model) mainName(property string) string {
	if m.sam == nil {
		return property
	}
	return cmp.Or(m.sam.renamed[property], property)
}

// marksOfProperty returns which changes to a property replace the resource of the row r.
func (f *forecaster) marksOfProperty(r *row, name string) *schema.Marks {
	if r.before.Type.Text == stack.SAMLayer {
		return schema.Replacing // SAM derives the layer's logical id from a hash of its properties
	}
	for _, e := range exceptions {
		if slices.Contains(e.types, r.mainType) && slices.Contains(e.properties, name) {
			return e.marks(f, r, name)
		}
	}
	return r.Properties.Field(r.mainName(name))
}

// marksOfAttribute is [forecaster.marksOfProperty] for a key of the resource itself, such as DependsOn.
func (r *row) marksOfAttribute(name string) *schema.Marks {
	if r.before.Type.Text == stack.SAMLayer && (name == "DependsOn" || name == "Condition") {
		return schema.Replacing // the hash covers these too
	}
	return nil
}

// An exception corrects the table of impacts for some properties of some types.
type exception struct {
	types, properties []string
	marks             func(f *forecaster, r *row, property string) *schema.Marks
}

// The source of each exception is the documentation of that property in AWS's resource specification, unless its comment
// names another.
var exceptions = []exception{
	{
		types:      []string{"AWS::OpenSearchService::Domain", "AWS::Elasticsearch::Domain"},
		properties: []string{"EngineVersion", "ElasticsearchVersion"},
		marks: func(f *forecaster, r *row, _ string) *schema.Marks {
			upgrades := f.among(f.Field(r.after.Attributes, "UpdatePolicy", "EnableVersionUpgrade"), "true")
			return [...]*schema.Marks{never: schema.Replacing, sometimes: schema.MaybeReplacing, always: nil}[upgrades]
		},
	},
	{
		types: []string{"AWS::OpenSearchService::Domain", "AWS::Elasticsearch::Domain"}, properties: []string{"VPCOptions"},
		marks: maybeIfAddedOrRemoved,
	},
	{
		// A zone cannot switch between public and private. The source is an earlier edition of the User Guide.
		types: []string{"AWS::Route53::HostedZone"}, properties: []string{"VPCs"}, marks: maybeIfAddedOrRemoved,
	},
	{
		types: []string{"AWS::DynamoDB::Table", "AWS::DynamoDB::GlobalTable"}, properties: []string{"AttributeDefinitions"},
		marks: func(f *forecaster, r *row, name string) *schema.Marks {
			return maybeIf(f.mightRetypeAttribute(f.Field(r.before.Properties, name), f.Field(r.after.Properties, name)))
		},
	},
	{
		types: []string{"AWS::AppSync::GraphQLApi"}, properties: []string{"ApiType", "Visibility"},
		marks: func(*forecaster, *row, string) *schema.Marks { return schema.MaybeReplacing },
	},
	{
		// The registry says "sometimes". The page on UpdatePolicy in the Template Reference says when.
		types:      []string{"AWS::AutoScaling::AutoScalingGroup"},
		properties: []string{"LaunchConfigurationName", "LaunchTemplate", "MixedInstancesPolicy", "PlacementGroup", "VPCZoneIdentifier"},
		marks: func(f *forecaster, r *row, _ string) *schema.Marks {
			return maybeIf(f.among(f.Field(r.after.Attributes, "UpdatePolicy", "AutoScalingReplacingUpdate", "WillReplace"), "true") != never)
		},
	},
}

func maybeIfAddedOrRemoved(f *forecaster, r *row, property string) *schema.Marks {
	return maybeIf(f.MayBeAbsent(f.Field(r.before.Properties, property)) || f.MayBeAbsent(f.Field(r.after.Properties, property)))
}

func maybeIf(mightReplace bool) *schema.Marks {
	if mightReplace {
		return schema.MaybeReplacing
	}
	return nil
}

// mightRetypeAttribute reports whether an attribute in the old AttributeDefinitions of a DynamoDB table might have
// another type in the new ones.
func (f *forecaster) mightRetypeAttribute(before, after *term.Term) bool {
	definitionsIn := func(x *term.Term) (all []*term.Term) {
		for _, list := range f.Branches(x) {
			if list.Kind != term.List {
				all = append(all, list) // its fields are absent or opaque
				continue
			}
			for _, item := range list.Args {
				all = append(all, f.Branches(item)...)
			}
		}
		return slices.DeleteFunc(all, func(definition *term.Term) bool { return definition == f.None })
	}
	news := definitionsIn(after)
	return slices.ContainsFunc(definitionsIn(before), func(old *term.Term) bool {
		return slices.ContainsFunc(news, func(definition *term.Term) bool {
			return f.Relate(f.Field(old, "AttributeName"), f.Field(definition, "AttributeName")) != term.Differs &&
				!f.IsSame(f.Field(old, "AttributeType"), f.Field(definition, "AttributeType"))
		})
	})
}
