package cfn_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// marker goes before the node that a test asks about, and before that node's tag or anchor.
const marker = "→"

// marked parses src without its marker, and returns the outermost node that starts where the marker was.
func marked(t *testing.T, src string) (cfn.Template, *syntax.Node) {
	t.Helper()
	offset := strings.Index(src, marker)
	f, err := syntax.ParseYAML(text.FromUTF8(strings.Replace(src, marker, "", 1)))
	if err != nil {
		t.Fatal(err)
	}
	template := cfn.Read(f)
	for n := range template.All() {
		if n.Head == offset {
			return template, n
		}
	}
	t.Fatalf("no node is marked in %q", src)
	return template, nil
}

// resource returns a template with one resource.
func resource(resourceType, properties string) string {
	return "Resources: {R: {Type: " + resourceType + ", Properties: {" + properties + "}}}"
}

// queue returns a template with one SQS queue, whose property DelaySeconds is an integer.
func queue(properties string) string { return resource("AWS::SQS::Queue", properties) }

// A nodeCase is a template with a marked node, and the answer that is expected for that node.
type nodeCase[T comparable] struct {
	name, src string
	want      T
}

func checkNodes[T comparable](t *testing.T, ask func(cfn.Template, *syntax.Node) T, cases []nodeCase[T]) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := ask(marked(t, c.src)); got != c.want {
				t.Errorf("got %v, want %v in %s", got, c.want, c.src)
			}
		})
	}
}

func checkRoles[T comparable](t *testing.T, field func(*cfn.Role) T, cases []nodeCase[T]) {
	t.Helper()
	checkNodes(t, func(template cfn.Template, n *syntax.Node) T { return field(template.Role(n)) }, cases)
}
