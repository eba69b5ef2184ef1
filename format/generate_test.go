package format_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/style"
)

var awkwardStrings = strings.Split("a|Bucket|a b|a  b|yes|No|on|y|~|null|true|True|false|=|<<|0|20|-1|0.5|1.10|012|09|1e3|0x1F|0o17|"+
	"1_0|22:22|80,443|2012-10-17|2012-10-17T1|.inf|.|...|---|-|-a|- a|?|?a|a?|:|:a|a:|a:b|a: b|a::|a,b|[a]|{a}|a]|#|a#b|a #b|"+
	"*|*a|*.a|*/*|&a|!a|%a|@a|`a|>|it's|''|\"|say \"a\"|\\|a\\|\\d|${A}|{{a}}|{{resolve:ssm:/a}}|a {{resolve:b}}| a|a ||"+
	"é|注文\u3000受付|a\u3000# b|a\u00a0|🚚|a\tb|a\u2028b|a\u0085|Ref|Fn::Sub|Condition|cfnfmt: off|"+
	"E1|e+1|FALSE|Off|Null|+1|.5|0.0001|<A>|__A__|$A|{% a %}|{{ resolve:a }}|“a”|\u00a0a|a*|^a$", "|")

var (
	functionTags = []string{"!Ref", "!Sub", "!Join", "!If", "!Select", "!Equals", "!GetAtt", "!Not", "!ToJsonString", "!Transform"}
	otherTags    = []string{"!", "!!str", "!Custom", "!Ref:"}
	functionKeys = []string{"Ref", "Fn::Sub", "Fn::If", "Fn::Select", "Fn::Cidr", "Fn::ForEach::A", "Fn::Transform", "Condition", "Fn::GetAtt", "Fn::Base64", "Fn::Not"}
)

// A generator writes random templates. It does not know what is valid: a bare
// awkward string may break the file or mean something else, which is the point.
type generator struct {
	*rand.Rand
	anchors int
}

func newGenerator(seed int) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 1))}
}

