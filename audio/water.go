package audio

const (
	// waterHertz is where each of the two filters begins to damp what a diver hears.
	waterHertz = 900
	// diveFrames is how long the ears take to go under, or to come up.
	diveFrames = Rate / 10
)

// water muffles all the world for a listener who is under it.
type water struct {
	depth  float32 // from 0 to 1
	states [2][2]float32
}

func (w *water) muffle(b *bus, submerged bool) {
	if !submerged && w.depth == 0 {
		return
	}
	from, change := w.depth, float32(blockFrames)/diveFrames
	if !submerged {
		change = -change
	}
	w.depth = min(max(from+change, 0), 1)
	keep, step := pole(waterHertz), (w.depth-from)/blockFrames
	for ear, samples := range [2]*block{&b.left, &b.right} {
		first, second, depth := w.states[ear][0], w.states[ear][1], from
		for i, x := range samples {
			first = keep*first + ((1-keep)*x + antiDenormal)
			second = keep*second + (1-keep)*first
			samples[i] = x + (second-x)*depth
			depth += step
		}
		w.states[ear] = [2]float32{first, second}
	}
}
