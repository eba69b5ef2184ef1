package verify

import "github.com/cfnfmt/cfnfmt/format/internal/syntax"

// sameGaps checks that only plain and quoted scalars differ. The trees must be
// equal, so that their nodes have the same indexes.
func sameGaps(input, output *syntax.File) error {
	const reason = "text outside a scalar changed"
	inputDone, outputDone := 0, 0
	for i := range input.Nodes {
		was, is := &input.Nodes[i], &output.Nodes[i]
		if was.Form != syntax.Plain && !was.IsQuoted() {
			continue
		}
		if input.Body[inputDone:was.Start] != output.Body[outputDone:is.Start] {
			return refuse(input, inputDone, reason)
		}
		inputDone, outputDone = was.End, is.End
	}
	if input.Body[inputDone:] != output.Body[outputDone:] {
		return refuse(input, inputDone, reason)
	}
	return nil
}
