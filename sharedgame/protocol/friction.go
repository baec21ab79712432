package protocol

import (
	"fmt"
	"strings"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// MaxFrictions is how many textures of a level can have a friction of their own.
const MaxFrictions = int(configBlock)

// SetFriction makes the friction of a texture the nth that is stated.
// The server's files decide, so that a client with other files still predicts right.
func (c *Configstrings) SetFriction(n int, texture string, friction float32) {
	c.Set(configFrictions+ConfigIndex(n), fmt.Sprintf("%g %q", friction, strings.ToLower(texture)))
}

// Frictions returns the friction of each of a map's texinfos.
func (c *Configstrings) Frictions(m *bsp.Map) []float32 {
	stated := map[string]float32{}
	for n := range ConfigIndex(MaxFrictions) {
		var texture string
		var friction float32
		if _, err := fmt.Sscanf(c.Get(configFrictions+n), "%g %q", &friction, &texture); err != nil {
			break
		}
		if friction >= 0 && friction <= sharedgame.MaxFriction {
			stated[texture] = friction
		}
	}
	frictions := make([]float32, len(m.TexInfos))
	for i := range frictions {
		friction, ok := stated[strings.ToLower(m.TexInfos[i].Texture)]
		if !ok {
			friction = sharedgame.DefaultFriction
		}
		frictions[i] = friction
	}
	return frictions
}
