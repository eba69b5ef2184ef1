package formattest

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// AwkwardStrings are values that are easy to quote wrongly, because YAML may read them as syntax or as another type.
var AwkwardStrings = strings.Split("a|Bucket|a b|a  b|yes|No|on|y|~|null|true|True|false|=|<<|0|20|-1|0.5|1.10|012|09|1e3|0x1F|0o17|"+
	"1_0|22:22|80,443|2012-10-17|2012-10-17T1|.inf|.|...|---|-|-a|- a|?|?a|a?|:|:a|a:|a:b|a: b|a::|a,b|[a]|{a}|a]|#|a#b|a #b|"+
	"*|*a|*.a|*/*|&a|!a|%a|@a|`a|>|it's|''|\"|say \"a\"|\\|a\\|\\d|${A}|{{a}}|{{resolve:ssm:/a}}|a {{resolve:b}}| a|a ||"+
	"é|注文\u3000受付|a\u3000# b|a\u00a0|🚚|a\tb|a\u2028b|a\u0085|Ref|Fn::Sub|Condition|cfnfmt: off|"+
	"E1|e+1|FALSE|Off|Null|+1|.5|0.0001|<A>|__A__|$A|{% a %}|{{ resolve:a }}|“a”|\u00a0a|a*|^a$", "|")

var (
	functionTags = []string{"!Ref", "!Sub", "!Join", "!If", "!Select", "!Equals", "!GetAtt", "!Not", "!ToJsonString", "!Transform"}
	otherTags    = []string{"!", "!!str", "!Custom", "!Ref:"}
	functionKeys = []string{"Ref", "Fn::Sub", "Fn::If", "Fn::Select", "Fn::Cidr", "Fn::ForEach::A", "Fn::Transform", "Condition", "Fn::GetAtt", "Fn::Base64", "Fn::Not"}
)

// A Generator writes random templates. It does not try to keep them valid. For example, it can leave the quotes off a
// string that needs them, which breaks the file or changes its meaning. The formatter must cope with such input.
type Generator struct {
	*rand.Rand
	anchors int
}

