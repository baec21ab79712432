package sky

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/sky/physical"
	"glint/renderer/scene"
)

// Weather is the sky, sun and fog of one level as time passes. It outlasts a reload of the level's Site.
// The zero value is ready for use.
type Weather struct {
	// Fog, if not nil, takes the place of the map's.
	Fog *scene.Fog

	course course
	easel  easel
	sky    *scene.Sky // the painted one
}

// FogAt returns the fog that is drawn.
func (w *Weather) FogAt(site *Site) scene.Fog {
	if w.Fog != nil {
		return *w.Fog
	}
	return site.fog
}

// Draw sets a frame's sky, sun and fog for a time of the level's.
// Unless told to wait it paints skies beside the caller, and reports false until the first is there.
func (w *Weather) Draw(frame *scene.Frame, site *Site, player Settings, at time.Duration, wait bool) bool {
	if fog := w.FogAt(site); fog.Density > 0 {
		frame.Fog = fog
	}
	if !site.open {
		return true
	}
	s := player.over(site.wishes)
	usual := Morning.sun()
	if site.sun.shines() {
		usual = site.sun.direction
	}
	sun := w.course.sun(&s, usual, at.Seconds())
	if s.Kind <= Picture && site.picture != nil {
		frame.Sky, frame.SkyAxes = site.picture, site.turn.at(at.Seconds())
		frame.Sun = w.sunOfPicture(site, &s, sun, wait)
		return true
	}
	return w.drawPhysical(frame, site, &s, sun, wait)
}

// sunOfPicture has no disc, since a picture brings its own.
func (w *Weather) sunOfPicture(site *Site, s *Settings, direction mgl32.Vec3, wait bool) (sun scene.Sun) {
	if s.placesSun() {
		want := s.conditions(direction)
		if p := w.easel.show(want, wait); p != nil {
			sun = p.sun(want, s)
			sun.Disc = false
		}
	} else if site.sun.shines() {
		sun = scene.Sun{Direction: site.sun.direction, Irradiance: site.sun.irradiance.Mul(s.gain()), Radius: s.radius()}
		if s.Angle < 0 {
			sun.Radius += site.sun.blur
		}
	}
	return sun
}

func (w *Weather) drawPhysical(frame *scene.Frame, site *Site, s *Settings, direction mgl32.Vec3, wait bool) bool {
	want, baked := s.conditions(direction), site.sun.shines() && !s.placesSun()
	want.Width = draftWidth
	if s.Fine && s.Speed == 0 && s.Preset != FastClock {
		want.Width = fineWidth
	}
	if s.Clouds != 0 {
		want.Cover = s.Cover
	}
	if baked {
		const lowest = 2 // any lower, and the air lets no light through to match the map's
		want.Elevation, want.Moon = max(want.Elevation, lowest), site.sun.isMoon()
	}
	p := w.easel.show(want, wait)
	if p == nil || p.Panorama == nil {
		return false
	}
	radiance := s.gain()
	frame.Sun = p.sun(want, s)
	if baked && alike(p.of, want, repaintAngle) {
		// The author's sun lights the map, under a sky in proportion to it.
		frame.Sun.Direction, frame.Sun.Irradiance = site.sun.direction, site.sun.irradiance.Mul(s.gain())
		radiance = frame.Sun.Irradiance.Len() / p.Irradiance.Len()
	}
	// The renderer knows a sky by its address.
	if w.sky == nil || w.sky.Panorama != p.Panorama || w.sky.Radiance != radiance {
		w.sky = &scene.Sky{Panorama: p.Panorama, Radiance: radiance}
	}
	frame.Sky = w.sky
	return true
}

func (s *Settings) conditions(sun mgl32.Vec3) (c physical.Conditions) {
	c.Elevation, c.Azimuth = angles(sun)
	if s.Kind == Stroggos {
		c.Planet = physical.Stroggos
	}
	return c
}

// sun glides on between paintings, so that shadows do not step.
func (p *painting) sun(now physical.Conditions, s *Settings) scene.Sun {
	const hidden, widened = 0.9, 20 // by a closed cover
	direction := p.of.Light()
	if within(direction, now.Light(), staleAngle) {
		direction = now.Light()
	}
	return scene.Sun{
		Direction: direction, Irradiance: p.Irradiance.Mul(s.gain() * (1 - hidden*p.Overcast)),
		Radius: s.radius() + widened*p.Overcast*p.Overcast, Disc: p.Overcast < 0.25,
	}
}
