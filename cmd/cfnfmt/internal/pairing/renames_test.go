package pairing_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
)

func TestRenames(t *testing.T) {
	type files = map[string]string
	for name, test := range map[string]struct {
		before, after files
		want          string
	}{
		"reindented": {files{"a.yaml": template("A", 1)}, files{"b.yaml": reindented(template("A", 1))}, "a.yaml → b.yaml"},
		"edited":     {files{"a.yaml": template("A", 1)}, files{"b.yaml": template("A", 2)}, "a.yaml → b.yaml"},
		"converted and moved": {
			files{"a.json": `{"Resources": {"A": {"Type": "AWS::S3::Bucket", "Properties": {"P0": "1"}}}}`},
			files{"b.yaml": template("A", 1)}, "a.json → b.yaml",
		},
		"converted and rewritten": {files{"a.json": template("A")}, files{"a.yaml": template("B")}, "a.json → a.yaml"},
		"only boilerplate in common": {
			files{"a.yaml": template("A", 1)}, files{"b.yaml": template("B", 1)}, "a.yaml →, → b.yaml",
		},
		"less than half in common": {
			files{"a.yaml": template("A", 1, 2)}, files{"b.yaml": template("A", 3, 4)}, "a.yaml →, → b.yaml",
		},
		"the same lines in another order": {
			files{"a.yaml": template("A", "[x, y]"), "b.yaml": template("A", "[y, x]")},
			files{"c.yaml": reindented(template("A", "[y, x]")), "d.yaml": reindented(template("A", "[x, y]"))},
			"b.yaml → c.yaml, a.yaml → d.yaml",
		},
		"a difference outside the resources": {
			files{"a.yaml": template("A", 1) + "Outputs: 1\n", "b.yaml": template("A", 1) + "Outputs: 2\n"},
			files{"c.yaml": reindented(template("A", 1)) + "Outputs: 2\n"}, "a.yaml →, b.yaml → c.yaml",
		},
		"identical bytes before identical meanings": {
			files{"a.yaml": reindented(template("A", 1)), "b.yaml": template("A", 1)},
			files{"c.yaml": template("A", 1)}, "a.yaml →, b.yaml → c.yaml",
		},
		"the most similar first": {
			files{"a.yaml": template("A", 1, 2, 8, 9), "b.yaml": template("A", 1, 2, 3, 9), "c.yaml": template("A", 1, 2, 7, 7)},
			files{"d.yaml": template("A", 1, 2, 3, 4)}, "a.yaml →, c.yaml →, b.yaml → d.yaml",
		},
		"copies keep their names": {
			files{"x/a.yaml": template("A", 1), "y/b.yaml": template("A", 1)},
			files{"v/b.yaml": template("A", 1), "w/a.yaml": template("A", 1)}, "y/b.yaml → v/b.yaml, x/a.yaml → w/a.yaml",
		},
		"edited copies keep their names": {
			files{"x/a.yaml": template("A", 1), "y/b.yaml": template("A", 1)},
			files{"v/b.yaml": template("A", 2), "w/a.yaml": template("A", 2)}, "y/b.yaml → v/b.yaml, x/a.yaml → w/a.yaml",
		},
		"broken, but identical": {files{"a.yaml": template("A", "[")}, files{"b.yaml": template("A", "[")}, "a.yaml → b.yaml"},
		"broken, and different": {files{"a.yaml": template("A", "[")}, files{"b.yaml": template("B", "[")}, "a.yaml →, → b.yaml"},
	} {
		t.Run(name, func(t *testing.T) {
			writeFolders(t, test.before, test.after)
			got := strings.NewReplacer("old/", "", "new/", "").Replace(strings.Join(describe("old new"), ", "))
			if got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

// writeFolders makes a working directory that has the folders old and new.
func writeFolders(t testing.TB, before, after map[string]string) {
	r := gittest.NewFolder(t)
	t.Chdir(r.Root)
	for folder, files := range map[string]map[string]string{"old/": before, "new/": after} {
		for name, content := range files {
			r.Write(folder+name, content)
		}
	}
}

// writeSimilarTemplates writes templates that are all renamed, edited and similar to each other. If hasMarks is true, each
// also has one value that only its other version shares.
func writeSimilarTemplates(t testing.TB, count int, hasMarks bool) {
	before, after := map[string]string{}, map[string]string{}
	for i := range count {
		mark := 0
		if hasMarks {
			mark = i
		}
		before[fmt.Sprintf("a%d.yaml", i)] = template("A", 1, 2, 3, 4, mark, fmt.Sprint("old", i))
		after[fmt.Sprintf("b%d.yaml", count-i)] = template("A", 1, 2, 3, 4, mark, fmt.Sprint("new", i))
	}
	writeFolders(t, before, after)
}

func TestEachOfManySimilarTemplatesFindsAPartner(t *testing.T) {
	const count = 300
	for _, hasMarks := range []bool{true, false} {
		writeSimilarTemplates(t, count, hasMarks)
		lines := describe("old new")
		for _, line := range lines {
			var a, b int
			if _, err := fmt.Sscanf(line, "old/a%d.yaml → new/b%d.yaml", &a, &b); err != nil || hasMarks && a+b != count {
				t.Fatalf("got %s", line)
			}
		}
		if len(lines) != count {
			t.Errorf("got %d pairs", len(lines))
		}
	}
}

// The time and the memory for 5,000 files should be about ten times those for 500.
func BenchmarkRenames(b *testing.B) {
	for _, count := range []int{500, 5000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			writeSimilarTemplates(b, count, true)
			b.ReportAllocs()
			for b.Loop() {
				describe("old new")
			}
		})
	}
}
