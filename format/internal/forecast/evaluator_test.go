package forecast_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file is a concrete evaluator of templates, which shares no code with the product. It works on decoded JSON, and
// computes one deployment at a time, with every scalar as a string.

type (
	object = map[string]any
	list   = []any
)

// A failure is the value of the panic for a deployment that CloudFormation would reject.
type failure string

// A deployment is one template, deployed with given parameters in a given region.
type deployment struct {
	template object
	given    map[string]string // the parameters that are not left to their defaults
	region   string
	// attribute returns an attribute of a resource, or its id for the attribute "".
	attribute func(id, name string) any

	definitions map[string]definition
	deployed    map[string]object
	depth       int
}

// A definition is a resource as it is written, with the variables of the loops around it.
type definition struct {
	body      object
	variables map[string]any
}

func as[T any](v any) T {
	typed, ok := v.(T)
	if !ok {
		panic(failure(fmt.Sprintf("%v is no %T", v, typed)))
	}
	return typed
}

func at(v any, keys ...string) any {
	for _, key := range keys {
		m, _ := v.(object)
		v = m[key]
	}
	return v
}

func (d *deployment) start() {
	d.definitions, d.deployed = map[string]definition{}, map[string]object{}
	d.define(as[object](d.template["Resources"]), nil)
	conditions, _ := d.template["Conditions"].(object)
	for name := range conditions {
		d.condition(name)
	}
}

func (d *deployment) define(resources object, variables map[string]any) {
	for id, body := range resources {
		if !strings.HasPrefix(id, "Fn::ForEach::") {
			d.definitions[as[string](d.substitute(id, variables))] = definition{as[object](body), variables}
			continue
		}
		loop := as[list](body)
		for _, item := range as[list](d.value(loop[1], variables)) {
			inner := map[string]any{as[string](loop[0]): item}
			maps.Copy(inner, variables)
			d.define(as[object](loop[2]), inner)
		}
	}
}

// resource returns a resource as it is deployed, or nil if the stack lacks it.
func (d *deployment) resource(id string) object {
	written, isDefined := d.definitions[id]
	if condition, has := written.body["Condition"]; !isDefined || has && !d.condition(as[string](condition)) {
		return nil
	}
	if d.deployed[id] == nil {
		body := maps.Clone(written.body)
		delete(body, "Condition")
		if body["Properties"] == nil {
			body["Properties"] = object{}
		}
		if body["DependsOn"] != nil {
			body["DependsOn"] = strings.Join(slices.Sorted(slices.Values(strings.Fields(strings.Trim(fmt.Sprint(body["DependsOn"]), "[]")))), " ")
		}
		d.deployed[id] = as[object](d.value(body, written.variables))
	}
	return d.deployed[id]
}

func (d *deployment) condition(name string) bool {
	return as[bool](d.value(object{"Fn::And": list{at(d.template, "Conditions", name)}}, nil))
}

// value evaluates v. The result is nil for AWS::NoValue.
func (d *deployment) value(v any, variables map[string]any) any {
	if d.depth++; d.depth > 300 {
		panic(failure("a cycle"))
	}
	defer func() { d.depth-- }()
	switch v := v.(type) {
	case list:
		items := list{}
		for _, item := range v {
			if item = d.value(item, variables); item != nil {
				items = append(items, item)
			}
		}
		return items
	case object:
		evaluated := object{}
		for key, part := range v {
			if len(v) == 1 && (key == "Ref" || strings.HasPrefix(key, "Fn::")) {
				return d.call(strings.TrimPrefix(key, "Fn::"), part, variables)
			}
			if part = d.value(part, variables); part != nil {
				evaluated[key] = part
			}
		}
		return evaluated
	}
	return fmt.Sprint(v)
}

