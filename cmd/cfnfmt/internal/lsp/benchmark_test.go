package lsp_test

import (
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"gopkg.in/yaml.v3"
)

// buildProgram builds cfnfmt, and returns a function that runs cfnfmt -lsp. The benchmarks time the real program,
// because it tunes the garbage collector and does not share its heap with the client.
func buildProgram(b *testing.B) serveFunc {
	dir := b.TempDir()
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", dir, "../..").CombinedOutput(); err != nil {
		b.Fatalf("go build: %v\n%s", err, out)
	}
	return func(in io.Reader, out io.Writer) int {
		cmd := exec.Command(filepath.Join(dir, "cfnfmt"), "-lsp")
		cmd.Stdin, cmd.Stdout = in, out
		_ = cmd.Run() // If the program fails, the client reports that its output has ended.
		return cmd.ProcessState.ExitCode()
	}
}

// BenchmarkLSPFormatting times one keystroke followed by formatting, as on a save. It reports the time as a ratio to
// parsing the same text with yaml.v3, measured in alternation.
func BenchmarkLSPFormatting(b *testing.B) {
	text := "#\n" + templateOfSize(50_000)
	c := startServer(b, buildProgram(b), nil)
	c.initialize(nil)
	uri := c.uri("t.yaml")
	c.open(uri, "yaml", text)
	var parsing, formatting time.Duration
	for version := 2; b.Loop(); version++ {
		start := time.Now()
		must(b, yaml.Unmarshal([]byte(text), new(yaml.Node)))
		parsed := time.Now()
		c.change(uri, version, object{"range": span(0, 1, 0, 2), "text": "x"})
		if m := c.call("textDocument/formatting", about(uri)); len(m.Result) < 1000 {
			b.Fatalf("got %+v", m)
		}
		parsing, formatting = parsing+parsed.Sub(start), formatting+time.Since(parsed)
	}
	b.ReportMetric(formatting.Seconds()*1000/float64(b.N), "ms/trip")
	b.ReportMetric(float64(formatting)/float64(parsing), "parses/trip")
}

// BenchmarkLSPLargeDocument times requests on a document of 1 MB. It reports the time as a ratio to parsing the same
// text with yaml.v3, measured in alternation.
func BenchmarkLSPLargeDocument(b *testing.B) {
	serve := buildProgram(b)
	text := templateOfSize(1_000_000)
	var changes []object
	for i := range 1000 {
		line := 1 + 9*(i*37%4000) // This picks the lines of logical ids, in a scattered order.
		changes = append(changes, object{"range": span(line, 2, line, 3), "text": "Q"})
	}
	for name, request := range map[string]func(c *client, uri string, version int) message{
		"1000 changes": func(c *client, uri string, version int) message {
			c.change(uri, version, changes...)
			// The server answers this request only after it has applied the changes.
			return c.call("textDocument/hover", about(uri))
		},
		"code action": func(c *client, uri string, _ int) message {
			return c.call("textDocument/codeAction", aboutRange(uri, span(2, 12, 2, 12)))
		},
	} {
		b.Run(name, func(b *testing.B) {
			c := startServer(b, serve, nil)
			c.initialize(acceptsActions)
			uri := c.uri("t.yaml")
			c.open(uri, "yaml", text)
			var parsing, asking time.Duration
			reply := 0
			c.diagnostics(uri)
			for version := 2; b.Loop(); version++ {
				start := time.Now()
				must(b, yaml.Unmarshal([]byte(text), new(yaml.Node)))
				parsed := time.Now()
				reply = len(request(c, uri, version).Result)
				parsing, asking = parsing+parsed.Sub(start), asking+time.Since(parsed)
			}
			b.ReportMetric(asking.Seconds()*1000/float64(b.N), "ms/trip")
			b.ReportMetric(float64(asking)/float64(parsing), "parses/trip")
			b.ReportMetric(float64(reply), "bytes/reply")
		})
	}
}
