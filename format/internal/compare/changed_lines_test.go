package compare_test

import (
	"bytes"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// A site is a node of a template, as yaml.v3 places it, with the lines to change.
type site struct {
	*yaml.Node
	parent     *yaml.Node
	index      int // in the parent
	inMappings bool
	lines      []string
}

func sitesIn(parent *yaml.Node, inMappings bool) (all []site) {
	for i, n := range parent.Content {
		s := site{Node: n, parent: parent, index: i}
		s.inMappings = inMappings || parent.Column == 1 && i > 0 && parent.Content[i-1].Value == "Mappings"
		all = append(append(all, s), sitesIn(n, s.inMappings)...)
	}
	return all
}

func (s site) isKey() bool { return s.parent.Kind == yaml.MappingNode && s.index%2 == 0 }

// replace replaces old, if that is written where n starts.
func (s site) replace(n *yaml.Node, old, replacement string) bool {
	line := []rune(s.lines[n.Line-1])
	rest, found := strings.CutPrefix(string(line[min(len(line), n.Column-1):]), old)
	if found {
		s.lines[n.Line-1] = string(line[:n.Column-1]) + replacement + rest
	}
	return found
}

var plainWord = regexp.MustCompile(`^[A-Za-z]{6}[\w:-]*$`)

func isWord(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && plainWord.MatchString(n.Value)
}

// Each mutation changes the meaning of a template at a site, if it can, and returns the line that must be reported.
var mutations = map[string]func(s site) (line int, ok bool){
	"one character of a value": func(s site) (int, bool) {
		return s.Line, isWord(s.Node) && !s.isKey() && s.replace(s.Node, s.Value, s.Value[:2]+"_"+s.Value[3:])
	},
	"a key renamed": func(s site) (int, bool) {
		return s.Line, isWord(s.Node) && s.isKey() && s.replace(s.Node, s.Value, s.Value+"X")
	},
	"a key moved a level": func(s site) (int, bool) {
		if !isWord(s.Node) || !s.isKey() || s.index == 0 || s.parent.Style != 0 {
			return 0, false
		}
		above, value := s.parent.Content[s.index-1], s.parent.Content[s.index+1]
		isBlock := above.Kind == yaml.MappingNode && above.Style == 0 && above.Anchor == ""
		deeper := strings.Repeat(" ", max(0, above.Column-s.Column)) + s.Value
		return s.Line, isBlock && isWord(value) && value.Line == s.Line && s.replace(s.Node, s.Value, deeper)
	},
	"a chomping indicator": func(s site) (int, bool) {
		isClipped := s.Style == yaml.LiteralStyle && strings.HasSuffix(s.Value, "\n") && strings.HasSuffix(s.lines[s.Line-1], "|")
		return s.Line, isClipped && s.replace(s.Node, "|", "|-")
	},
	"one character of a block scalar": func(s site) (int, bool) {
		text := strings.Split(s.Value, "\n")
		middle := len(text) / 2
		if s.Style&yaml.LiteralStyle == 0 || !strings.Contains(s.lines[s.Line-1], "|") || !strings.Contains(text[middle], "e") {
			return 0, false
		}
		s.lines[s.Line+middle] = strings.Replace(s.lines[s.Line+middle], "e", "E", 1)
		return s.Line + 1 + middle, true
	},
	"two items swapped": func(s site) (int, bool) {
		if s.Kind != yaml.SequenceNode || s.Style != 0 || len(s.Content) < 2 ||
			s.index > 0 && s.parent.Content[s.index-1].Value == "DependsOn" { // whose order means nothing
			return 0, false
		}
		a, b := s.Content[0], s.Content[1]
		return a.Line, isWord(a) && isWord(b) && a.Value != b.Value && s.replace(a, a.Value, b.Value) && s.replace(b, b.Value, a.Value)
	},
	"a tag changed": func(s site) (int, bool) {
		return s.Line, s.replace(s.Node, "!Ref ", "!Sub ") || s.replace(s.Node, "!Join", "!Split")
	},
	"a number quoted where the type counts": func(s site) (int, bool) {
		return s.Line, s.Tag == "!!int" && s.inMappings && !s.isKey() && s.replace(s.Node, s.Value, `"`+s.Value+`"`)
	},
	"an anchor's value": func(s site) (int, bool) {
		return s.Line, s.parent.Anchor != "" && isWord(s.Node) && !s.isKey() && s.replace(s.Node, s.Value, s.Value+"X")
	},
}

func TestMutationsAreFoundAtTheirLines(t *testing.T) {
	t.Parallel()
	files := map[string][]byte{"own": formattest.GoldenCase(formattest.Testdata(t, "golden/compare-sample")).Read(t, ".yaml")}
	if os.Getenv("CFNFMT_CORPUS") != "" {
		maps.Copy(files, formattest.FilesUnder(t, "CFNFMT_CORPUS"))
	}
	counts := map[string]int{}
	for name, src := range files {
		var document yaml.Node
		if name != "own" && !formattest.IsSampled(3, name) || bytes.ContainsAny(src, "\r\uFEFF") || yaml.Unmarshal(src, &document) != nil {
			continue
		}
		sites := sitesIn(&document, false)
		random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE(src)), 1))
		for _, kind := range slices.Sorted(maps.Keys(mutations)) {
			lines := strings.Split(string(src), "\n")
			for _, i := range random.Perm(len(sites)) {
				s := sites[i]
				s.lines = lines
				if line, ok := mutations[kind](s); ok {
					counts[kind]++
					checkFound(t, name+": "+kind, src, []byte(strings.Join(lines, "\n")), line)
					break
				}
			}
		}
	}
	t.Log("mutations made:", counts)
	if len(counts) != len(mutations) {
		t.Error("a kind of mutation was never made")
	}
}

func checkFound(t *testing.T, name string, before, after []byte, line int) {
	t.Helper()
	differences := formattest.MustCompare(t, before, after)
	isThere := func(d format.Difference) bool { return d.Kind != format.Respelled && d.Start.Line == line }
	if !slices.ContainsFunc(differences, isThere) {
		t.Errorf("%s on line %d, but got:\n%s", name, line, formattest.ListDifferences(differences))
	}
}
