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

// Group returns the warnings whose suggestions must be applied together, given the span of one of the warnings. The
// result includes the warning at span. It is nil if that warning can be fixed alone.
//
// The warnings about the values of one parameter form a group. An unquoted "Default: Yes" deploys as true, and so does
// an unquoted Yes that Equals compares the parameter with. Such a template works, and quoting only one of the two
// values would break it.
func Group(t cfn.Template, st style.Style, span text.Span) []edit.Edit {
	for _, group := range find(t, st).groups {
		if slices.ContainsFunc(group, func(warning edit.Edit) bool { return warning.Span == span }) {
			return group
		}
	}
	return nil
}

// addNextToParameter records that the next warning belongs to a parameter, if the scalar n is that parameter's Default,
// one of its AllowedValues, or compared with it in Equals. Call it just before adding the warning about n.
func (f *finder) addNextToParameter(n *syntax.Node) {
	if name := f.ParameterOf(n); name != "" {
		f.byParameter[name] = append(f.byParameter[name], len(f.found))
	}
}

// groupByParameter groups the warnings of each parameter that the template declares. A Ref to any other name, such as a
// resource, gets no group.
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

// groupWarningsOf makes a group of a parameter's warnings if there are several, and extends each of their messages with
// the advice to fix them all together.
func (f *finder) groupWarningsOf(parameter string) {
	members := f.byParameter[parameter]
	// A parameter that is declared twice must not get the advice twice.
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
