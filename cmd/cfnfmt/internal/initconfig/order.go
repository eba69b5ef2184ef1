package initconfig

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// parameterKeys lists the keys of a template parameter, such as Description and Type, in the conventional order. The
// functions in this file identify each key by its index in this list.
var parameterKeys = style.ParameterKeys()

// countMoves returns the number of edits needed to sort the keys of the template t into the conventional order. The
// sorting uses parameterOrder as the value of the configuration key "parameter-order".
func countMoves(t *format.Template, parameterOrder []string) (int, error) {
	s := noRules
	s.Order, s.ParameterOrder = style.OrderConventional, parameterOrder
	moves, err := editsIn(t, s, style.KeyOrder)
	return len(moves), err
}

// voteOnParameterOrder chooses the value of the configuration key "parameter-order" that best fits the templates. It
// returns nil if the conventional order already fits them.
func voteOnParameterOrder(voters templates) []string {
	order := orderByMajority(voteOnPairs(voters))
	// "parameter-order" only has to list the keys that come first. So stop listing keys as soon as the remaining keys
	// are in the conventional order.
	var listed []string
	for ; !slices.IsSorted(order); order = order[1:] {
		listed = append(listed, parameterKeys[order[0]])
	}
	if listed == nil {
		return nil
	}
	// Check that this order really needs fewer edits than the conventional order (nil), by holding a second vote. The
	// first vote, in voteOnPairs, can mislead: it counts every parameter, but formatting never reorders some
	// parameters, such as those in flow style.
	options := [][]string{listed, nil}
	return options[vote(voters, len(options), func(t *format.Template, i int) (int, error) {
		return countMoves(t, options[i])
	})]
}

// A preference records that, within a parameter, the templates tend to write one key before another, such as Type
// before Default. The fields first and second are the indexes of the two keys in parameterKeys.
type preference struct {
	first, second int
	majority      int // the number of templates that use this order, minus the number that use the opposite order
}

// voteOnPairs decides, for each pair of parameter keys such as Type and Default, which key should come first. Each
// template votes for the order that most of its own parameters use. The result has the winning order of each pair that
// is not tied, with the largest majority first.
func voteOnPairs(voters templates) []preference {
	n := len(parameterKeys)
	majorities := voters.sum(n*n, func(_ *Template, t *format.Template, votes []int) error {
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

// orderByMajority sorts all parameter keys according to the given preferences, each of which puts one key before
// another. A preference is ignored if it contradicts the preferences earlier in the list. Where no preference applies,
// the keys stay in the conventional order. This voting method is known as "ranked pairs".
func orderByMajority(preferences []preference) []int {
	// predecessors[k] lists the keys that must come before the key k, according to the preferences accepted so far.
	predecessors := make([][]int, len(parameterKeys))
	// appendKey appends a key to the order, after first appending any of its predecessors that are still missing.
	var appendKey func(order []int, key int) []int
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

// keysOfParameters returns the keys of each parameter of the template t, in the order in which they are written. Each
// key is returned as its index in parameterKeys, and keys that are not in that list are left out.
func keysOfParameters(t *format.Template) [][]int {
	var all [][]int
	for _, names := range t.ParameterKeys() {
		var keys []int
		for _, name := range names {
			if key := slices.Index(parameterKeys, name); key >= 0 {
				keys = append(keys, key)
			}
		}
		all = append(all, keys)
	}
	return all
}