func (d *deployment) call(name string, operand any, variables map[string]any) any {
	argument := func(i int) any {
		if i >= len(as[list](operand)) {
			panic(failure("too few arguments"))
		}
		return d.value(as[list](operand)[i], variables)
	}
	text := func(i int) string { return as[string](argument(i)) }
	switch name {
	case "Ref":
		return d.lookUp(as[string](d.value(operand, variables)), variables)
	case "GetAtt":
		if dotted, isDotted := operand.(string); isDotted {
			return d.lookUp(dotted, nil)
		}
		return d.lookUp(text(0)+"."+text(1), nil)
	case "Sub":
		if plain, isPlain := operand.(string); isPlain {
			return d.substitute(plain, variables)
		}
		own := as[object](argument(1))
		maps.Copy(own, variables)
		return d.substitute(text(0), own)
	case "If":
		return argument(map[bool]int{true: 1, false: 2}[d.condition(text(0))])
	case "FindInMap":
		if found := at(d.template, "Mappings", text(0), text(1), text(2)); found != nil {
			return d.value(found, nil)
		}
		return at(argument(3), "DefaultValue")
	case "Equals":
		return fmt.Sprint(argument(0)) == fmt.Sprint(argument(1))
	case "And", "Or", "Not":
		return d.logic(name, as[list](operand))
	}
	return applied(name, d.value(operand, variables))
}

func (d *deployment) logic(name string, operands list) bool {
	trues := 0
	for _, operand := range operands {
		if other, isNamed := at(operand, "Condition").(string); isNamed {
			operand = object{"Fn::And": list{at(d.template, "Conditions", other)}}
		}
		if as[bool](d.value(operand, nil)) {
			trues++
		}
	}
	return map[string]bool{"And": trues == len(operands), "Or": trues > 0, "Not": trues == 0}[name]
}

// applied evaluates a function that needs nothing but its evaluated operand.
func applied(name string, operand any) any {
	if arguments, _ := operand.(list); len(arguments) != 2 && (name == "Join" || name == "Split" || name == "Select") {
		panic(failure("two arguments are needed"))
	}
	switch name {
	case "Join":
		var texts []string
		for _, item := range as[list](as[list](operand)[1]) {
			texts = append(texts, as[string](item))
		}
		return strings.Join(texts, as[string](as[list](operand)[0]))
	case "Split":
		return split(as[string](as[list](operand)[1]), as[string](as[list](operand)[0]))
	case "Select":
		items := as[list](as[list](operand)[1])
		if i, err := strconv.Atoi(as[string](as[list](operand)[0])); err == nil && i >= 0 && i < len(items) {
			return items[i]
		}
	case "Base64":
		return base64.StdEncoding.EncodeToString([]byte(as[string](operand)))
	case "GetAZs", "Cidr":
		return list{fmt.Sprint(operand, "a"), fmt.Sprint(operand, "b"), fmt.Sprint(operand, "c"), fmt.Sprint(operand, "d")}
	case "ImportValue", "ToJsonString":
		text, _ := json.Marshal(operand)
		return name + string(text) + ",b,c"
	}
	panic(failure("cannot apply " + name))
}

func split(text, separator string) (items list) {
	for item := range strings.SplitSeq(text, separator) {
		items = append(items, item)
	}
	return items
}

var variable = regexp.MustCompile(`\$\{[^}]*\}`)

func (d *deployment) substitute(text string, variables map[string]any) any {
	return variable.ReplaceAllStringFunc(text, func(match string) string {
		if match[2] == '!' {
			return "${" + match[3:]
		}
		return as[string](d.lookUp(strings.TrimSpace(match[2:len(match)-1]), variables))
	})
}

func (d *deployment) lookUp(name string, variables map[string]any) any {
	parameter := at(d.template, "Parameters", name)
	switch {
	case variables[name] != nil:
		return variables[name]
	case name == "AWS::NoValue":
		return nil
	case name == "AWS::Region":
		return d.region
	case strings.HasPrefix(name, "AWS::"):
		return "the-" + name
	case parameter == nil:
		id, attribute, _ := strings.Cut(name, ".")
		return d.attribute(id, attribute)
	}
	value, isGiven := d.given[name]
	if !isGiven && at(parameter, "Default") == nil {
		panic(failure(name + " has no value"))
	} else if !isGiven {
		value = fmt.Sprint(at(parameter, "Default"))
	}
	if strings.Contains(fmt.Sprint(at(parameter, "Type")), "List") {
		return split(strings.ReplaceAll(value, ", ", ","), ",")
	}
	return value
}
