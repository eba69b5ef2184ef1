// Package preprocessor lists the delimiters of tools, such as Jinja and ERB, that generate a template by replacing
// parts of a file. Package scalar uses the lists to leave placeholders alone, package detect to recognize a template
// that contains such syntax, and package diagnose to name the tool in a syntax error.
package preprocessor

// Delimiters describes the opening and closing strings around text that a preprocessor replaces.
type Delimiters struct {
	Open, Close string
	// Tool is the name of the preprocessor in error messages. It is empty if the syntax is so common in ordinary text
	// that an error should never be blamed on it.
	Tool string

	// IsPlaceholder says whether the formatter leaves a scalar with this syntax exactly as it is written. Changing this
	// field changes the formatted output.
	IsPlaceholder bool
	// ContinuesSection says whether template detection skips a line that starts with this syntax. Otherwise, such a line
	// at the left margin would end a section such as Resources.
	ContinuesSection bool
}

// Braces opens an expression in most preprocessors. It also opens a CloudFormation dynamic reference, and a variable in
// an AWS Systems Manager (SSM) document.
const Braces = "{{"

const jinja = "Jinja or Nunjucks"

// Code lists the delimiters that enclose a preprocessor's code or comments.
var Code = []Delimiters{
	{Open: Braces, Close: "}}", Tool: jinja, IsPlaceholder: true, ContinuesSection: true},
	{Open: "{%", Close: "%}", Tool: jinja, IsPlaceholder: true, ContinuesSection: true},
	{Open: "{#", Close: "#}", Tool: jinja, ContinuesSection: true},
	{Open: "<%", Close: "%>", Tool: "ERB", IsPlaceholder: true, ContinuesSection: true},
	{Open: "%{", Close: "}", Tool: "Terraform"},
}

// Names lists the delimiters that enclose a name to be substituted, as in %%NAME%%. Longer delimiters come first, so
// that %% is tried before %.
var Names = []Delimiters{
	{Open: "%%", Close: "%%", Tool: "%%NAME%% substitution", IsPlaceholder: true, ContinuesSection: true},
	{Open: "@@", Close: "@@", Tool: "@@NAME@@ substitution", IsPlaceholder: true},
	{Open: "__", Close: "__", Tool: "__NAME__ substitution", IsPlaceholder: true},
	{Open: "%", Close: "%", Tool: "%NAME% substitution", IsPlaceholder: true},
	{Open: "@", Close: "@", Tool: "@NAME@ substitution", IsPlaceholder: true},
	{Open: "$", IsPlaceholder: true},
}
