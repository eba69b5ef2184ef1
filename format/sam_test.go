//go:build integration

package format_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

// A samEdit is a template with one value changed or removed.
type samEdit struct {
	path string
	text []byte
}

// samEdits returns every edit of one value in the SAM resources or the Globals of a template, down to a few levels.
func samEdits(template map[string]any) (edits []samEdit) {
	var visit func(path string, parent map[string]any, depth int)
	visit = func(path string, parent map[string]any, depth int) {
		for _, key := range slices.Sorted(maps.Keys(parent)) {
			value := parent[key]
			record := func(verb string) {
				text, _ := json.Marshal(template)
				edits, parent[key] = append(edits, samEdit{path + "." + key + verb, text}), value
			}
			delete(parent, key)
			record(" removed")
			switch v := value.(type) {
			case string:
				parent[key] = v + "2"
			case float64:
				parent[key] = v + 1
			case bool:
				parent[key] = !v
			case map[string]any:
				if depth < 4 {
					visit(path+"."+key, v, depth+1)
				}
				continue
			default:
				continue
			}
			record(" changed")
		}
	}
	globals, _ := template["Globals"].(map[string]any)
	visit("Globals", globals, 0)
	resources, _ := template["Resources"].(map[string]any)
	for _, id := range slices.Sorted(maps.Keys(resources)) {
		resource, _ := resources[id].(map[string]any)
		if properties, _ := resource["Properties"].(map[string]any); strings.HasPrefix(fmt.Sprint(resource["Type"]), "AWS::Serverless::") {
			visit(id, properties, 0)
		}
	}
	return edits
}

type translatedResource struct {
	Type       string
	Properties map[string]any
}

var hashOfID = regexp.MustCompile(`[0-9a-f]{10}"`)

// danglingRef matches a Ref such as Function.DestinationTopic, which SAM leaves as it is if it generates no such resource.
// CloudFormation then refuses the template.
var danglingRef = regexp.MustCompile(`"Ref": ?"\w+\.`)

// routineTypes are the versions, deployments and permissions, which SAM replaces as a matter of course.
var routineTypes = regexp.MustCompile(`Version$|::Deployment$|Permission$|Policy$`)

// replacingProperties returns, by type, the top-level properties that AWS says always replace a resource.
func replacingProperties(t *testing.T) map[string][]string {
	table, err := os.ReadFile("internal/cfn/schema/impacts.txt")
	if err != nil {
		t.Fatal(err)
	}
	byType := map[string][]string{}
	for line := range strings.Lines(string(table)) {
		words := strings.Fields(line)
		for _, word := range words[1:] {
			if property, isReplacing := strings.CutSuffix(word, ":yes"); isReplacing {
				byType[words[0]] = append(byType[words[0]], property)
			}
		}
	}
	return byType
}

// Whenever the SAM translator changes a resource, the forecast must list the resource that it comes from. Whenever it
// deletes or replaces one, the forecast must not call that resource updated.
func TestTheForecastAgreesWithTheSAMTranslator(t *testing.T) {
	t.Parallel()
	r := startReader(t, cmp.Or(os.Getenv("CFNFMT_CFN_PYTHON"), "python3"), "load.py")
	translate := func(src []byte) map[string]translatedResource {
		var answer struct {
			Translated struct{ Resources json.RawMessage }
		}
		r.ask(t, src, &answer)
		if danglingRef.Match(answer.Translated.Resources) {
			return nil
		}
		var resources map[string]translatedResource
		// An update that only follows from the new id of a layer or a version need not be listed, so drop the hashes.
		_ = json.Unmarshal(hashOfID.ReplaceAll(answer.Translated.Resources, []byte(`"`)), &resources) // nil if SAM refuses src
		return resources
	}
	files := map[string][]byte{"every-sam-type.yaml": formattest.GoldenCase("../testdata/review/").Read(t, "every-sam-type.yaml")}
	if os.Getenv("CFNFMT_CORPUS") != "" {
		for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
			if formattest.IsSampled(40, name) {
				files[name] = src
			}
		}
	}
	replacing, pairs, losses, unknowns := replacingProperties(t), 0, 0, 0
	for name, src := range files {
		original, err := format.ToJSON(src, style.Style{})
		var template map[string]any
		if err != nil || json.Unmarshal(original, &template) != nil {
			continue
		}
		original, _ = json.Marshal(template) // SAM hashes some values in the order of their keys
		translation := translate(original)
		if translation == nil {
			continue
		}
		for _, edit := range samEdits(template) {
			if !formattest.IsSampled(3, edit.path) {
				continue
			}
			edited := translate(edit.text)
			for _, isReversed := range []bool{false, true} {
				before, after, was, is := original, edit.text, translation, edited
				if isReversed {
					before, after, was, is = after, before, is, was
				}
				if edited == nil {
					continue
				}
				effects := effectsByID(t, before, after)
				changed, lost := translatedChanges(was, is, replacing)
				for _, id := range changed {
					danger := highestEffectOnOwners(id, effects).Danger()
					if danger == 0 || slices.Contains(lost, id) && danger <= format.Updated.Danger() {
						t.Errorf("%s: %s (reversed: %v) changes %v and loses %v, but the forecast is %v", name, edit.path, isReversed, id, lost, effects)
					}
				}
				if pairs++; slices.Contains(slices.Collect(maps.Values(effects)), format.Unknown) {
					unknowns++
					losses += min(len(lost), 1)
				}
			}
		}
	}
	t.Logf("%d edits; of the %d that are unknown, %d lose a generated resource", pairs, unknowns, losses)
	if pairs < 100 || 2*unknowns > pairs {
		t.Error("too few edits were translated, or too many are unknown")
	}
}

func effectsByID(t *testing.T, before, after []byte) map[string]format.Effect {
	t.Helper()
	comparison, err := format.NewComparison(before, after)
	if err != nil {
		t.Fatal(err)
	}
	forecast, err := comparison.Forecast()
	if err != nil {
		t.Fatal(err)
	}
	effects := map[string]format.Effect{}
	for _, r := range forecast.Resources {
		effects[r.ID] = r.Effect
	}
	return effects
}

// translatedChanges returns the old resources that differ in the new translation, and those of them that are deleted or
// replaced. It ignores the routine types.
func translatedChanges(was, is map[string]translatedResource, replacing map[string][]string) (changed, lost []string) {
	for _, id := range slices.Sorted(maps.Keys(was)) {
		old := was[id]
		resource, stays := is[id]
		isReplacing := func(property string) bool {
			return !reflect.DeepEqual(old.Properties[property], resource.Properties[property])
		}
		if routineTypes.MatchString(old.Type) || reflect.DeepEqual(old, resource) {
			continue
		}
		if changed = append(changed, id); !stays || slices.ContainsFunc(replacing[old.Type], isReplacing) {
			lost = append(lost, id)
		}
	}
	return changed, lost
}

// highestEffectOnOwners returns the effect on the resource that a translated resource comes from. SAM starts most ids with
// that resource's id. For the others, such as a domain name, any listed resource can be the owner.
func highestEffectOnOwners(id string, effects map[string]format.Effect) (highest format.Effect) {
	isShared := strings.HasPrefix(id, "ApiGatewayDomainName") || strings.HasPrefix(id, "RecordSetGroup") ||
		id == "ServerlessDeploymentApplication" || id == "CodeDeployServiceRole"
	for owner, effect := range effects {
		if (isShared || strings.HasPrefix(id, owner)) && effect.Danger() > highest.Danger() {
			highest = effect
		}
	}
	return highest
}
