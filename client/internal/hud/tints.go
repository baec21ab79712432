package hud

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// powerColors are by sharedgame.Powers.
var powerColors = [len(sharedgame.Powers{})]mgl32.Vec4{{0.08, 0.25, 1, 1}, {1, 0.62, 0.08, 1}, {0.15, 0.75, 0.9, 1}, {0.25, 0.9, 0.15, 1}}

// drawTints colours the view's edges, and leaves its middle nearly clear to aim by.
func (h *HUD) drawTints(s *cgame.Status, scale float32) {
	var edges, all mgl32.Vec4
	tint := func(color mgl32.Vec3, atEdges, overAll float32) {
		edges, all = over(edges, color, atEdges*scale), over(all, color, overAll*scale)
	}
	// The colours are dark: blending is linear, so a bright one would blind in a dark room and not show against the sky.
	// The renderer already fogs a view from within a liquid.
	switch depth := float32(s.WaterLevel) / float32(sharedgame.WaterHead); {
	case s.Liquid&bsp.ContentsLava != 0:
		tint(mgl32.Vec3{0.5, 0.085, 0.004}, depth, 0.2*depth*depth*depth)
	case s.Liquid&bsp.ContentsSlime != 0:
		tint(mgl32.Vec3{0.035, 0.13, 0.004}, depth, 0.1*depth*depth*depth)
	case s.WaterLevel == sharedgame.WaterHead:
		tint(mgl32.Vec3{0, 0.02, 0.04}, 0.9, 0.08)
	}
	for i, left := range s.Powers {
		tint(powerColors[i].Vec3().Mul(0.3), 0.75*powerShown(left, s), 0)
	}
	tint(mgl32.Vec3{0.5, 0.34, 0.1}, 0.14*s.Gain, 0)
	tint(mgl32.Vec3{}, max(1-3*s.Air, 0), 0.5*max(1-6*s.Air, 0))
	tint(mgl32.Vec3{0.09, 0, 0}, s.Weak*(0.65+0.25*pulse(s.At)), 0)
	tint(mgl32.Vec3{0.1, 0.14, 0.2}, 0.7*s.Jolt, 0)
	tint(mgl32.Vec3{0.24, 0.002, 0}, min(1.5*s.Pain, 1), 0.04*s.Pain)
	tint(mgl32.Vec3{0.035, 0, 0}, s.Fallen, 0.75*s.Fallen)
	picture := image.Rectangle{Max: h.frame.Size}
	h.fill(picture, all)
	h.add(scene.Quad{Area: picture, Texture: h.vignette, Source: h.vignette.Rect, Color: edges})
}

// over lays a colour on another.
func over(below mgl32.Vec4, color mgl32.Vec3, opacity float32) mgl32.Vec4 {
	if opacity <= 0 {
		return below
	}
	kept := below[3] * (1 - opacity)
	return below.Vec3().Mul(kept).Add(color.Mul(opacity)).Mul(1 / (kept + opacity)).Vec4(kept + opacity)
}
