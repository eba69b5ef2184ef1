package forecast_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// A generator writes random templates from a small vocabulary, so that different expressions often have equal values.
// Its values can contain edits, which are resolved by version.
type generator struct {
	*rand.Rand
	conditions, resources int // how many of each a value can refer to
}

// An edit is a value that differs between the old and the new template. nil stands for a missing key or item.
type edit [2]any

// version returns the old or the new version of a generated value.
func version(v any, i int) any {
	switch v := v.(type) {
	case edit:
		return version(v[i], i)
	case list:
		items := list{}
		for _, item := range v {
			if item = version(item, i); item != nil {
				items = append(items, item)
			}
		}
		return items
	case object:
		parts := object{}
		for key, part := range v {
			if part = version(part, i); part != nil {
				parts[key] = part
			}
		}
		return parts
	}
	return v
}

func (g *generator) pick(from ...any) any { return from[g.IntN(len(from))] }

// edited returns one result of generate, or sometimes two as an edit.
func (g *generator) edited(generate func() any) any {
	if g.IntN(28) == 0 {
		return edit{generate(), generate()}
	}
	return generate()
}

// optional is like edited, but a version can also be missing.
func (g *generator) optional(generate func() any) any {
	return g.edited(func() any { return g.pick(nil, generate(), generate()) })
}

func (g *generator) word() any { return g.edited(func() any { return g.pick("a", "b", "a-b", "") }) }

func (g *generator) key() any {
	return g.edited(func() any { return g.pick("a", "b", object{"Ref": "P"}, object{"Ref": "Q"}) })
}

func (g *generator) conditionName() any {
	return g.edited(func() any { return fmt.Sprint("C", g.IntN(g.conditions)) })
}

func (g *generator) lookup() any {
	fallback := g.optional(func() any { return object{"DefaultValue": g.word()} })
	return object{"Fn::FindInMap": list{"M", g.key(), g.key(), fallback}}
}

// choice sometimes wraps the results of generate in an If.
func (g *generator) choice(generate func() any) any {
	return g.edited(func() any {
		if g.conditions > 0 && g.IntN(4) == 0 {
			return object{"Fn::If": list{g.conditionName(), g.choice(generate), g.choice(generate)}}
		}
		return generate()
	})
}

func (g *generator) orNoValue(generate func() any) any {
	return g.choice(func() any {
		if g.IntN(5) == 0 {
			return object{"Ref": "AWS::NoValue"}
		}
		return generate()
	})
}

func (g *generator) text(depth int) any {
	return g.choice(func() any {
		switch n := g.IntN(4 + 6*min(depth, 1)); {
		case n == 0 && g.resources > 0:
			id := g.edited(func() any { return fmt.Sprint("R", g.IntN(g.resources)) })
			return g.pick(object{"Ref": id}, object{"Ref": id}, object{"Fn::GetAtt": list{id, g.pick("Arn", "Version")}})
		case n == 1:
			return g.key()
		case n == 4:
			return object{"Fn::Join": list{g.pick("", "-"), g.texts(depth - 1)}}
		case n == 5:
			text := g.edited(func() any { return g.pick("${V}", "a-${V}", "${V}-b", "${P}-${V}", "${V}${Q}a", "a${V}b${P}", "${!V}") })
			return object{"Fn::Sub": list{text, object{"V": g.text(depth - 1)}}}
		case n == 6:
			return object{"Fn::Select": list{g.edited(func() any { return g.pick(0, 0, "1") }), g.texts(depth - 1)}}
		case n == 7:
			return object{"Fn::Base64": g.text(depth - 1)}
		case n == 8, n == 9:
			return g.lookup()
		}
		return g.word()
	})
}

func (g *generator) texts(depth int) any {
	item := func() any { return g.orNoValue(func() any { return g.text(depth) }) }
	return g.choice(func() any {
		switch g.IntN(8) {
		case 0:
			return object{"Ref": "L"}
		case 1:
			return object{"Fn::Split": list{"-", g.text(depth)}}
		}
		return list{item(), g.optional(item), g.optional(item)}
	})
}

func (g *generator) condition(depth int) any {
	return g.edited(func() any {
		switch n := g.IntN(3 + 4*min(depth, 1)); {
		case n == 0:
			return object{"Fn::Equals": list{g.pick(g.lookup(), object{"Fn::Select": list{0, object{"Ref": "L"}}}), g.key()}}
		case n == 3 && g.conditions > 0:
			return object{"Fn::Not": list{object{"Condition": g.conditionName()}}}
		case n > 3:
			return object{g.pick("Fn::And", "Fn::Or").(string): list{g.condition(depth - 1), g.condition(depth - 1)}}
		}
		return object{"Fn::Equals": list{g.key(), g.word()}}
	})
}

