package forecast

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// judgeExports returns a sentence for each old export that might go, or get a new name or value. CloudFormation refuses
// any of those while another stack imports it.
func (f *forecaster) judgeExports() (sentences []string) {
	byOutput, byName := map[string]*stack.Export{}, map[*term.Term]*stack.Export{}
	for i, export := range f.after.Exports {
		byOutput[export.Output], byName[export.Name] = &f.after.Exports[i], &f.after.Exports[i]
	}
	for _, old := range f.before.Exports {
		export := byOutput[old.Output]
		if moved := byName[old.Name]; moved != nil && (export == nil || !f.IsSame(old.Name, export.Name)) {
			export = moved
		}
		if fate := f.fateOfExport(old, export); fate != "" {
			sentences = append(sentences, nameOfExport(old)+" "+fate)
		}
	}
	return sentences
}

// fateOfExport says what happens to an old export, given its new version or nil. It returns "" if nothing does.
func (f *forecaster) fateOfExport(old stack.Export, export *stack.Export) string {
	if export == nil {
		export = &stack.Export{Exists: f.False}
	}
	outcomes := f.Outcomes(old.Exists, export.Exists)
	switch {
	case outcomes.Has(term.BecomesFalse) && outcomes.Has(term.StaysTrue):
		return "might be removed"
	case outcomes.Has(term.BecomesFalse):
		return "is removed"
	case !outcomes.Has(term.StaysTrue):
		return ""
	}
	switch name, value := f.Relate(old.Name, export.Name), f.Relate(old.Value, export.Value); {
	case name == term.Differs:
		return "is renamed to " + nameOfExport(*export)
	case name == term.MightDiffer:
		return "might be renamed"
	case value == term.Differs:
		return "gets a new value"
	case value == term.MightDiffer:
		return "might get a new value"
	}
	return ""
}

func nameOfExport(export stack.Export) string {
	if name, isShown := showUpTo(export.Name, maxNameSize); isShown {
		return name
	}
	return "the export of the output " + shorten(export.Output, maxValueSize)
}
