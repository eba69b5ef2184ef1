package compare

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// compareLists reports the differences between two lists. Each item that was added, removed or edited is reported
// separately. If any items have moved, one more difference covers all the moves.
func (c *comparer) compareLists(before, after meaning.Value, m mode) {
	oldItems, newItems := before.Items(), after.Items()
	if !c.spendSteps(len(oldItems)+len(newItems), after) {
		return
	}
	p := c.pairItems(oldItems, newItems)
	c.reportMoves(p, before, after)
	for i, j := range p.newOf {
		if j == unpaired {
			c.reportAt(step{index: i}, Removed, after.Node, "is gone: "+c.before.describe(oldItems[i]))
		}
	}
	for j, i := range p.oldOf {
		if i == unpaired {
			c.reportAt(step{index: j}, Added, newItems[j].Node, "is new: "+c.after.describe(newItems[j]))
			continue
		}
		c.path = append(c.path, step{index: j})
		c.compareValues(oldItems[i], newItems[j], m)
		c.path = c.path[:len(c.path)-1]
	}
}

// reportMoves records one difference if the items that two lists share have changed their order. A new order counts as
// a real change in every list but DependsOn, because the order might matter. Even reordered Tags appear in a change
// set.
func (c *comparer) reportMoves(p *pairing, before, after meaning.Value) {
	moved := p.moved()
	if len(moved) == 0 {
		return
	}
	message := "has its items in another order: "
	if p.isPermutation {
		message = "has the same items in another order: "
	}
	first := moved[0]
	message += fmt.Sprintf("%s moved from [%d] to [%d]",
		c.after.describe(after.Items()[first.After]), first.Before, first.After)
	if len(moved) > 1 {
		message += fmt.Sprintf(", and %s moved", countOf(len(moved)-1, "other item"))
	}
	kind := Changed
	if c.isDependsOn(before, after) {
		kind = Respelled
	}
	c.report(kind, c.spanOf(after.Node), message)
}
