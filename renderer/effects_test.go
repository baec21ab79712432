package renderer

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

func spriteAt(centre vec, paint scene.Paint) []scene.Sprite {
	return []scene.Sprite{{Paint: paint, Centre: centre, Size: mgl32.Vec2{40, 40}}}
}

var redGlow = scene.Paint{Texture: white, Glow: red}

func TestSpritesAndBeamsShowDirectlyAndInMirrors(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame, both := facingBackdrop(), red.Add(blue)
		frame.Sprites = spriteAt(vec{100, 0, 0}, redGlow)
		r.expectViews("a glow", frame, both, both)
		frame.Sprites = spriteAt(vec{100, 0, 0}, scene.Paint{Texture: white, Opacity: 0.75})
		r.expectViews("black smoke", frame, blue.Mul(0.25), blue.Mul(0.25))
		frame.Sprites = spriteAt(vec{210, 0, 0}, redGlow)
		r.expectViews("a glow behind the wall", frame, blue, blue)
		frame.Sprites, frame.Beams = nil, []scene.Beam{{Paint: redGlow, Start: vec{80, -50, 0}, End: vec{120, 50, 0}, Width: 8}}
		r.expectViews("a beam", frame, both, both)

		frame = atHighlight(worldOf(floor(metal(white, 0))))
		frame.Sprites = spriteAt(bulb.Position, redGlow)
		frame.Sprites[0].Size = mgl32.Vec2{100, 100}
		r.expectColor("a glow in polished metal", frame, red)
	})
}

func TestSpritesAndBeamsHaveTheirSizeAndTurn(t *testing.T) {
	r := onOneAPI(t)
	// Ten units take a pixel, and each quarter is at least four pixels wide.
	frame, paint := ahead(worldOf()), scene.Paint{Texture: quarters(64), Glow: even(1)}
	frame.Sprites = []scene.Sprite{{Paint: paint, Centre: vec{160, 0, 0}, Size: mgl32.Vec2{240, 80}}}
	for _, s := range r.shoot("a sprite", frame, usualSamples) {
		s.expect(around(26, 14), red)
		s.expect(around(6, 18), green)
		s.expect(s.bounds(), vec{0.5, 0.5, 0}.Mul(24.0*8/(side*side)))
	}
	frame.Sprites[0].Roll = 90
	for _, s := range r.shoot("a rolled sprite", frame, usualSamples) {
		s.expect(around(14, 6), red)
		s.expect(around(18, 26), green)
	}
	frame.Sprites, frame.Beams = nil, []scene.Beam{{Paint: paint, Start: vec{160, 0, -120}, End: vec{160, 0, 120}, Width: 80}}
	for _, s := range r.shoot("a beam", frame, usualSamples) {
		s.expect(s.bounds(), vec{0.5, 0.5, 0}.Mul(24.0*8/(side*side)))
		if start, end := s.at(16, 26)[0], s.at(16, 6)[0]; !(start < 0.02 && end > 0.98) {
			t.Errorf("%s: its red runs from %.2f to %.2f, want 0 to 1", s.what, start, end)
		}
	}
}

func TestEffectsCastNoShadowAndLightNothing(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		frame := atFloor(litByBulb(floor(grey)))
		frame.Sprites = spriteAt(vec{30, 0, 40}, scene.Paint{Texture: white, Glow: even(50), Opacity: 1})
		r.expectMean("under a sprite", frame, bulbOnGrey)
	})
}

func TestDecalsStainTheirSurfaceAlone(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		// The near wall ends at y = 0. The light comes from so far that it falls evenly.
		frame := facing(upright(vec{100, 50, 0}, 50, grey), screen(110, colored(blue)))
		frame.Lights = []scene.Light{{Position: vec{-6000, 8000, 0}, Intensity: even(1e8 * math.Pi / 0.6)}}
		frame.Decals = []scene.Decal{{Texture: white, Color: mgl32.Vec4{1, 0.5, 0, 0.8}, Centre: vec{100, 0, 0}, Normal: vec{-1, 0, 0}, Size: 40}}
		frame.Camera.Eye[1] = 1
		stained := vec{1, 0.6, 0.2}.Mul(greyAlbedo)
		r.expectViews("a decal", frame, stained, stained)
		frame.Camera.Eye[1] = -1
		r.expectViews("beyond its surface's edge", frame, blue, blue)
		frame.Camera.Eye[1] = 21
		r.expectMean("beyond its own edge", frame, greyAlbedo)
	})
}

