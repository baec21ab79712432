package ui

import (
	"math"
	"testing"
)

func TestANetGraphCountsLossAndBytes(t *testing.T) {
	var g NetGraph
	g.Add(9000, 1e6, 1e6) // of a level before
	for tick := int64(1); tick <= 1001; tick++ {
		if tick%10 != 5 {
			g.Add(tick, 200*tick, 50*tick)
		}
	}
	if loss, in, out := g.Rates(); math.Abs(loss-0.1) > 0.005 || in != 8000 || out != 2000 {
		t.Errorf("loss %v, %v in and %v out; want 0.1, 8000 and 2000", loss, in, out)
	}
}
