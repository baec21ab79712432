// Package sky makes a frame's sky, sun and fog from what the map and the player choose.
package sky

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/renderer/scene"
)

// usualPicture is the sky of a map that names none, where Quake II's files are there.
const usualPicture = "unit1_"

// Site is what a map says of its sky, sun and fog.
type Site struct {
	wishes Settings
	sun    bakedSun
	turn   turn
	fog    scene.Fog

	library      *assets.Library
	warn         func(error)
	pictureName  string
	brightness   float32    // of the picture
	picture      *scene.Sky // nil if there is none
	overhead     mgl32.Vec3 // its colour
	loaded, open bool
}

// NewSite reads a map's keys. It loads the named picture only once a face needs it.
func NewSite(library *assets.Library, level *assets.Level, picture string, warn func(error)) *Site {
	s := &Site{library: library, pictureName: picture}
	s.warn = func(err error) { warn(fmt.Errorf("map %s: %w", level.Name, err)) }
	k := keys{Entity: scriptKeys(library.Files(), level.Name, s.warn), warn: s.warn}
	if entities := level.Map.Entities; len(entities) > 0 {
		k.Entity = append(k.Entity, entities[0]...)
	}
	s.wishes, s.sun, s.turn, s.fog = k.settings(), k.bakedSun(level.Map.Entities), k.turn(), k.fog()
	s.brightness = k.number("sky_brightness", 1, 0, 1000)
	return s
}

// Open notes that a face shows the sky, and returns the unseen light that it adds: its Glow and the map's ambient.
func (s *Site) Open(radiance float32) (emission mgl32.Vec3) {
	s.open = true
	return s.Glow(radiance).Add(s.sun.ambient)
}

// Glow returns the light of a sky face whose light value stands for a radiance: a pale form of the sky overhead.
func (s *Site) Glow(radiance float32) (emission mgl32.Vec3) {
	if !s.loaded {
		s.loaded = true
		s.loadPicture()
	}
	const share = 0.25
	pale := hue(s.overhead).Add(mgl32.Vec3{1, 1, 1}).Mul(0.5)
	return pale.Mul(share * radiance)
}

// IsOpen reports whether any face shows the sky.
func (s *Site) IsOpen() bool { return s.open }

func (s *Site) loadPicture() {
	var err error
	s.picture, err = loadPicture(s.library, "env/"+cmp.Or(s.pictureName, usualPicture), whiteRadiance*s.brightness)
	if err != nil && s.pictureName != "" {
		s.warn(fmt.Errorf("sky %q: %w; using the physical sky", s.pictureName, err))
	}
	switch {
	case s.wishes.Kind == Stroggos:
		s.overhead = mgl32.Vec3{1, 0.45, 0.2}
	case s.wishes.Kind == Earth || s.picture == nil:
		s.overhead = mgl32.Vec3{0.45, 0.65, 1}
	default:
		s.overhead = overhead(s.picture)
	}
}
