package cgame

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

const (
	// The radiance of a laser's coloured halo and of its paler core, and the core's share of the width.
	haloRadiance = 0.5
	coreRadiance = 1.2
	coreShare    = 0.35

	// A beam lights nothing by itself, so lights stand along it, this far apart or further.
	glowSpacing = 48
	maxGlows    = 16
	// glowPerUnit is their intensity for each unit of a beam's length, times the root of its width.
	glowPerUnit = 0.4
)

func (g *Game) drawLasers(frame *scene.Frame, m *moment) {
	for i := range m.to.Entities {
		if to := &m.to.Entities[i]; to.Render&sharedgame.RenderBeam != 0 && to.Type != sharedgame.EntityBeam {
			g.drawAsBeam(frame, g.placeOf(m.earlier(to), to, m), to)
		} else if to.Type == sharedgame.EntityBeam {
			from := m.earlier(to)
			start, end := beamEnds(g.placeOf(from, to, m).Origin, from, to, m.share)
			drawLaser(frame, start, end, to.Beam)
		}
	}
}

// drawAsBeam shows an entity that has no end of its own as a laser along its angles, to the first wall.
// Its frame is the width, and its skin picks the colour.
func (g *Game) drawAsBeam(frame *scene.Frame, place sharedgame.Pose, e *sharedgame.EntityState) {
	const reach, usualWidth = 2048, 4
	colors := [...]uint32{0xff2010, 0x20ff20, 0x2040ff, 0xffe020, 0xff8010}
	end := g.walls().Trace(place.Origin, place.Origin.Add(sharedgame.Rotation(place.Angles).Col(0).Mul(reach)), sharedgame.Box{}, sharedgame.MaskOpaque).End
	drawLaser(frame, place.Origin, end, sharedgame.Beam{Color: colors[int(e.Skin)%len(colors)], Width: uint8(min(cmp.Or(e.Frame, usualWidth), math.MaxUint8))})
}

// beamEnds keeps a beam's direction when its origin is drawn away from where the snapshots have it, as on a mover.
func beamEnds(origin mgl32.Vec3, from, to *sharedgame.EntityState, share float32) (start, end mgl32.Vec3) {
	sent, end := lerp(from.Origin, to.Origin, share), lerp(from.Beam.End, to.Beam.End, share)
	if along, shift := end.Sub(sent), origin.Sub(sent); along != (mgl32.Vec3{}) {
		end = end.Add(shift).Sub(along.Mul(shift.Dot(along) / along.Dot(along)))
	}
	return origin, end
}

func drawLaser(frame *scene.Frame, start, end mgl32.Vec3, beam sharedgame.Beam) {
	length, width := end.Sub(start).Len(), float32(beam.Width)
	if !(length >= 1) || width == 0 || !sharedgame.InWorld(start) || !sharedgame.InWorld(end) {
		return
	}
	color := linearColor(beam.Color)
	core := lerp(color, mgl32.Vec3{1, 1, 1}, 0.06).Mul(coreRadiance)
	frame.Beams = append(frame.Beams,
		scene.Beam{Paint: scene.Paint{Glow: color.Mul(haloRadiance)}, Start: start, End: end, Width: width},
		scene.Beam{Paint: scene.Paint{Glow: core}, Start: start, End: end, Width: width * coreShare})

	count := min(int(length/glowSpacing)+1, maxGlows)
	part := length / float32(count)
	for i := range count {
		frame.Lights = append(frame.Lights, scene.Light{
			Position:  lerp(start, end, (float32(i)+0.5)/float32(count)),
			Intensity: color.Mul(glowPerUnit * part * float32(math.Sqrt(float64(width)))), Softening: part / 2, Radius: width / 2,
		})
	}
}

// linearColor takes 0xRRGGBB in sRGB.
func linearColor(rgb uint32) (color mgl32.Vec3) {
	for i := range color {
		color[i] = float32(math.Pow(float64(rgb>>(16-8*i)&0xff)/255, 2.2))
	}
	return color
}