// NewGenerator returns a generator that always gives the same output for the same seed.
func NewGenerator(seed int) *Generator {
	return &Generator{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
}

// Pick returns one of its arguments at random.
func (g *Generator) Pick(from ...string) string { return from[g.IntN(len(from))] }

// OneIn returns true with a probability of 1/n.
func (g *Generator) OneIn(n int) bool { return g.IntN(n) == 0 }

// Style returns a style in which about a third of the settings have a random value.
func (g *Generator) Style() (s style.Style) {
	for _, setting := range style.Settings() {
		if g.OneIn(3) {
			if err := s.Set(setting.Key, g.Pick(setting.Values...)); err != nil {
				panic(err)
			}
		}
	}
	if s.Order == style.OrderConventional && g.OneIn(2) {
		s.ParameterOrder = []string{g.Pick("Type", "Default")}
	}
	return s
}

// Template returns a random template. The template is not always valid YAML.
func (g *Generator) Template() []byte {
	g.anchors = 0
	text := g.Pick("Metadata:", "Outputs:", "Outputs:") + g.block("", 3)
	if g.OneIn(2) {
		text += "Resources:\n  Queue:" + g.lineEnd("  ") + g.resource()
	}
	if g.OneIn(4) {
		text += "Parameters:\n  P: {Type: " + g.Pick("String", "Number") + ", Default: " + g.literal() + "}\n"
		text += "Conditions:\n  C: !Equals [!Ref P, " + g.literal() + "]\n"
	}
	if g.OneIn(8) {
		text += g.Pick("AWSTemplateFormatVersion: "+g.spell("2010-09-09"), "Transform: AWS::LanguageExtensions") + "\n"
	}
	if g.OneIn(20) {
		text += g.statement()
	}
	if g.OneIn(10) {
		text = strings.TrimSuffix(text, "\n")
	}
	return []byte(strings.ReplaceAll(text, "\n", g.Pick("\n", "\n", "\n", "\n", "\r\n")))
}

// resource returns the entries of one resource, in a random order.
func (g *Generator) resource() string {
	properties := "    Properties:\n"
	for _, key := range []string{"DelaySeconds", "FifoQueue", "QueueName"} {
		value := g.Pick(g.literal(), g.literal(), g.flow("        ", 1), g.flow("        ", 1))
		if g.OneIn(5) {
			properties += "      " + key + ":" + g.JoinBelow("      ")
		} else {
			properties += "      " + key + ": " + value + "\n"
		}
	}
	entries := []string{"    Type: AWS::SQS::Queue" + g.lineEnd("    "), properties + g.filler("    ")}
	if g.OneIn(3) {
		entries = append(entries, "    "+g.Pick("Metadata", "Other")+":"+g.block("    ", 1))
	}
	g.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return strings.Join(entries, "")
}

// statement returns an IAM policy statement that often contains mistakes: a space in the action, a function inside
// quotes, an item that is indented too far, or an ARN that ends in a line break. Purely random text would almost never
// contain those mistakes.
func (g *Generator) statement() string {
	return "Statement:\n  Action: [sqs:" + g.Pick("", " ") + "Send, " + g.spell("!Ref A") + "]\n" +
		"  NotAction:\n  - " + g.properties() + "a\n  " + g.Pick("", " ", "    ") + "- b\n" +
		"  Resource: " + g.properties() + g.Pick("|", ">", "|+", "|-") + "\n    arn:aws:s3:::a\n"
}

// joinedText returns a random quoted string to use as an item of a Join. The string includes characters that need care
// when the Join is rewritten as a Sub or as a literal block, such as $, braces, quotes and line breaks.
func (g *Generator) joinedText() (text string) {
	for range g.IntN(4) {
		text += g.Pick("a", "a", "b", "1", "$", "{", "}", "!", `"`, "'", `\`, "\n", "\n", " ", "#")
	}
	if g.OneIn(10) {
		return strconv.QuoteToASCII(text + "é")
	}
	return strconv.Quote(text)
}

// Join returns a random Join function, written on one line. The Join can contain other Joins, nested at most depth
// levels deep.
func (g *Generator) Join(depth int) string {
	separator, items := g.joinParts(depth)
	operand := "[" + separator + ", [" + strings.Join(items, ", ") + "]]"
	return g.Pick("!Join "+operand, "{Fn::Join: "+operand+"}")
}

// JoinBelow returns a random Join function in a random layout, often on several lines. The text ends in a line break,
// and its last line is sometimes a comment. The caller puts the text after a colon or a dash, and parentIndent is the
// indentation of the line with that colon or dash.
func (g *Generator) JoinBelow(parentIndent string) string {
	separator, items := g.joinParts(2)
	name, owner := " !Join", parentIndent
	if g.OneIn(2) {
		owner = g.deeper(parentIndent)
		name = "\n" + owner + "Fn::Join:"
	}
	indent := g.deeper(owner)
	list := "[" + strings.Join(items, ", ") + "]"
	end := g.Pick("", "", "", " # note") + "\n" + g.Pick("", "", "", g.Pick(parentIndent, owner, indent)+"# - old\n")
	switch g.IntN(4) {
	case 0:
		return " " + g.Join(2) + end
	case 1:
		return name + g.Pick(" ", "\n"+indent) + "[" + separator + ", " + list + "]" + end
	}
	indent = g.Pick(indent, indent, strings.Repeat(" ", max(len(owner), len(parentIndent)+1)))
	if len(items) > 0 && !g.OneIn(3) {
		list = "- " + strings.Join(items, "\n"+indent+"  - ")
	}
	return name + "\n" + indent + "- " + separator + "\n" + indent + "- " + list + end
}

func (g *Generator) joinParts(depth int) (separator string, items []string) {
	items = make([]string, g.IntN(5))
	for i := range items {
		switch {
		case depth > 0 && g.OneIn(8):
			items[i] = g.Join(depth - 1)
		case g.OneIn(3):
			items[i] = g.Pick(`!Ref A`, `{Ref: "AWS::Region"}`, `!GetAtt B.C.D`, `{Fn::GetAtt: [B, C]}`, `20`,
				`!Sub "${A}"`, `!Sub "{${!B}${A}$"`, `!Sub `+g.joinedText(), g.Pick(`!Ref "AWS::NoValue"`, `1.10`, `true`, `!Ref A.B`))
		default:
			items[i] = g.joinedText()
		}
	}
	return g.Pick(`""`, `""`, `","`, g.joinedText(), g.joinedText()), items
}

// Spellings returns three ways to write the given value: unquoted, in single quotes and in double quotes.
func Spellings(value string) []string {
	return []string{
		value,
		"'" + strings.ReplaceAll(value, "'", "''") + "'",
		`"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`,
	}
}

func (g *Generator) spell(value string) string { return g.Pick(Spellings(value)...) }

func (g *Generator) literal() string {
	return g.spell(g.Pick("20", "true", "-1", "0.5", "020", "True", "yes"))
}

func (g *Generator) scalar(indent string) string {
	value := g.Pick(g.Pick(AwkwardStrings...), "a", "A.B")
	if g.OneIn(8) {
		value += g.Pick("", " ", "\n"+indent, "\n\n"+indent) + g.Pick(AwkwardStrings...)
	}
	if g.OneIn(50) {
		return `"a\/b"`
	}
	return g.spell(value)
}

func (g *Generator) key() string {
	return g.spell(g.Pick(g.Pick(AwkwardStrings...), g.Pick(functionKeys...), g.Pick(functionKeys...), "Key"))
}

func (g *Generator) properties() (text string) {
	if g.OneIn(10) {
		g.anchors++
		text = fmt.Sprintf("&a%d ", g.anchors)
	}
	if g.OneIn(3) {
		text += g.Pick(g.Pick(functionTags...), g.Pick(functionTags...), g.Pick(otherTags...)) + " "
	}
	return text
}

// flow returns a random scalar, alias or flow-style collection. Such a value can be used both in block style and inside
// [ ] or { }.
func (g *Generator) flow(indent string, depth int) string {
	if g.anchors > 0 && g.OneIn(10) {
		return "*a1 "
	}
	properties := g.properties()
	if depth == 0 || g.OneIn(2) {
		return properties + g.scalar(indent)
	}
	brackets := g.Pick("[]", "[]", "{}")
	var items []string
	for range 1 + g.IntN(3) {
		item := g.flow(indent, depth-1)
		if brackets == "{}" {
			item = g.key() + g.Pick(": ", ": ", ":", " : ") + item
		}
		items = append(items, item)
	}
	return properties + brackets[:1] + g.Pick("", "", " ", "\n"+indent) + strings.Join(items, g.Pick(", ", ",", " ,\n"+indent, " # note\n"+indent+",")) +
		g.Pick("", "", " ", "\n"+indent) + brackets[1:]
}

// deeper returns the given indentation plus a random number of extra spaces, most often two.
func (g *Generator) deeper(indent string) string {
	return indent + g.Pick("  ", "  ", " ", "   ", "    ", "      ")
}

// lineEnd returns random text to end a line: optional spaces or a comment, and then a line break. Sometimes blank lines
// and comment lines follow.
func (g *Generator) lineEnd(indent string) string {
	text := g.Pick("", "", "", "", "", " ", "\t", " # note", "   # note ", "#note", " # cfnfmt: ignore") + "\n"
	return text + g.filler(indent)
}

// filler returns zero or more blank lines and comment lines, each with a random indentation.
func (g *Generator) filler(indent string) (text string) {
	for g.OneIn(5) {
		text += strings.Repeat(" ", g.IntN(len(indent)+4))
		text += g.Pick("", "", "", "# note", "# next-line", g.Pick("# - item", "# - item", "\t", "\t# note"), "#   more", "# cfnfmt: ignore") + "\n"
	}
	return text
}

// blockScalar returns a block scalar with a random header, such as | or >2-. parentIndent is the indentation of the key
// or dash that the scalar belongs to.
func (g *Generator) blockScalar(parentIndent string) string {
	indent := g.deeper(parentIndent)
	digit := g.Pick("", "", fmt.Sprint(len(indent)-len(parentIndent)))
	text := g.Pick("|", ">") + digit + g.Pick("", "-", "+") + g.Pick("", "", " ", " # note") + "\n"
	for range g.IntN(4) {
		text += g.Pick(indent+"text", indent+"text ", indent+"  deeper", indent+"# text",
			"", indent, indent+" ", parentIndent) + "\n"
	}
	return text + g.filler(indent)
}

// block returns a random value to put after a colon or a dash. parentIndent is the indentation of the line with that
// colon or dash.
func (g *Generator) block(parentIndent string, depth int) string {
	indent := g.deeper(parentIndent)
	lead := g.Pick(" ", " ", " ", " ", "   ", g.lineEnd(parentIndent)+indent)
	switch {
	case g.OneIn(8):
		return lead + g.properties() + g.blockScalar(parentIndent)
	case depth == 0 || g.OneIn(3):
		return lead + g.flow(indent, 2) + g.lineEnd(indent)
	}
	text := g.lineEnd(parentIndent)
	if properties := g.properties(); properties != "" {
		text = lead + properties + text
	}
	isList := g.OneIn(2)
	if isList && g.OneIn(3) {
		indent = parentIndent
	}
	return text + indent + g.entries(indent, isList, depth)
}

// entries returns a random list or mapping in block style. The first line is not indented, because the caller writes
// what comes before it.
func (g *Generator) entries(indent string, isList bool, depth int) string {
	var entries []string
	for range 1 + g.IntN(3) {
		switch gap := g.Pick(" ", " ", "   "); {
		case isList && depth > 1 && g.OneIn(3):
			entries = append(entries, "-"+gap+g.entries(indent+" "+gap, g.OneIn(4), depth-1))
		case isList:
			entries = append(entries, "-"+g.block(indent, depth-1))
		case depth > 1 && g.OneIn(30):
			compact := func() string { return gap + g.entries(indent+" "+gap, g.OneIn(2), depth-1) }
			entries = append(entries, "?"+g.Pick(compact(), " a\n")+indent+":"+compact())
		case g.OneIn(20):
			entries = append(entries, "?"+g.block(indent, 0)+indent+":"+g.block(indent, depth-1))
		default:
			entries = append(entries, g.key()+g.Pick(":", ":", ":", " :")+g.block(indent, depth-1))
		}
	}
	return strings.Join(entries, indent)
}

// GeneratedTemplates yields random templates, each with the generator that wrote it. It skips templates that do not
// parse. The seeds are fixed, so every run gets the same templates.
func GeneratedTemplates() iter.Seq2[*Generator, []byte] {
	return func(yield func(*Generator, []byte) bool) {
		for seed, count := 0, 0; count < GeneratedCount(); seed++ {
			g := NewGenerator(seed)
			src := g.Template()
			if _, err := format.Parse(src); err != nil {
				continue
			}
			if count++; !yield(g, src) {
				return
			}
		}
	}
}
