package warnings

import (
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Group returns all the warnings that must be fixed together with the warning at the given span, including that warning
// itself. It returns nil if that warning can be fixed alone.
//
// The warnings about the values of one parameter form a group. For example, take a parameter with "Default: Yes" and
// the condition !Equals [!Ref Enabled, Yes]. Each unquoted Yes deploys as true, so the template works. Quoting only one
// of them would break the comparison.
func Group(t cfn.Template, st style.Style, span text.Span) []edit.Edit {
	for _, group := range find(t, st).groups {
		if slices.ContainsFunc(group, func(warning edit.Edit) bool { return warning.Span == span }) {
			return group
		}
	}
	return nil
}

// addNextToParameter records that the next warning is about a value of a template parameter. Call it just before adding
// a warning about the scalar n. It does nothing unless n is a parameter's Default, one of its AllowedValues, or a value
// that Equals compares with the parameter.
func (f *finder) addNextToParameter(n *syntax.Node) {
	if name := f.ParameterOf(n); name != "" {
		f.byParameter[name] = append(f.byParameter[name], len(f.found))
	}
}

// groupByParameter groups the warnings about the values of each parameter, so that they can be fixed together.
//
// It loops over the Parameters section rather than over f.byParameter, because that map can also contain the names of
// resources. For example, a warning about !Equals [!Ref Bucket, Yes] is recorded under Bucket even if Bucket is a
// resource.
func (f *finder) groupByParameter() {
	for _, root := range f.Roots {
		parameters, count := root.Lookup("Parameters")
		if count == 0 {
			continue
		}
		for key := range parameters.Pairs() {
			f.groupWarningsOf(key.Text())
		}
	}
}

// groupWarningsOf makes a group of the warnings about the given parameter's values, if there are at least two. It also
// appends advice to each warning's message, telling the user to fix all the values together.
func (f *finder) groupWarningsOf(parameter string) {
	members := f.byParameter[parameter]
	// Forget these warnings, so that a parameter that is declared twice is not grouped a second time.
	delete(f.byParameter, parameter)
	if len(members) < 2 {
		return
	}
	advice := fmt.Sprintf(", and quote all %d such values of the parameter %s together: "+
		"its Default, its AllowedValues and what Equals compares it with", len(members), text.Excerpt(parameter))
	var group []edit.Edit
	for _, i := range members {
		f.found[i].Message += advice
		group = append(group, f.found[i])
	}
	f.groups = append(f.groups, group)
}
