// Package preprocessor lists the delimiters of the preprocessors that templates are written for.
package preprocessor

// A Delimiters is the delimiters around something that a preprocessor replaces.
type Delimiters struct {
	Open, Close string
	Tool        string // the preprocessor, as messages name it; empty if the syntax is too common to blame

	// IsPlaceholder says that a scalar with this syntax keeps its spelling. Formatted output depends on it.
	IsPlaceholder bool
	// EndsNoSection says that the template test passes over a line that starts with this syntax.
	EndsNoSection bool
}

// Braces opens an expression of most preprocessors, but also a dynamic reference and a variable of SSM.
const Braces = "{{"

const jinja = "Jinja or Nunjucks"

// Code lists the pairs that enclose code or a comment.
var Code = []Delimiters{
	{Open: Braces, Close: "}}", Tool: jinja, IsPlaceholder: true, EndsNoSection: true},
	{Open: "{%", Close: "%}", Tool: jinja, IsPlaceholder: true, EndsNoSection: true},
	{Open: "{#", Close: "#}", Tool: jinja, EndsNoSection: true},
	{Open: "<%", Close: "%>", Tool: "ERB", IsPlaceholder: true, EndsNoSection: true},
	{Open: "%{", Close: "}", Tool: "Terraform"},
}

// Names lists the pairs that enclose a name, the longer ones first.
var Names = []Delimiters{
	{Open: "%%", Close: "%%", Tool: "%%NAME%% substitution", IsPlaceholder: true, EndsNoSection: true},
	{Open: "@@", Close: "@@", Tool: "@@NAME@@ substitution", IsPlaceholder: true},
	{Open: "__", Close: "__", Tool: "__NAME__ substitution", IsPlaceholder: true},
	{Open: "%", Close: "%", Tool: "%NAME% substitution", IsPlaceholder: true},
	{Open: "@", Close: "@", Tool: "@NAME@ substitution", IsPlaceholder: true},
	{Open: "$", IsPlaceholder: true},
}
