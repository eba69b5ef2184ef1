package initconfig

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const orderKey = "order"

// parameterKeys lists a parameter's keys in the conventional order. This file refers to a key by its index in the list.
var parameterKeys = style.ParameterKeys()

// voteOnOrder returns [style.OrderKeep] if most templates have keys that are out of order, given the value of
// "parameter-order". Costs cannot decide this vote, because "keep" makes no edits and could never lose.
func voteOnOrder(templates Templates, parameterOrder []string) style.Order {
	majority := templates.sum(1, func(t *format.Template, _ []byte, forKeep []int) error {
		moves, err := countMoves(t, parameterOrder)
		forKeep[0] = -1
		if moves > 0 {
			forKeep[0] = 1
		}
		return err
	})
	if majority[0] > 0 {
		return style.OrderKeep
	}
	return style.OrderConventional
}

// countMoves returns the number of edits that would put the keys of t in order, given the value of "parameter-order".
func countMoves(t *format.Template, parameterOrder []string) (int, error) {
	s := noRules
	s.Order, s.ParameterOrder = style.OrderConventional, parameterOrder
	return cost(t, s, weighOnly(style.ChangeOrder))
}

// voteOnParameterOrder returns the value of "parameter-order" that fits the templates. It is empty if the conventional
// order fits them.
func voteOnParameterOrder(templates Templates) []string {
	order := orderByMajority(voteOnPairs(templates))
	// The keys at the end need not be listed if they are in the conventional order.
	var listed []string
	for ; !slices.IsSorted(order); order = order[1:] {
		listed = append(listed, parameterKeys[order[0]])
	}
	if listed == nil {
		return nil
	}
	// The vote on pairs also counted parameters that formatting never reorders, such as those in flow style. A second
	// vote makes sure that the result does not cause more edits than the conventional order.
	options := [][]string{listed, nil}
	return options[vote(templates, len(options), func(t *format.Template, i int) (int, error) {
		return countMoves(t, options[i])
	})]
}

// A preference says that the key first comes before the key second in a parameter.
type preference struct {
	first, second int
	majority      int // the templates that agree, minus the templates that disagree
}

// voteOnPairs lets each template vote on each pair of keys, for the order that most of its parameters have. It returns
// the preferences that have a majority, with the largest majority first.
func voteOnPairs(templates Templates) []preference {
	n := len(parameterKeys)
	majorities := templates.sum(n*n, func(t *format.Template, _ []byte, votes []int) error {
		for _, keys := range keysOfParameters(t) {
			for i, first := range keys {
				for _, second := range keys[i+1:] {
					votes[first*n+second]++
					votes[second*n+first]--
				}
			}
		}
		for i, parameters := range votes {
			votes[i] = cmp.Compare(parameters, 0)
		}
		return nil
	})
	var preferences []preference
	for i, majority := range majorities {
		if majority > 0 {
			preferences = append(preferences, preference{first: i / n, second: i % n, majority: majority})
		}
	}
	slices.SortStableFunc(preferences, func(a, b preference) int { return b.majority - a.majority })
	return preferences
}

// orderByMajority returns all keys in an order that follows the preferences, and otherwise the conventional order. A
// preference is dropped if it contradicts the preferences before it. This is the voting method "ranked pairs".
func orderByMajority(preferences []preference) []int {
	// predecessors lists, for each key, the keys that the accepted preferences put before it.
	predecessors := make([][]int, len(parameterKeys))
	var appendKey func(order []int, key int) []int // appends key's missing predecessors, and then key
	appendKey = func(order []int, key int) []int {
		if slices.Contains(order, key) {
			return order
		}
		for _, earlier := range slices.Sorted(slices.Values(predecessors[key])) {
			order = appendKey(order, earlier)
		}
		return append(order, key)
	}
	for _, p := range preferences {
		if isContradicted := slices.Contains(appendKey(nil, p.first), p.second); !isContradicted {
			predecessors[p.second] = append(predecessors[p.second], p.first)
		}
	}
	var order []int
	for key := range parameterKeys {
		order = appendKey(order, key)
	}
	return order
}

// keysOfParameters returns the keys of each parameter of t, in the order in which they are written. It reads them from
// the template's JSON, so it returns nothing for a template that cannot be converted.
func keysOfParameters(t *format.Template) [][]int {
	var template struct{ Parameters map[string]json.RawMessage }
	converted, err := t.ToJSON(style.Style{})
	if err != nil || json.Unmarshal(converted.JSON, &template) != nil {
		return nil
	}
	var all [][]int
	for _, parameter := range template.Parameters {
		all = append(all, keysOfParameter(parameter))
	}
	return all
}

// keysOfParameter returns the known keys of one parameter, in the order in which they are written.
func keysOfParameter(parameter json.RawMessage) []int {
	decoder := json.NewDecoder(bytes.NewReader(parameter))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil
	}
	var keys []int
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil || decoder.Decode(new(json.RawMessage)) != nil {
			return nil
		}
		name, _ := token.(string)
		if key := slices.Index(parameterKeys, name); key >= 0 {
			keys = append(keys, key)
		}
	}
	return keys
}
