package forecast_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// This file simulates the update of a stack, with the evaluator of evaluator_test.go, and checks a forecast against it.

// impactTable has the fields of the table of impacts, by type. The oracle reads the table itself, as data.
var impactTable = sync.OnceValue(func() map[string]map[string]string {
	text, err := os.ReadFile("../cfn/schema/impacts.txt")
	if err != nil {
		panic(err)
	}
	table := map[string]map[string]string{}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		table[words[0]] = map[string]string{}
		for _, word := range words[1:] {
			path, mark, _ := strings.Cut(word, ":")
			table[words[0]][path] = mark
		}
	}
	// The forecast has exceptions for these properties, which other tests cover.
	table["AWS::AutoScaling::AutoScalingGroup"] = map[string]string{"AutoScalingGroupName": "yes", "InstanceId": "yes"}
	return table
})

// valuesAt returns the values under a path, looking through lists.
func valuesAt(v any, path []string) (found list) {
	switch items, isList := v.(list); {
	case v == nil:
	case len(path) == 0:
		return list{v}
	case isList:
		for _, item := range items {
			found = append(found, valuesAt(item, path)...)
		}
	default:
		found = valuesAt(at(v, path[0]), path[1:])
	}
	return found
}

// differsIn reports whether two versions of a resource differ in their type, or in a property with one of the marks.
func differsIn(before, after object, marks ...string) bool {
	for path, mark := range impactTable()[fmt.Sprint(before["Type"])] {
		keys := strings.Split(path, ".")
		if path[0] != '(' && slices.Contains(marks, mark) &&
			!reflect.DeepEqual(valuesAt(before["Properties"], keys), valuesAt(after["Properties"], keys)) {
			return true
		}
	}
	return !reflect.DeepEqual(before["Type"], after["Type"])
}

// An update is what one deployment of the new template does to a stack. Each map has the resources that exist.
type update struct {
	before, after map[string]object
	// direct is like after, but as if no resource got a new id or attribute.
	direct map[string]object
}

// simulate deploys the old template and then the new one. The given marks replace a resource. It reports false if either
// deployment fails.
func simulate(before, after object, given map[string]string, region string, replacing ...string) (u update, works bool) {
	defer func() {
		if r := recover(); r != nil {
			_ = as[failure](r)
		}
	}()
	was, is, direct := &deployment{template: before}, &deployment{template: after}, &deployment{template: after}
	attributeOf := func(resource object, id, name, generation string) any {
		// The id of a resource with a custom name is that name.
		if custom := at(resource, "Properties", impactTable()[fmt.Sprint(resource["Type"])]["(name)"]); custom != nil && name == "" {
			return fmt.Sprint(custom)
		}
		return id + generation + "." + name + ",b,c"
	}
	was.attribute = func(id, name string) any { return attributeOf(was.resource(id), id, name, "") }
	is.attribute = func(id, name string) any {
		old, resource := was.resource(id), is.resource(id)
		switch {
		case is.definitions[id].body == nil:
			panic(failure(id + " is not defined"))
		case was.definitions[id].body == nil:
		case old == nil || resource == nil: // AWS would refuse the reference, but the conditions are still worth testing
			return was.attribute(id, name)
		case !differsIn(old, resource, replacing...) &&
			(!strings.Contains(name, "Version") || reflect.DeepEqual(old["Properties"], resource["Properties"])):
			return was.attribute(id, name)
		}
		return attributeOf(resource, id, name, "-new")
	}
	direct.attribute = func(id, name string) any {
		if was.definitions[id].body != nil {
			return was.attribute(id, name)
		}
		return is.attribute(id, name)
	}
	results := []*map[string]object{&u.before, &u.after, &u.direct}
	for i, d := range []*deployment{was, is, direct} {
		d.given, d.region = given, region
		d.start()
		for id := range d.definitions {
			d.resource(id)
		}
		*results[i] = d.deployed
	}
	return u, true
}