func (g *generator) resource() any {
	text := func() any { return g.optional(func() any { return g.orNoValue(func() any { return g.text(2) }) }) }
	kind := g.IntN(3)
	properties := g.choice(func() any {
		return []func() any{
			func() any { return object{"TopicName": text(), "DisplayName": text()} },
			func() any { return object{"InstanceType": text(), "SecurityGroups": g.texts(1), "Monitoring": text()} },
			func() any {
				return object{"ComputeResources": g.choice(func() any { return object{"SpotIamFleetRole": text(), "MaxvCpus": text()} })}
			},
		}[kind]()
	})
	return object{
		"Type": []string{"AWS::SNS::Topic", "AWS::EC2::Instance", "AWS::Batch::ComputeEnvironment"}[kind], "Properties": properties,
		"Condition": g.edited(func() any { return g.pick(nil, nil, g.conditionName()) }), "DeletionPolicy": g.pick(nil, nil, "Retain"),
	}
}

// generatedPair returns the two versions of a random template.
func generatedPair(random *rand.Rand) (before, after object) {
	g := generator{Rand: random}
	parameter := func() any { return object{"Type": "String", "Default": g.optional(g.word)} }
	row := func() any { return object{"a": g.word(), "b": g.optional(g.word), "other": g.word()} }
	conditions, resources := object{}, object{}
	for ; g.conditions < 3; g.conditions++ {
		conditions[fmt.Sprint("C", g.conditions)] = g.condition(2)
	}
	for ; g.resources < 3; g.resources++ {
		resources[fmt.Sprint("R", g.resources)] = g.resource()
	}
	resources["Last"] = g.optional(g.resource)
	if g.IntN(4) == 0 {
		items := g.edited(func() any { return list{"a", g.optional(func() any { return "b" })} })
		resources["Fn::ForEach::Loop"] = list{"X", items, object{"In${X}": object{
			"Type": "AWS::SNS::Topic", "Properties": object{"TopicName": object{"Fn::FindInMap": list{"M", object{"Ref": "X"}, g.key()}}},
		}}}
	}
	template := object{
		"Parameters": object{
			"P": parameter(), "Q": parameter(),
			"L": object{"Type": "CommaDelimitedList", "Default": g.edited(func() any { return g.pick("a,b", "b,a", "a") })},
		},
		"Mappings":   object{"M": object{"a": row(), "b": row(), "other": g.optional(row), "": row()}},
		"Conditions": conditions, "Resources": resources,
	}
	return version(template, 0).(object), version(template, 1).(object)
}

// plantEdit returns a copy of a template with one random edit in the given section. It reports false if the section is
// empty.
func plantEdit(random *rand.Rand, template object, section string) (object, bool) {
	edited := version(template, 0).(object)
	entries, _ := edited[section].(object)
	if len(entries) == 0 {
		return nil, false
	}
	name := anyKey(random, entries)
	entry, _ := entries[name].(object)
	switch n := random.IntN(8); {
	case entry == nil:
		return nil, false
	case section == "Parameters":
		values := append(list{"Planted"}, itemsOf(entry["AllowedValues"])...)
		entry["Default"] = values[random.IntN(len(values))]
	case section == "Conditions" && n < 2:
		entries[name] = object{[]string{"Fn::And", "Fn::Or"}[n]: list{entry, object{"Fn::Equals": list{object{"Ref": "AWS::Region"}, "eu-west-1"}}}}
	case section == "Resources" && n == 0:
		delete(entries, name)
	case section == "Resources" && entry["Properties"] != nil:
		entry["Properties"] = withEditedLeaf(random, entry["Properties"])
	default:
		entries[name] = withEditedLeaf(random, entry)
	}
	return version(edited, 0).(object), true
}

func anyKey(random *rand.Rand, m object) string {
	return slices.Sorted(maps.Keys(m))[random.IntN(len(m))]
}

// withEditedLeaf changes, removes or parameterizes one part of v.
func withEditedLeaf(random *rand.Rand, v any) any {
	if parts, _ := v.(object); len(parts) > 0 && (parts["Ref"] == nil || len(parts) > 1) {
		key := anyKey(random, parts)
		if parts[key] = withEditedLeaf(random, parts[key]); random.IntN(8) == 0 && len(parts) > 1 {
			delete(parts, key)
		}
		return parts
	}
	if items := itemsOf(v); len(items) > 0 {
		i := random.IntN(len(items))
		items[i] = withEditedLeaf(random, items[i])
		return items
	}
	if text, isText := v.(string); isText && random.IntN(4) == 0 {
		return object{"Fn::Join": list{"", list{text, object{"Ref": "AWS::Region"}}}}
	}
	return "Planted"
}
