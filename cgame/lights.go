package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// lanternStrength is that of the light which a player carries through a map without any.
const lanternStrength = 600

func (g *Game) drawStyles(frame *scene.Frame, at time.Duration) {
	step := int64(sharedgame.TimeOf(at) / sharedgame.LightStyleStep)
	frame.Styles = append(frame.Styles[:0], 1)
	for style := 1; style < sharedgame.LightStyles; style++ {
		pattern := g.stream.Gamestate.Configstrings.Get(protocol.ConfigLightStyle(sharedgame.LightStyle(style)))
		frame.Styles = append(frame.Styles, sharedgame.LightPattern(pattern).Level(step))
	}
}

// drawLantern ends the lantern for good once a light has shone, so that it does not flash up while that flickers.
func (g *Game) drawLantern(frame *scene.Frame) {
	for i := range frame.Lights {
		g.hasShone = g.hasShone || frame.Styles[frame.Lights[i].Style] > 0
	}
	if !g.hasShone && g.looks.Unlit() {
		lantern := looks.Light(frame.Camera.Eye, mgl32.Vec3{}, sharedgame.NewLight(lanternStrength, mgl32.Vec3{1, 1, 1}))
		frame.Lights = append(frame.Lights, lantern)
	}
}
