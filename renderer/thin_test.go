package renderer

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// speck takes a third of a pixel, where ten units take one, so that most frames' rays miss it.
func speck(m scene.Material) panel { return upright(vec{160, 5, 5}, 2.9, m) }

func TestAFarLampDoesNotFlicker(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf(speck(showing(white))))
	const sky = 0.25 // which sets the exposure: a lamp that is shown far brighter than white counts for less
	frame.Sky = evenSky(sky)
	r.realTime(frame, 24)
	for i := range 12 {
		if got := side * side * (r.radiance(frame, 1).mean() - sky) / (1 - sky); !near(got, 0.58*0.58, 0.12) {
			t.Fatalf("in frame %d it has %.2f of a pixel's light, want a third", i, got)
		}
	}
}

func TestWhatIsThinAndRestlessLeavesNoTrace(t *testing.T) {
	r := onOneAPI(t)
	blinking := showing(white)
	blinking.Style = 1
	switched := ahead(worldOf(speck(blinking)))
	sparking := ahead(worldOf())
	sparking.Sprites = spriteAt(vec{160, 5, 5}, scene.Paint{Texture: white, Glow: even(1)})
	sparking.Sprites[0].Size = mgl32.Vec2{6, 6}
	for what, c := range map[string]struct {
		frame *scene.Frame
		end   func()
	}{
		"a lamp with a style": {switched, func() { switched.Styles = []float32{1, 0} }},
		"a spark":             {sparking, func() { sparking.Sprites = nil }},
	} {
		r.forget(c.frame.Size)
		for frames := 0; frames < 12 || r.radiance(c.frame, 0).mean() == 0; frames++ {
			if r.draw(c.frame, 1); frames == 50 {
				t.Fatalf("%s never shows", what)
			}
		}
		c.end()
		if got := r.radiance(c.frame, 1).mean(); got != 0 {
			t.Errorf("%s has left %v", what, side*side*got)
		}
	}
}
