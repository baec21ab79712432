package geom

// Budget counts down steps of work, each about one test of a box or polygon. Unlike a clock,
// it ends the work at the same place on every run.
type Budget int64

// Spend takes some steps, and reports whether the budget had them.
func (b *Budget) Spend(steps int) bool {
	*b -= Budget(steps)
	return *b >= 0
}

// Exhausted reports whether some work was refused.
func (b *Budget) Exhausted() bool { return *b < 0 }
