// Package preprocessor lists the delimiters, such as {{ and }}, that preprocessors use. A preprocessor is a tool, such
// as Jinja or ERB, that generates a template by replacing parts of a file.
//
// Three packages use the lists. Package scalar uses them to leave placeholders unchanged. Package detect uses them to
// recognize a template that contains such syntax. Package diagnose uses them to name the tool in a syntax error.
package preprocessor

// Delimiters describes the opening and closing strings around text that a preprocessor replaces.
type Delimiters struct {
	Open, Close string
	// Tool is the name that error messages use for the preprocessor. Tool is empty if these delimiters are so common in
	// ordinary text that they should never be reported as the cause of an error.
	Tool string

	// IsPlaceholder is true if the formatter must leave a scalar with these delimiters exactly as it is written.
	// Changing this field changes the formatted output.
	IsPlaceholder bool
	// ContinuesSection is true if a line that starts with these delimiters never ends a section such as Resources.
	// Package detect would otherwise take an unindented {% endif %} for the end of the section.
	ContinuesSection bool
}

// Braces is the delimiter that opens an expression in most preprocessors. The same delimiter also opens a
// CloudFormation dynamic reference, and a variable in an AWS Systems Manager (SSM) document.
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
