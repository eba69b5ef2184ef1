package compare

import (
	"hash/fnv"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// maxFingerprintParts limits the parts of a fingerprint, because aliases can give each of many resources many properties.
const maxFingerprintParts = 1 << 14

// Fingerprint returns a hash of a whole template, and the sorted hashes of its description, its resources and their
// properties. Unlike an id, a hash means the same in every file. It ignores how a value is written, as the mode [loose]
// does.
func Fingerprint(r *meaning.Reader) (whole uint64, parts []uint64) {
	if len(r.Roots) == 0 {
		return 0, nil
	}
	h := hasher{Reader: r, cached: make([]uint64, len(r.Nodes))}
	root := meaning.Of(r.Roots[0])
	if description, ok := r.Field(root, "Description"); ok {
		parts = append(parts, h.hash(description))
	}
	for _, resource := range h.entriesOf(root, resourcesSection) {
		if len(parts) >= maxFingerprintParts {
			break
		}
		id, declaration := h.hash(resource.Key), uint64(0)
		if resourceType, ok := r.Field(resource.Value, "Type"); ok {
			declaration = h.hash(resourceType)
		}
		parts = append(parts, mix(id, declaration))
		for _, property := range h.entriesOf(resource.Value, "Properties") {
			parts = append(parts, mix(id, h.hashEntry(property)))
		}
	}
	slices.Sort(parts)
	return h.hash(root), slices.Compact(parts)
}

type hasher struct {
	*meaning.Reader
	cached []uint64 // the hash of each node by Node.Index, or 0; it keeps the time linear in spite of aliases
}

// entriesOf returns the entries of the mapping that v has under the given key, if any.
func (h hasher) entriesOf(v meaning.Value, key string) []meaning.Entry {
	mapping, ok := h.Field(v, key)
	if !ok || mapping.Shape() != meaning.Map {
		return nil
	}
	entries, _ := h.Entries(mapping) // a comparison reports the error
	return entries
}

func (h hasher) hash(v meaning.Value) uint64 {
	if v = h.Resolve(v); !v.IsWhole() {
		return h.compute(v)
	}
	if h.cached[v.Index] == 0 {
		h.cached[v.Index] = h.compute(v)
	}
	return h.cached[v.Index]
}

func (h hasher) compute(v meaning.Value) (sum uint64) {
	switch v.Shape() {
	case meaning.Scalar:
		return hashText(v.Scalar().Text)
	case meaning.Foreign:
		return mix(hashText(v.Tag), h.hash(v.Operand()))
	case meaning.List:
		for _, item := range v.Contents() {
			sum = mix(sum, h.hash(item))
		}
		return sum
	}
	if text, ok := v.Pieces(maxJoinedSize); ok {
		return hashText(text)
	}
	entries, _ := h.Entries(v)
	for _, e := range entries {
		sum += h.hashEntry(e) // addition ignores the order of the keys
	}
	return mix(sum, uint64(len(entries)))
}

func (h hasher) hashEntry(e meaning.Entry) uint64 {
	value := h.Resolve(e.Value)
	if name, _ := h.Resolve(e.Key).Name(); name == "DependsOn" && value.Shape() == meaning.List {
		var sum uint64
		for _, item := range value.Contents() {
			sum += h.hash(item)
		}
		return mix(h.hash(e.Key), sum)
	}
	return mix(h.hash(e.Key), h.hash(value))
}

func hashText(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return sum.Sum64()
}

// hashMultiplier is a large odd number, which spreads small numbers over all 64 bits.
const hashMultiplier = 0x9E3779B97F4A7C15

// mix returns a hash of two hashes in their order.
func mix(a, b uint64) uint64 {
	product := (a*hashMultiplier + b + 1) * hashMultiplier
	return product ^ product>>29
}
