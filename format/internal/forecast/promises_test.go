package forecast_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func mustForecast(t testing.TB, versions [2]string) format.Forecast {
	t.Helper()
	c, err := format.NewComparison([]byte(versions[0]), []byte(versions[1]))
	if err != nil {
		t.Fatal(err)
	}
	forecast, err := c.Forecast()
	if err != nil {
		t.Fatal(err)
	}
	return forecast
}

func asJSON(template object) string {
	text, _ := json.Marshal(template)
	return string(text)
}

// A tally counts, by effect, the resources that were forecast, and those for which a sampled deployment bore it out.
type tally struct {
	edits            int
	listed, happened map[format.Effect]int
}

// check checks the forecast for two templates against sampled deployments.
func (c *tally) check(t *testing.T, name string, random *rand.Rand, before, after object) {
	t.Helper()
	updates := sampledUpdates(random, before, after, 40)
	if len(updates) == 0 {
		return
	}
	if c.edits++; c.listed == nil {
		c.listed, c.happened = map[format.Effect]int{}, map[format.Effect]int{}
	}
	resources := map[string]format.Resource{}
	for _, r := range mustForecast(t, [2]string{asJSON(before), asJSON(after)}).Resources {
		resources[r.ID] = r
		c.listed[r.Effect]++
		if slices.ContainsFunc(updates, func(u update) bool { return hasHappened(r, u) }) {
			c.happened[r.Effect]++
		}
	}
	for _, u := range updates {
		for _, id := range slices.Concat(slices.Collect(maps.Keys(u.before)), slices.Collect(maps.Keys(u.after))) {
			if promise := brokenPromise(string(resources[id].Effect), u, id); promise != "" {
				t.Fatalf("%s: the forecast %+v for %s breaks the promise %q:\n%.2000s\n%.2000s\n\n%.6000s\n%.6000s", name, resources[id], id,
					promise, asJSON(u.before[id]), asJSON(u.after[id]), asJSON(before), asJSON(after))
			}
		}
	}
}

func hasHappened(r format.Resource, u update) bool {
	before, after := u.before[r.ID], u.after[r.ID]
	switch r.Effect {
	case format.Deleted, format.MayBeDeleted, format.Retained:
		return before != nil && after == nil
	case format.Created:
		return before == nil && after != nil
	case format.Replaced, format.MayBeReplaced:
		return before != nil && after != nil && differsIn(before, after, "yes", "maybe")
	}
	return asJSON(before) != asJSON(after)
}

// requireShare fails the test unless the given percentage of an effect's forecasts came true in some deployment. A
// forecast that always says "may" would keep the three promises too.
func (c *tally) requireShare(t *testing.T, percent int, effects ...format.Effect) {
	t.Helper()
	for _, e := range effects {
		t.Logf("%d edits: %d of %d resources that are %s were so in a sampled deployment", c.edits, c.happened[e], c.listed[e], e)
		if c.listed[e] == 0 || 100*c.happened[e] < percent*c.listed[e] {
			t.Errorf("the target for %s is %d%%", e, percent)
		}
	}
}

func TestThePromisesHoldForGeneratedTemplates(t *testing.T) {
	var c tally
	for seed := range formattest.GeneratedCount() {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		before, after := generatedPair(random)
		c.check(t, fmt.Sprint("seed ", seed), random, before, after)
	}
	c.requireShare(t, 40, format.Replaced, format.MayBeReplaced, format.MayBeDeleted, format.Updated, format.Created)
}

// realTemplates returns the templates of the corpora, decoded. The conversion to JSON has tests of its own.
func realTemplates(t *testing.T) map[string]object {
	t.Helper()
	templates := map[string]object{}
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		if converted, err := format.ToJSON(src, style.Style{}); err == nil && format.Detect(src) != format.NotATemplate {
			decoder, template := json.NewDecoder(bytes.NewReader(converted)), object{}
			if decoder.UseNumber(); decoder.Decode(&template) == nil {
				templates[name] = template
			}
		}
	}
	return templates
}

func TestThePromisesHoldForEditsInRealTemplates(t *testing.T) {
	var c tally
	templates := realTemplates(t)
	for i, name := range slices.Sorted(maps.Keys(templates)) {
		if strings.Contains(asJSON(templates[name]), "AWS::Serverless::") {
			continue // the SAM translator is the judge of those
		}
		for j := range 16 {
			section := []string{"Parameters", "Mappings", "Conditions", "Resources"}[j%4]
			random := rand.New(rand.NewPCG(uint64(i), uint64(j)))
			if !formattest.IsSampled(8, i, j) {
				continue
			}
			if edited, ok := plantEdit(random, templates[name], section); ok {
				c.check(t, fmt.Sprint(name, ", edit ", j), random, templates[name], edited)
			}
		}
	}
	c.requireShare(t, 70, format.Replaced, format.MayBeReplaced, format.MayBeDeleted, format.Updated)
}

// A comparison skips the forecast if only the formatting differs, so this test also adds a section.
func TestFormattingAffectsNoResource(t *testing.T) {
	const marker = "\nRules: {}\n"
	check := func(name string, src []byte, s style.Style) {
		formatted, err := format.Source(src, s)
		if err != nil || bytes.Contains(src, []byte("\nRules:")) {
			return
		}
		forecastFor := func(after []byte) string {
			c, err := format.NewComparison(src, append(slices.Clip(after), marker...))
			if err != nil {
				return ""
			}
			forecast, err := c.Forecast()
			return fmt.Sprint(forecast.Resources, forecast.Exports, err)
		}
		// A template with a macro is unknown whatever changes, so the unformatted text is the yardstick.
		if got, want := forecastFor(formatted), forecastFor(src); got != want && bytes.HasSuffix(src, []byte("\n")) {
			t.Fatalf("%s in the style %+v has the effects %s, want %s:\n%.3000s", name, s, got, want, src)
		}
	}
	for g, src := range formattest.GeneratedTemplates() {
		check("a generated template", src, g.Style())
	}
	if os.Getenv("CFNFMT_CORPUS") == "" {
		return
	}
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		for i, s := range formattest.EveryStyleValue() {
			if formattest.IsSampled(50, name, i) {
				check(name, src, s)
			}
		}
	}
}
