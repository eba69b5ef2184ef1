package detect

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// resourcesKey matches the key Resources, or a letter that is written as an escape and so might be part of that key.
var resourcesKey = lazyPattern(`\bResources["']?\s*:|\\(?:x|u00)[67][[:xdigit:]]|\\(?:x|u00)52`)

// MayHideResources reports whether [DeclaresResources] could be true for the file. It saves parsing the many YAML and
// JSON files that have nothing to do with CloudFormation.
func MayHideResources(file []byte) bool {
	// These two searches are far faster than the pattern, and rule out most files.
	return (bytes.Contains(file, []byte("Resources")) || bytes.Contains(file, []byte(`\`))) && resourcesKey().Match(file)
}

// DeclaresResources reports whether any document of a parsed file has a Resources mapping that contains a resource. It
// follows aliases and << merge keys at every level.
func DeclaresResources(r *meaning.Reader) bool {
	isType := func(key string, value meaning.Value) bool {
		name, _ := value.String()
		return key == "Type" && (strings.Contains(name, "::") || value.Shape() == meaning.Foreign)
	}
	hasType := anyEntry(r, isType)
	hasResource := anyEntry(r, func(key string, value meaning.Value) bool {
		return strings.HasPrefix(key, "Fn::ForEach::") || key == "Fn::Transform" || hasType(value)
	})
	hasResources := anyEntry(r, func(key string, value meaning.Value) bool {
		return key == "Resources" && hasResource(value)
	})
	for _, root := range r.Roots {
		if hasResources(meaning.Of(root)) {
			return true
		}
	}
	return false
}

// anyEntry returns a function that reports whether a value is a mapping with at least one entry for which matches is
// true. The returned function caches its answer for each mapping, because many aliases can refer to the same mapping.
func anyEntry(r *meaning.Reader, matches func(key string, value meaning.Value) bool) func(meaning.Value) bool {
	answers := map[meaning.Value]bool{}
	return func(v meaning.Value) bool {
		if answer, ok := answers[v]; ok || v.Shape() != meaning.Map {
			return answer
		}
		entries, err := r.Entries(v)
		answers[v] = err == nil && slices.ContainsFunc(entries, func(e meaning.Entry) bool {
			key, _ := r.Resolve(e.Key).Name()
			return matches(key, r.Resolve(e.Value))
		})
		return answers[v]
	}
}
