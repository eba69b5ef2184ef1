package compare

import (
	"hash/fnv"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// maxFingerprintValues limits the values that are searched for parts, because aliases can expand to any number of them.
const maxFingerprintValues = 1 << 15

// Fingerprint returns a hash of a whole template, and the sorted hashes of its description, its resources and the values
// in their properties. Unlike an id, a hash means the same in every file. It ignores how a value is written, as the mode
// [loose] does.
func Fingerprint(r *meaning.Reader) (whole uint64, parts []uint64) {
	if len(r.Roots) == 0 {
		return 0, nil
	}
	h := &hasher{Reader: r, cached: make([]uint64, len(r.Nodes)), valuesLeft: maxFingerprintValues}
	root := meaning.Of(r.Roots[0])
	if description, ok := r.Field(root, "Description"); ok {
		h.parts = append(h.parts, h.hash(description))
	}
	if section, ok := r.Field(root, resourcesSection); ok && section.Shape() == meaning.Map {
		resources, _ := r.Entries(section) // a comparison reports the error
		for _, resource := range resources {
			id, resourceType := h.hash(resource.Key), uint64(0)
			if v, ok := r.Field(resource.Value, "Type"); ok {
				resourceType = h.hash(v)
			}
			h.parts = append(h.parts, mix(id, resourceType))
			if properties, ok := r.Field(resource.Value, "Properties"); ok {
				h.addParts(properties, id)
			}
		}
	}
	slices.Sort(h.parts)
	return h.hash(root), slices.Compact(h.parts)
}

type hasher struct {
	*meaning.Reader
	cached     []uint64 // the hash of each node by Node.Index, or 0; it keeps the time linear in spite of aliases
	parts      []uint64
	valuesLeft int
}

// addParts adds a part for each scalar and each function call in v. The last argument is a hash of the keys that lead to v.
// Indexes are left out, so that a new item does not change the parts of the later items.
func (h *hasher) addParts(v meaning.Value, keys uint64) {
	v = h.Resolve(v)
	switch h.valuesLeft--; {
	case h.valuesLeft < 0:
	case v.Shape() == meaning.List:
		for _, item := range v.Contents() {
			h.addParts(item, keys)
		}
	case v.Shape() == meaning.Map && v.Call().Name == "":
		entries, _ := h.Entries(v)
		for _, e := range entries {
			h.addParts(e.Value, mix(keys, h.hash(e.Key)))
		}
	default:
		h.parts = append(h.parts, mix(keys, h.hash(v)))
	}
}

func (h *hasher) hash(v meaning.Value) uint64 {
	if v = h.Resolve(v); !v.IsWhole() {
		return h.compute(v)
	}
	if h.cached[v.Index] == 0 {
		h.cached[v.Index] = h.compute(v)
	}
	return h.cached[v.Index]
}

func (h *hasher) compute(v meaning.Value) (sum uint64) {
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

func (h *hasher) hashEntry(e meaning.Entry) uint64 {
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
