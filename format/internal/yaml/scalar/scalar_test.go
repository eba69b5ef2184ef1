package scalar

import (
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestIsAmbiguous(t *testing.T) {
	for want, values := range map[bool]string{
		true: "|y|N|Yes|nO|ON|off|True|FALSE|Null|~|=|<<|.inf|-.INF|+.NaN|012345678901|1.10|1e3|1E-3|22:22|80,443|" +
			"E1|e+1|-e1|.|1.2.3|_|-.|+1|0x1F|0XaB|0o17|-0b1_0|2012-10-17|2024-1-5 10:00|2024-01-05t1|2024-01-05\tx",
		false: "E|E1X|e-|...|nope|yess|4e21f|1e|10.0.0.0/16|v1.2|0x|0o8|0b2|-|+|" +
			"2012-10-170|2012-10-17x|12-10-17|<|==|.info|１",
	} {
		for value := range strings.SplitSeq(values, "|") {
			t.Run(strconv.Quote(value), func(t *testing.T) {
				if IsAmbiguous(value) != want {
					t.Errorf("IsAmbiguous(%q) = %v", value, !want)
				}
			})
		}
	}
}

func TestIsAmbiguousCoversWhatYAMLv3Resolves(t *testing.T) {
	var try func(value string)
	try = func(value string) {
		plain := yaml.Node{Kind: yaml.ScalarNode, Value: value}
		if tag := plain.ShortTag(); tag != "!!str" && !IsAmbiguous(value) {
			t.Fatalf("%s is %s to yaml.v3", value, tag)
		}
		for _, c := range "01_.+-ebxop" {
			if len(value) < 5 {
				try(value + string(c))
			}
		}
	}
	try("")
}

func TestIsSimple(t *testing.T) {
	for _, c := range []struct {
		values      []string
		block, flow bool
	}{
		{[]string{"a", "a b", "a#b", "it's", `a"b\`, "注文\u3000受付", "🚚", "/", "..", "$a", "a*"}, true, true},
		{[]string{"a:b", "a,b", "a?", "a[0]", "a{b}"}, true, false},
		{[]string{
			"", "yes", "-a", "?a", ":a", "*", "`a", "...a", "a:", " a", "a\u3000", "a\tb", "a\nb", "a\u00a0b",
			"a\u200bb", "a\u2028b", "a: b", "a #b", "a\u3000#b", "a{{b", "a${b}",
		}, false, false},
	} {
		for _, value := range c.values {
			t.Run(strconv.Quote(value), func(t *testing.T) {
				if block, flow := IsSimple(value, false), IsSimple(value, true); block != c.block || flow != c.flow {
					t.Errorf("IsSimple(%q) = %v in a block and %v in a flow", value, block, flow)
				}
			})
		}
	}
}

func TestLiteralOf(t *testing.T) {
	for want, values := range map[Literal]string{
		Boolean:   "true|false",
		Integer:   "0|-1|999999999",
		Decimal:   "0.5|-0.001|999999.999",
		NoLiteral: "|True|yes|-0|+1|01|1000000000|1.0|1.50|.5|0.0001|1000000.5|1e3|1\n",
	} {
		for value := range strings.SplitSeq(values, "|") {
			t.Run(strconv.Quote(value), func(t *testing.T) {
				if got := LiteralOf(value); got != want {
					t.Errorf("LiteralOf(%q) = %d, want %d", value, got, want)
				}
			})
		}
	}
}

func TestQuotes(t *testing.T) {
	const text = `it's "a\b"`
	if got := Double.Enclose(text); got != `"it's \"a\\b\""` || Double.CountEscapes(text) != 3 ||
		HasSpecialEscape(got) {
		t.Errorf("in double quotes: %s", got)
	}
	if got := Single.Enclose(text); got != `'it''s "a\b"'` || Single.CountEscapes(text) != 1 {
		t.Errorf("in single quotes: %s", got)
	}
	if !HasSpecialEscape(`"a\\\tb"`) {
		t.Error(`\t after \\ was missed`)
	}
}

func TestNumberDescriptions(t *testing.T) {
	for text, want := range map[string]string{
		"012345678901": "the number 1.2345678901E10",
		"09":           "the number 9.0",
		"+15555550100": "the number 15555550100",
		".5":           "the number 0.5",
		"0.0001":       "the number 1.0E-4",
		"-12345678.5":  "the number -1.23456785E7",
		"0.001":        "", "1234567.5": "", "12345678": "",
		"0755":     "the number 493 (octal)",
		"007":      "the number 7",
		"00":       "the number 0",
		"3.10":     "the number 3.1",
		"-1.00":    "the number -1.0",
		"22:22":    "the number 1342 (base 60)",
		"-1:00:01": "the number -3601 (base 60)",
		"1e3":      "the number 1000.0",
		"1e999":    "a number",
		"0x1F":     "the number 31",
		"1_000":    "the number 1000",
		"0":        "", "10": "", "2.0": "", "1.25": "", "80:80": "", "03:00": "", "1.2.30": "", "v1.10": "",
	} {
		t.Run(text, func(t *testing.T) {
			got, ok := DescribeLeadingZero(text)
			if !ok {
				got, _ = DescribeLossyNumber(text)
			}
			if got != want {
				t.Errorf("%s is read as %q, want %q", text, got, want)
			}
		})
	}
}

func TestIsPlaceholder(t *testing.T) {
	for want, values := range map[bool]string{
		true:  "{{ a }}|{{resolve:a}}-{{b}}|{{ resolve:a }}|a{% b %}|<%= a %>|<a b>|__A_1__|%A%|%%A%%|@A@|@@A@@|$A",
		false: "|{{resolve:a}}|{a: {b}}|a<b>|<a|__a__|__A|%A%%|@A|$a|$A-b|${A}|$LATEST|50%",
	} {
		for value := range strings.SplitSeq(values, "|") {
			t.Run(strconv.Quote(value), func(t *testing.T) {
				if IsPlaceholder(value, false) != want {
					t.Errorf("IsPlaceholder(%q) = %v", value, !want)
				}
			})
		}
	}
	if IsPlaceholder("{{ a }}", true) || !IsPlaceholder("{{ a }}{% b %}", true) {
		t.Error("only {{ }} can be a variable of SSM")
	}
}
