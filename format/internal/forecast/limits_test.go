package forecast_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
)

// each repeats a line n times. In the line, # stands for the number of the round, and #+ for the next number.
func each(n int, line string) string {
	return formattest.Repeat(n, func(i int) string {
		return strings.NewReplacer("#+", fmt.Sprint(i+1), "#", fmt.Sprint(i)).Replace(line) + "\n"
	})
}

// largeTemplates generates templates in which n resources are affected, and for which a naive forecast is quadratic.
var largeTemplates = map[string]func(n int) string{
	"a chain": func(n int) string {
		return "Resources:\n" + each(n-1, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref R#+}}") +
			resource(fmt.Sprint("R", n-1), topic, "Properties: {TopicName: «a|b»}")
	},
	"a cycle": func(n int) string {
		return "Resources:\n" + resource(fmt.Sprint("R", n-1), topic, "Properties: {TopicName: !Sub '${R0}«a|b»'}") +
			each(n-1, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref R#+}}")
	},
	"a chain of conditions": func(n int) string {
		return "Conditions:\n" + each(n, "  C#: !Or [!Condition C#+, !Equals [!Ref P, v#]]") + fmt.Sprintf("  C%d: !Equals [!Ref P, «a|b»]\n", n) +
			"Resources:\n" + each(n, "  R#: {Type: AWS::SNS::Topic, Condition: C#}")
	},
	"lookups with different computed keys": func(n int) string {
		return "Mappings:\n  M:\n" + each(n, "    k#: {v: «a|b»#}") +
			"Resources:\n" + each(n, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: !FindInMap [M, !Ref P#, v]}}")
	},
	"lookups of different columns": func(n int) string {
		return "Mappings:\n  M:\n" + each(n, "    k#: {v#: «a|b»}") +
			"Resources:\n" + each(n, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: !FindInMap [M, !Ref P, v#]}}")
	},
	"lookups with two computed keys": func(n int) string {
		return "Mappings:\n  M:\n" + each(n, "    k#: {v#: «a|b»#}") +
			"Resources:\n" + each(n, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: !FindInMap [M, !Ref «P|Q»#, !Ref Q#]}}")
	},
	"a long aliased type": func(n int) string {
		return "Metadata: &t " + strings.Repeat("x", 10*n) + "\nResources:\n" + each(n, "  R#: {Type: *t, Metadata: «a|b»}")
	},
	"a long aliased value": func(n int) string {
		return "Metadata: &v " + strings.Repeat("x", 10*n) + "«a|b»\nResources:\n" + each(n, "  R#: {Type: AWS::SNS::Topic, Properties: {TopicName: *v}}")
	},
	"one name": func(n int) string {
		return "Resources:\n" + each(n, "  «A|B»#: {Type: AWS::SNS::Topic, Properties: {TopicName: a}}")
	},
}

// The limit on work is linear in the size of a template, so staying within that limit shows that the work is too.
func TestLargeTemplatesStayWithinTheLimit(t *testing.T) {
	const n = 4000
	for name, generate := range largeTemplates {
		t.Run(name, func(t *testing.T) {
			forecast := mustForecast(t, versionsOf(generate(n)))
			if size := len(fmt.Sprint(forecast)); len(forecast.Resources) < n || size > 1000*n {
				t.Errorf("got %d resources in %d bytes", len(forecast.Resources), size)
			}
		})
	}
}

func BenchmarkLargeTemplates(b *testing.B) {
	for name, generate := range largeTemplates {
		for _, n := range []int{2000, 20_000} {
			versions := versionsOf(generate(n))
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					mustForecast(b, versions)
				}
			})
		}
	}
}

func TestAnExplosionIsAnError(t *testing.T) {
	loops, subs := "{'R${A}${B}${C}${D}${E}${F}${G}${H}': {Type: «a|b»}}", "«a|b»"
	for _, variable := range "ABCDEFGH" {
		loops = fmt.Sprintf("{'Fn::ForEach::%c': [%[1]c, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], %s]}", variable, loops)
		subs = "!Sub ['" + strings.Repeat("${V}", 30) + "', {V: " + subs + "}]"
	}
	for name, text := range map[string]string{
		"nested loops":   "Resources: " + loops,
		"nested Subs":    named(subs),
		"nested aliases": "Metadata:\n  - &a0 [«a|b»]\n" + each(40, "  - &a#+ [*a#, *a#]") + with(topic, "A: *a40"),
		"nested choices": inputs + "Metadata:\n  - &a0 «a|b»\n" + each(40, "  - &a#+ !If [C, *a#, !If [D, *a#, x#]]") + one(topic, "Properties: *a40"),
		"a shared definition": "Metadata: &r\n  Type: AWS::SNS::Topic\n  Properties:\n" + each(3000, "    P#: «1|2»") +
			"Resources:\n" + each(3000, "  R#: *r"),
	} {
		t.Run(name, func(t *testing.T) {
			versions := versionsOf(text)
			c, err := format.NewComparison([]byte(versions[0]), []byte(versions[1]))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := c.Forecast(); !errors.As(err, new(*format.LimitError)) {
				t.Errorf("got the error %v, want a limit", err)
			}
		})
	}
}
