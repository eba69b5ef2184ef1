//go:build integration

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// templatesAsJSON returns the templates in the folders that CFNFMT_CORPUS lists, or else the golden cases, as JSON.
func templatesAsJSON(t *testing.T) (all [][]byte) {
	t.Helper()
	for _, dir := range filepath.SplitList(cmp.Or(os.Getenv("CFNFMT_CORPUS"), "../../testdata/golden")) {
		must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			src := []byte(read(t, path))
			if converted, err := format.ToJSON(src, style.Style{}); err == nil && format.Detect(src) != format.NotATemplate {
				all = append(all, converted)
			}
			return nil
		}))
	}
	return all
}

// plantEdit makes one random edit to one resource of a template. It reports false if it found nothing to edit.
func plantEdit(random *rand.Rand, template object) bool {
	pick := func(m object) string { return slices.Sorted(maps.Keys(m))[random.IntN(len(m))] }
	resources, _ := template["Resources"].(object)
	if len(resources) == 0 {
		return false
	}
	id := pick(resources)
	resource, _ := resources[id].(object)
	properties, _ := resource["Properties"].(object)
	if len(properties) == 0 {
		return false
	}
	var edited func(value any) any
	edited = func(value any) any {
		switch v := value.(type) {
		case object:
			if len(v) > 0 {
				key := pick(v)
				v[key] = edited(v[key])
				return v
			}
		case []any:
			if len(v) > 0 {
				i := random.IntN(len(v))
				v[i] = edited(v[i])
				return v
			}
		}
		return "Planted"
	}
	switch random.IntN(8) {
	case 0:
		delete(resources, id)
	case 1:
		resources[id+"Renamed"] = resource
		delete(resources, id)
	case 2:
		resource["Type"] = "AWS::CloudFormation::WaitConditionHandle"
	case 3:
		delete(properties, pick(properties))
	default:
		edited(properties)
	}
	return true
}

// The CDK's diff is an independent reader of the same specification. It calls a resource replaced whenever the text of
// a replacing property changes or refers to a replaced resource, where cfnfmt says may-be-replaced unless the value surely
// differs. It also ignores macros, under which cfnfmt says unknown.
func TestTheForecastAgreesWithTheCDK(t *testing.T) {
	files := map[string]string{}
	for i, src := range templatesAsJSON(t) {
		for seed := range 3 {
			var template object
			if json.Unmarshal(src, &template) == nil && plantEdit(rand.New(rand.NewPCG(uint64(i), uint64(seed))), template) {
				edited, err := json.Marshal(template)
				must(t, err)
				name := fmt.Sprintf("%d-%d.json", i, seed)
				files["old/"+name], files["new/"+name] = string(src), string(edited)
			}
		}
	}
	dir := folderWith(t, files)
	script, err := filepath.Abs("../../testdata/tools/cdkdiff.js")
	must(t, err)
	var theirs []struct{ Name, ID, Type, Impact string }
	out, _ := run(t, 0, command(t, dir, "node", script, "old", "new"))
	must(t, json.Unmarshal([]byte(out), &theirs))
	var ours struct {
		Resources []struct{ Path, ID, Type, Effect, Reason string }
	}
	out, _ = run(t, 1, command(t, dir, "cfnfmt", "-compare", "-format", "json", "old", "new"))
	must(t, json.Unmarshal([]byte(out), &ours))

	effects, impacts := map[[2]string]string{}, map[[2]string]string{}
	for _, r := range ours.Resources {
		effects[[2]string{filepath.Base(r.Path), r.ID}] = r.Effect
	}
	equivalents := map[string][]string{
		"WILL_CREATE": {"created"}, "WILL_DESTROY": {"deleted", "retained"}, "WILL_ORPHAN": {"retained"},
		"WILL_REPLACE": {"replaced", "may-be-replaced"}, "MAY_REPLACE": {"replaced", "may-be-replaced"},
	}
	var reported, confirmed []bool
	for _, r := range theirs {
		key := [2]string{r.Name, r.ID}
		impacts[key] = r.Impact
		if accepted := equivalents[r.Impact]; accepted != nil && !strings.HasPrefix(r.Type, "AWS::Serverless::") {
			reported = append(reported, slices.Contains(accepted, effects[key]))
			if !reported[len(reported)-1] {
				t.Logf("the CDK has %v, and cfnfmt has %q", r, effects[key])
			}
		}
	}
	for _, r := range ours.Resources {
		name := filepath.Base(r.Path)
		if impact := impacts[[2]string{name, r.ID}]; r.Effect == "replaced" && impacts[[2]string{name, ""}] != "FAILED" {
			confirmed = append(confirmed, impact == "WILL_REPLACE")
			if impact != "WILL_REPLACE" {
				t.Logf("cfnfmt has %v, and the CDK has %q", r, impact)
			}
		}
	}
	checkShare := func(what string, results []bool, target int) {
		total := len(results)
		agreed := len(slices.DeleteFunc(results, func(agrees bool) bool { return !agrees }))
		t.Logf("%d edits: %s: %d of %d", len(files)/2, what, agreed, total)
		if total == 0 || agreed*100 < total*target {
			t.Errorf("%s: the target is %d%%", what, target)
		}
	}
	checkShare("the CDK's creations, deletions and replacements that cfnfmt reports", reported, 95)
	checkShare("cfnfmt's replacements that the CDK confirms", confirmed, 98)
}
