package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// solids are the map and its brush models as of a tick.
type solids struct {
	collide.Scene
	tick int64
}

// walls returns what stops sight, sound and particles in the newest snapshot.
func (g *Game) walls() *collide.Scene {
	s, newest := &g.solids, g.stream.Snapshots.Newest()
	if s.Map == nil || s.tick != newest.Tick {
		*s = solids{collide.Scene{Map: g.Collision, Bodies: s.Bodies[:0]}, newest.Tick}
		for i := range newest.Entities {
			if e := &newest.Entities[i]; e.Solid == sharedgame.SolidBrush {
				model, _ := sharedgame.BrushModel(g.ModelName(e.Model))
				if body, blocks := collide.BodyOf(e, model); blocks {
					s.Bodies = append(s.Bodies, body)
				}
			}
		}
	}
	s.Ignore = 0
	return &s.Scene
}

func (g *Game) inLiquid(p mgl32.Vec3) bool { return g.walls().Contents(p)&sharedgame.MaskWater != 0 }
