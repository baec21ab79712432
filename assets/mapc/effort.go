package mapc

import (
	"fmt"

	"glint/assets/mapc/internal/geom"
)

// The limits on work end the compile of a hopeless tangle of brushes before it takes minutes and gigabytes.
// A side of a brush usually takes about 2,000 steps.
const (
	workLimit   geom.Budget = 600e6
	baseWork    geom.Budget = 150e6
	workPerSide geom.Budget = 8e3
)

// fitBudget lowers the budget to what the brushes deserve, so that a small tangle is refused soon.
func (c *compiler) fitBudget() {
	work := baseWork
	for _, b := range c.brushes {
		work += workPerSide * geom.Budget(len(b.Shape))
	}
	c.budget = min(c.budget, work)
}

func (c *compiler) checkBudget() error {
	const problem = "the map is too intricate to compile"
	switch {
	case !c.budget.Exhausted():
		return nil
	case len(c.brushes) == 0:
		return fmt.Errorf("%s: %s", c.name, problem)
	}
	worst, others := mostCrowded(c.brushes)
	return fmt.Errorf("%v: %s; look around this brush, whose box overlaps those of %d others", worst.place, problem, others)
}

// mostCrowded judges only a sample. That also passes over the odd pool or floor that rightly holds much.
func mostCrowded(brushes []placedBrush) (worst placedBrush, most int) {
	count := min(len(brushes), 256)
	for i := range count {
		b := brushes[(2*i+1)*len(brushes)/(2*count)]
		inner, others := b.Bounds.Grown(-geom.Epsilon), 0
		for _, other := range brushes {
			if other.Brush != b.Brush && inner.Touches(&other.Bounds) {
				others++
			}
		}
		if i == 0 || others > most {
			worst, most = b, others
		}
	}
	return worst, most
}