func (g *generator) pick(from ...string) string { return from[g.IntN(len(from))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) style() (s style.Style) {
	for _, setting := range style.Settings() {
		if g.oneIn(3) {
			if err := s.Set(setting.Key, g.pick(setting.Values...)); err != nil {
				panic(err)
			}
		}
	}
	return s
}

func (g *generator) template() []byte {
	g.anchors = 0
	text := g.pick("Metadata:", "Outputs:", "Outputs:") + g.block("", 3)
	if g.oneIn(2) {
		text += "Resources:\n  Queue:" + g.lineEnd("  ") + g.resource()
	}
	if g.oneIn(4) {
		text += "Parameters:\n  P: {Type: " + g.pick("String", "Number") + ", Default: " + g.literal() + "}\n"
		text += "Conditions:\n  C: !Equals [!Ref P, " + g.literal() + "]\n"
	}
	if g.oneIn(8) {
		text += g.pick("AWSTemplateFormatVersion: "+g.spell("2010-09-09"), "Transform: AWS::LanguageExtensions") + "\n"
	}
	if g.oneIn(10) {
		text = strings.TrimSuffix(text, "\n")
	}
	return []byte(strings.ReplaceAll(text, "\n", g.pick("\n", "\n", "\n", "\n", "\r\n")))
}

// resource returns the entries of one, in any order.
func (g *generator) resource() string {
	properties := "    Properties:\n"
	for _, key := range []string{"DelaySeconds", "FifoQueue", "QueueName"} {
		value := g.pick(g.literal(), g.literal(), g.flow("        ", 1), g.flow("        ", 1))
		if g.oneIn(5) {
			properties += "      " + key + ":" + g.joinBelow("      ")
		} else {
			properties += "      " + key + ": " + value + "\n"
		}
	}
	entries := []string{"    Type: AWS::SQS::Queue" + g.lineEnd("    "), properties + g.filler("    ")}
	if g.oneIn(3) {
		entries = append(entries, "    "+g.pick("Metadata", "Other")+":"+g.block("    ", 1))
	}
	g.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	return strings.Join(entries, "")
}

// joinedText draws from the characters that matter to a Sub, to quotes or to a literal block.
func (g *generator) joinedText() (text string) {
	for range g.IntN(4) {
		text += g.pick("a", "a", "b", "1", "$", "{", "}", "!", `"`, "'", `\`, "\n", "\n", " ", "#")
	}
	if g.oneIn(10) {
		return strconv.QuoteToASCII(text + "é")
	}
	return strconv.Quote(text)
}

// join returns a Join on one line.
func (g *generator) join(depth int) string {
	separator, items := g.joinParts(depth)
	operand := "[" + separator + ", [" + strings.Join(items, ", ") + "]]"
	return g.pick("!Join "+operand, "{Fn::Join: "+operand+"}")
}

// joinBelow returns a Join in any layout, with the rest of its last line and perhaps a comment below.
// It follows a colon or dash that stands at the indentation parent.
func (g *generator) joinBelow(parent string) string {
	separator, items := g.joinParts(2)
	name, owner := " !Join", parent
	if g.oneIn(2) {
		owner = g.deeper(parent)
		name = "\n" + owner + "Fn::Join:"
	}
	indent := g.deeper(owner)
	list := "[" + strings.Join(items, ", ") + "]"
	end := g.pick("", "", "", " # note") + "\n" + g.pick("", "", "", g.pick(parent, owner, indent)+"# - old\n")
	switch g.IntN(4) {
	case 0:
		return " " + g.join(2) + end
	case 1:
		return name + g.pick(" ", "\n"+indent) + "[" + separator + ", " + list + "]" + end
	}
	indent = g.pick(indent, indent, strings.Repeat(" ", max(len(owner), len(parent)+1)))
	if len(items) > 0 && !g.oneIn(3) {
		list = "- " + strings.Join(items, "\n"+indent+"  - ")
	}
	return name + "\n" + indent + "- " + separator + "\n" + indent + "- " + list + end
}

func (g *generator) joinParts(depth int) (separator string, items []string) {
	items = make([]string, g.IntN(5))
	for i := range items {
		switch {
		case depth > 0 && g.oneIn(8):
			items[i] = g.join(depth - 1)
		case g.oneIn(3):
			items[i] = g.pick(`!Ref A`, `{Ref: "AWS::Region"}`, `!GetAtt B.C.D`, `{Fn::GetAtt: [B, C]}`, `20`,
				`!Sub "${A}"`, `!Sub "{${!B}${A}$"`, `!Sub `+g.joinedText(), g.pick(`!Ref "AWS::NoValue"`, `1.10`, `true`, `!Ref A.B`))
		default:
			items[i] = g.joinedText()
		}
	}
	return g.pick(`""`, `""`, `","`, g.joinedText(), g.joinedText()), items
}

// spellings returns value plain, in single quotes and in double quotes.
func spellings(value string) []string {
	return []string{
		value,
		"'" + strings.ReplaceAll(value, "'", "''") + "'",
		`"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`,
	}
}

func (g *generator) spell(value string) string { return g.pick(spellings(value)...) }

func (g *generator) literal() string {
	return g.spell(g.pick("20", "true", "-1", "0.5", "020", "True", "yes"))
}

func (g *generator) scalar(indent string) string {
	value := g.pick(g.pick(awkwardStrings...), "a", "A.B")
	if g.oneIn(8) {
		value += g.pick("", " ", "\n"+indent, "\n\n"+indent) + g.pick(awkwardStrings...)
	}
	if g.oneIn(50) {
		return `"a\/b"`
	}
	return g.spell(value)
}

func (g *generator) key() string {
	return g.spell(g.pick(g.pick(awkwardStrings...), g.pick(functionKeys...), g.pick(functionKeys...), "Key"))
}

func (g *generator) properties() (text string) {
	if g.oneIn(10) {
		g.anchors++
		text = fmt.Sprintf("&a%d ", g.anchors)
	}
	if g.oneIn(3) {
		text += g.pick(g.pick(functionTags...), g.pick(functionTags...), g.pick(otherTags...)) + " "
	}
	return text
}

// flow returns a value that may stand in any context.
func (g *generator) flow(indent string, depth int) string {
	if g.anchors > 0 && g.oneIn(10) {
		return "*a1 "
	}
	properties := g.properties()
	if depth == 0 || g.oneIn(2) {
		return properties + g.scalar(indent)
	}
	brackets := g.pick("[]", "[]", "{}")
	var items []string
	for range 1 + g.IntN(3) {
		item := g.flow(indent, depth-1)
		if brackets == "{}" {
			item = g.key() + g.pick(": ", ": ", ":", " : ") + item
		}
		items = append(items, item)
	}
	return properties + brackets[:1] + g.pick("", "", " ", "\n"+indent) + strings.Join(items, g.pick(", ", ",", " ,\n"+indent, " # note\n"+indent+",")) +
		g.pick("", "", " ", "\n"+indent) + brackets[1:]
}

// deeper returns an indentation that is most often 2 deeper.
func (g *generator) deeper(indent string) string {
	return indent + g.pick("  ", "  ", " ", "   ", "    ", "      ")
}

// lineEnd returns the rest of a line, and some lines that hold no token.
func (g *generator) lineEnd(indent string) string {
	text := g.pick("", "", "", "", "", " ", "\t", " # note", "   # note ", "#note", " # cfnfmt: ignore") + "\n"
	return text + g.filler(indent)
}

// filler returns blank lines and comments, in every column.
func (g *generator) filler(indent string) (text string) {
	for g.oneIn(5) {
		text += strings.Repeat(" ", g.IntN(len(indent)+4))
		text += g.pick("", "", "", "# note", "# next-line", g.pick("# - item", "# - item", "\t", "\t# note"), "#   more", "# cfnfmt: ignore") + "\n"
	}
	return text
}

// blockScalar returns one with any header. parent is the indentation of its key or dash.
func (g *generator) blockScalar(parent string) string {
	indent := g.deeper(parent)
	digit := g.pick("", "", fmt.Sprint(len(indent)-len(parent)))
	text := g.pick("|", ">") + digit + g.pick("", "-", "+") + g.pick("", "", " ", " # note") + "\n"
	for range g.IntN(4) {
		text += g.pick(indent+"text", indent+"text ", indent+"  deeper", indent+"# text", "", indent, indent+" ", parent) + "\n"
	}
	return text + g.filler(indent)
}

// block returns what follows a colon or dash that stands at the indentation parent.
func (g *generator) block(parent string, depth int) string {
	indent := g.deeper(parent)
	lead := g.pick(" ", " ", " ", " ", "   ", g.lineEnd(parent)+indent)
	switch {
	case g.oneIn(8):
		return lead + g.properties() + g.blockScalar(parent)
	case depth == 0 || g.oneIn(3):
		return lead + g.flow(indent, 2) + g.lineEnd(indent)
	}
	text := g.lineEnd(parent)
	if properties := g.properties(); properties != "" {
		text = lead + properties + text
	}
	isList := g.oneIn(2)
	if isList && g.oneIn(3) {
		indent = parent
	}
	return text + indent + g.entries(indent, isList, depth)
}

// entries returns a block collection, without the indentation of its first line.
func (g *generator) entries(indent string, isList bool, depth int) string {
	var entries []string
	for range 1 + g.IntN(3) {
		switch gap := g.pick(" ", " ", "   "); {
		case isList && depth > 1 && g.oneIn(3):
			entries = append(entries, "-"+gap+g.entries(indent+" "+gap, g.oneIn(4), depth-1))
		case isList:
			entries = append(entries, "-"+g.block(indent, depth-1))
		case depth > 1 && g.oneIn(30):
			compact := func() string { return gap + g.entries(indent+" "+gap, g.oneIn(2), depth-1) }
			entries = append(entries, "?"+g.pick(compact(), " a\n")+indent+":"+compact())
		case g.oneIn(20):
			entries = append(entries, "?"+g.block(indent, 0)+indent+":"+g.block(indent, depth-1))
		default:
			entries = append(entries, g.key()+g.pick(":", ":", ":", " :")+g.block(indent, depth-1))
		}
	}
	return strings.Join(entries, indent)
}
