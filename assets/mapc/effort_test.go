package mapc_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/mapc"
)

func TestATangleIsRefusedAndPointedAt(t *testing.T) {
	var sheets []shape
	for i := range 240 {
		low, high := vec{-200, -200, 20}, vec{-20, -20, 200}
		low[i%3] += float64(2 + i/3*2)
		high[i%3] = low[i%3] + 1
		sheets = append(sheets, box(low[0], low[1], low[2], high[0], high[1], high[2]))
	}
	_, err := mapc.Compile("test.map", []byte(inHall()+entity("func_detail", sheets)), files{}, mapc.Options{})
	const want = "test.map:58: entity 2, brush 0: the map is too intricate"
	if err == nil || !strings.HasPrefix(err.Error(), want) || !strings.HasSuffix(err.Error(), " 160 others") {
		t.Errorf("got %v, want %q and the 160 sheets that cross it", err, want)
	}
}

// Their planes cross in hundreds of thousands of cells, nearly all of them inside the solid.
func TestNearlyEqualBrushesAreNoTangle(t *testing.T) {
	r := newRandom(1)
	var slabs []shape
	for range 60 {
		turn := mgl64.QuatRotate(7*r.Float64(), up).Mul(mgl64.QuatRotate(r.Float64()/200, east))
		slabs = append(slabs, box(-150, -150, -4, 150, 150, 4).placed(turn, vec{0, 0, 100}))
	}
	if m := compileCleanly(t, inHall(slabs...), files{}); len(m.Brushes) != 66 {
		t.Errorf("%d brushes, want 66", len(m.Brushes))
	}
}
