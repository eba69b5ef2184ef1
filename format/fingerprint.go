package format

import "github.com/cfnfmt/cfnfmt/format/internal/compare"

// A Fingerprint helps to recognize a template that was renamed. Formatting the template, or converting it between YAML
// and JSON, does not change its fingerprint. The hashes can change between releases, so do not store them.
type Fingerprint struct {
	// Whole is a hash of all values. Only [Compare] can show that two templates with the same hash mean the same.
	Whole uint64
	// Parts has sorted hashes of what sets a template apart from others: its description, the logical id and type of
	// each resource, and each value in the properties of a resource.
	Parts []uint64
}

// FingerprintOf returns the fingerprint of a template in YAML or JSON. The error is a [*SyntaxError] or a [*LimitError].
func FingerprintOf(src []byte) (Fingerprint, error) {
	r, err := readForComparison(src)
	if err != nil {
		return Fingerprint{}, err
	}
	whole, parts := compare.Fingerprint(r)
	return Fingerprint{Whole: whole, Parts: parts}, nil
}

// SharedParts returns how many parts two fingerprints have in common.
func (f Fingerprint) SharedParts(other Fingerprint) int {
	return compare.CountShared(f.Parts, other.Parts)
}
