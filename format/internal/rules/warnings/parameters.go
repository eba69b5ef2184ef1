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

// A parameter whose Default is a plain Yes deploys as true, and so does the Yes
// that Equals compares it with. The template works until only one of them is
// quoted. So the warnings on one parameter's values form a group.

// Group returns the warnings whose suggestions must be taken together with
// that of the warning at span, itself included. It returns nil if there is no other.
func Group(t cfn.Template, st style.Style, span text.Span) []edit.Edit {
	for _, group := range find(t, st).groups {
		if slices.ContainsFunc(group, func(warning edit.Edit) bool { return warning.Span == span }) {
			return group
		}
	}
	return nil
}

// noteParameter files the next warning, which is for n, under its parameter.
func (f *finder) noteParameter(n *syntax.Node) {
	if name := f.ParameterOf(n); name != "" {
		f.byParameter[name] = append(f.byParameter[name], len(f.found))
	}
}

func (f *finder) groupByParameter() {
	for _, root := range f.Roots {
		parameters, count := root.Lookup("Parameters")
		if count == 0 {
			continue
		}
		for key := range parameters.Pairs() {
			f.group(key.Text())
		}
	}
}

func (f *finder) group(parameter string) {
	members := f.byParameter[parameter]
	delete(f.byParameter, parameter) // it may be declared twice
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
