package stack

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// These are the start of the name of each of SAM's types, and the whole name of a layer's type.
const (
	SAMPrefix = "AWS::Serverless::"
	SAMLayer  = SAMPrefix + "LayerVersion"
)

// withGlobals returns the properties of a SAM resource, including those that it inherits from the section Globals. kind
// is its type without [SAMPrefix], and ignored is its IgnoreGlobals. The entry is empty for an implicit API.
func (e *evaluator) withGlobals(kind string, resource entry, ignored *term.Term) *term.Term {
	var own []entry
	if resource.value.Node != nil {
		if properties, has := e.reader.Field(resource.value, "Properties"); has && isData(properties) {
			own = e.entries(properties, resource.scope)
		} else if has && properties.Shape() != meaning.Scalar {
			own = []entry{{name: "Properties", value: properties, scope: resource.scope, isUnreadable: true}}
		}
	}
	var inherited []entry
	if globals, has := e.sections["Globals"]; has && ignored != e.String("*") {
		if ofKind, has := e.reader.Field(globals, kind); has && isData(ofKind) {
			inherited = e.entries(ofKind, nil)
		} else if _, hasMacro := e.reader.Field(globals, transform); has || hasMacro || !isData(globals) && globals.Value != "" {
			inherited = []entry{{name: "Globals", value: globals, isUnreadable: true}}
		}
	}
	isIgnored := func(en entry) bool { return slices.Contains(ignored.Args, e.String(en.name)) }
	e.Spend(len(inherited) * len(ignored.Args))
	return e.merged(slices.DeleteFunc(inherited, isIgnored), own)
}

// merged evaluates the entries of a mapping on top of those that it inherits. SAM merges two mappings, joins two lists, and
// lets any other value override. It does so before any function is evaluated, so a function overrides too.
func (e *evaluator) merged(inherited, own []entry) *term.Term {
	all := slices.Concat(inherited, own)
	if len(inherited) == 0 || slices.ContainsFunc(all, func(en entry) bool { return en.generator() != "" }) {
		return e.mapOf(all)
	}
	keys, values := make([]string, len(all)), make([]*term.Term, len(all))
	earlier := map[string]entry{}
	for i, en := range all {
		keys[i], values[i] = en.name, e.value(en.value, en.scope)
		switch base, overrides := earlier[en.name]; {
		case i < len(inherited):
			earlier[en.name] = en
		case overrides && isData(base.value) && isData(en.value):
			values[i] = e.merged(e.entries(base.value, nil), e.entries(en.value, en.scope))
		case overrides && base.value.Shape() == meaning.List && en.value.Shape() == meaning.List:
			values[i] = e.List(slices.Concat(e.value(base.value, nil).Args, values[i].Args)...)
		}
	}
	return e.Map(keys, values)
}

// An eventTarget is the resource into whose definition SAM writes an event of some type.
type eventTarget struct {
	property   string // the property of the event that names the resource
	implicitID string // the logical id of the API that SAM creates if that property is missing
}

var eventTargets = map[string]eventTarget{
	"Api":     {property: "RestApiId", implicitID: "ServerlessRestApi"},
	"HttpApi": {property: "ApiId", implicitID: "ServerlessHttpApi"},
	"S3":      {property: "Bucket"},
	"Cognito": {property: "UserPool"},
}

// TargetOfEvent returns the logical id of the resource into whose definition SAM writes an event, or "" if there is none.
// It also reports whether that is an implicit API.
func TargetOfEvent(t *term.Table, event *term.Term) (id string, isImplicit bool) {
	target, hasTarget := eventTargets[t.Field(event, "Type").Text]
	if !hasTarget {
		return "", false
	}
	if named := t.Field(event, "Properties", target.property); named != t.None {
		return named.Text, false // a Ref, or the logical id as a string
	}
	return target.implicitID, target.implicitID != ""
}

// route returns everything about an event that SAM writes into the definition of its target: the properties of the event,
// and those properties of its source that say what to invoke and which tags to pass on.
func (e *evaluator) route(source *Resource, event *term.Term) *term.Term {
	properties := e.Field(event, "Properties")
	keys := e.KeysOf(properties)
	var values []*term.Term
	for _, key := range keys {
		values = append(values, e.Field(properties, key))
	}
	inherited := []string{"AutoPublishAlias", "FunctionName", "UseAliasAsEventTarget"}
	if e.Field(source.Properties, "PropagateTags") != e.None {
		inherited = append(inherited, "PropagateTags", "Tags")
	}
	for _, key := range inherited {
		keys, values = append(keys, key), append(values, e.Field(source.Properties, key))
	}
	return e.Map(keys, values)
}

// addWhatSAMInfers adds the implicit APIs to the stack. It also gives each API, bucket and user pool the attribute Events,
// with the events of other resources that SAM writes into its definition.
func (e *evaluator) addWhatSAMInfers(s *Stack) {
	names, events := map[string][]string{}, map[string][]*term.Term{}
	implicit := map[string]*Resource{}
	for _, source := range s.Resources {
		if !strings.HasPrefix(source.Type.Text, SAMPrefix) {
			continue
		}
		all := e.Field(source.Properties, "Events")
		for _, name := range e.KeysOf(all) {
			event := e.Field(all, name)
			id, isImplicit := TargetOfEvent(e.Table, event)
			if isImplicit && s.ByID[id] == nil {
				kind := e.Field(event, "Type").Text
				implicit[id] = &Resource{
					ID: id, Type: e.String(SAMPrefix + kind), Properties: e.withGlobals(kind, entry{}, e.None), Attributes: e.None, Exists: e.False,
				}
				s.add(implicit[id])
			}
			if api := implicit[id]; api != nil {
				api.Exists = e.If(source.Exists, e.True, api.Exists)
			}
			names[id], events[id] = append(names[id], source.ID+name), append(events[id], e.If(source.Exists, e.route(source, event), e.None))
		}
	}
	for _, target := range s.Resources {
		if names[target.ID] != nil && target.ID != "" {
			attributes := target.Attributes
			target.Attributes = e.Map(
				append(slices.Clone(attributes.Keys), "Events"), append(slices.Clone(attributes.Args), e.Map(names[target.ID], events[target.ID])))
		}
	}
}