// sampledUpdates returns the updates of those random deployments that work with both templates.
func sampledUpdates(random *rand.Rand, before, after object, count int) (updates []update) {
	// A parameter is most likely to matter if it has a value that the templates mention in the same breath.
	candidates := map[string][]string{}
	regions := []string{"us-east-1", "eu-west-1"}
	for _, template := range []object{before, after} {
		parameters, _ := template["Parameters"].(object)
		for name, parameter := range parameters {
			candidates[name] = append(candidates[name], "other", "", regions[1])
			if strings.Contains(fmt.Sprint(at(parameter, "Type")), "List") {
				candidates[name] = append(candidates[name], slices.Repeat([]string{"a,b,c,d,e,f", "b,c,d,e,f,a"}, 3)...)
			}
			for _, value := range append(valuesAt(parameter, []string{"Default"}), itemsOf(at(parameter, "AllowedValues"))...) {
				candidates[name] = append(candidates[name], fmt.Sprint(value))
			}
		}
		eachEquals(template["Conditions"], func(name, value string) { candidates[name] = append(candidates[name], value) })
	}
	for _, values := range candidates {
		slices.Sort(values)
	}
	// Random values seldom meet a particular test, so each test of an edited condition gets deployments of its own.
	forced := make([]map[string]string, count)
	conditions, _ := before["Conditions"].(object)
	for _, name := range slices.Sorted(maps.Keys(conditions)) {
		if edited := at(after, "Conditions", name); !reflect.DeepEqual(conditions[name], edited) {
			eachEquals(list{conditions[name], edited}, func(parameter, value string) {
				forced = append(forced, slices.Repeat([]map[string]string{{parameter: value}}, 4)...)
			})
		}
	}
	for _, values := range forced {
		given := map[string]string{}
		for _, name := range slices.Sorted(maps.Keys(candidates)) {
			needsValue := func(template object) bool {
				return at(template, "Parameters", name) != nil && at(template, "Parameters", name, "Default") == nil
			}
			if needsValue(before) || needsValue(after) || random.IntN(3) == 0 {
				given[name] = candidates[name][random.IntN(len(candidates[name]))]
			}
		}
		maps.Copy(given, values)
		marks := []string{"yes", "maybe"}[:1+random.IntN(2)]
		if u, works := simulate(before, after, given, regions[random.IntN(len(regions))], marks...); works {
			updates = append(updates, u)
		}
	}
	return updates
}

func itemsOf(v any) list {
	items, _ := v.(list)
	return items
}

// eachEquals calls visit for each comparison of a parameter with a scalar.
func eachEquals(v any, visit func(parameter, value string)) {
	if operands := itemsOf(at(v, "Fn::Equals")); len(operands) == 2 {
		for i, operand := range operands {
			if name, isRef := at(operand, "Ref").(string); isRef {
				visit(name, fmt.Sprint(operands[1-i]))
			}
		}
	}
	parts, _ := v.(object)
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		eachEquals(parts[key], visit)
	}
	for _, item := range itemsOf(v) {
		eachEquals(item, visit)
	}
}

// brokenPromise returns the promise that the forecast of a resource breaks in one update, or "". The effect is "" for a
// resource that is not listed.
func brokenPromise(effect string, u update, id string) string {
	before, after := u.before[id], u.after[id]
	isIn := func(effects ...string) bool { return slices.Contains(effects, effect) }
	switch {
	case before == nil && after == nil:
	case effect == "" && (!reflect.DeepEqual(before, u.direct[id]) || before == nil || after == nil):
		return "nothing is missed"
	case before == nil:
		if isIn("deleted") {
			return "deleted means gone"
		}
	case after == nil:
		if isIn("created", "updated", "unknown") {
			return "a resource that can go says so"
		}
	case isIn("deleted"):
		return "deleted means gone"
	case isIn("", "created", "updated", "may-be-deleted", "retained") && differsIn(before, after, "yes", "maybe"):
		return "updated has been shown"
	case isIn("replaced") && impactTable()[fmt.Sprint(before["Type"])] != nil && !differsIn(before, after, "yes") &&
		before["Type"] != "AWS::OpenSearchService::Domain" && before["Type"] != "AWS::Elasticsearch::Domain":
		return "replaced is certain"
	}
	return ""
}