// A photo and a mirror find effects through the tree, and real time through the bins of the picture.
func TestEachOfACrowdOfSpritesShowsOnce(t *testing.T) {
	r, frame := onOneAPI(t), ahead(worldOf())
	// Eight sheets of 16 by 16 squares each fill the picture.
	for i := range 8 * 16 * 16 {
		depth := float32(100 + 20*(i/256))
		across := func(n int) float32 { return depth * (float32(n%16) - 7.5) / 8 }
		frame.Sprites = append(frame.Sprites, scene.Sprite{
			Paint: scene.Paint{Texture: white, Glow: even(0.125)}, Centre: vec{depth, across(i), across(i / 16)}, Size: mgl32.Vec2{depth / 8, depth / 8},
		})
	}
	for _, s := range r.shoot("a crowd", frame, usualSamples) {
		s.expect(s.bounds(), even(1))
		s.expect(around(3, 28), even(1))
	}
}

func TestAFlatSpriteKeepsItsPlane(t *testing.T) {
	r, frame := onOneAPI(t), ahead(worldOf())
	// It lies under the eye and reaches behind it, so it fills the lower half of the picture.
	frame.Sprites = []scene.Sprite{{Paint: redGlow, Centre: vec{0, 0, -10}, Normal: vec{0, 0, 1}, Size: mgl32.Vec2{8000, 8000}}}
	for _, s := range r.shoot("a flat sprite", frame, usualSamples) {
		s.expect(around(5, 26), red)
		s.expect(around(16, 6), vec{})
	}
}

func TestAmbientLightsAnInstanceInTheDark(t *testing.T) {
	r, frame := onOneAPI(t), ahead(worldOf())
	frame.Instances = []scene.Instance{instanceOf(upright(vec{100, 0, 0}, 200, grey))}
	frame.Instances[0].Ambient = 50
	// Until a frame has been metered, the mean light is taken to be 0.01.
	if got := r.photo(frame, 1).at(16, 16); got.Sub(even(0.5*greyAlbedo)).Len() > 0.02 {
		t.Errorf("it shows as %v, want half of its colour", got)
	}
}

func TestAWeaponsShellIsThin(t *testing.T) {
	r := onOneAPI(t)
	// The shell swells towards the eye, so from 3 units away one of 1.5 would look twice as wide as its card.
	frame := ahead(worldOf())
	frame.Instances = []scene.Instance{instanceOf(upright(vec{3, 0, 0}, 0.75, black))}
	frame.Instances[0].Role, frame.Instances[0].Shell = scene.ViewWeapon, green
	picture := r.photo(frame, 1)
	if within, beside := picture.at(side/2+2, side/2)[1], picture.at(side/2+6, side/2)[1]; within == 0 || beside != 0 {
		t.Errorf("the card is 8 pixels wide, and its shell glows with %v on it and %v two pixels beside it", within, beside)
	}
}

func TestShellsGlowMostAtTheirRim(t *testing.T) {
	onEveryAPI(t, func(r rig) {
		glowOf := func(p panel) float64 {
			frame := facingBackdrop()
			frame.Instances = []scene.Instance{instanceOf(p)}
			frame.Instances[0].Shell = green
			glow := float32(r.photo(frame, 1).mean())
			r.expectViews("a shell", frame, green.Mul(glow), green.Mul(glow))
			return float64(glow)
		}
		headOn, grazing := glowOf(upright(vec{100, 0, 0}, 20, black)), glowOf(panel{vec{100, 0, 0}, vec{-50, -8, 0}, vec{0, 0, 20}, black})
		if !(headOn > 0.01 && grazing > 2*headOn && grazing <= 1) {
			r.t.Errorf("a shell of 1 glows with %.3f head-on and %.3f near its rim", headOn, grazing)
		}
	})
}
