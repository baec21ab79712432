package player

import (
	"cmp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

// startClasses is in the order of preference.
var startClasses = []string{"info_player_start", "info_player_deathmatch", "info_player_coop"}

func init() {
	game.Register(game.Class{
		Names: startClasses,
		Help:  "Where a player starts, facing along angle: the first free one in this order of classes, unnamed before named.",
		New:   func() game.Actor { return new(start) },
	})
}

type start struct{ game.Entity }

func (s *start) rank(w *game.World) int {
	rank := 2 * slices.Index(startClasses, s.Classname)
	if w.Rules.Mode.IsDeathmatch() && s.Classname == "info_player_deathmatch" {
		rank = -2
	}
	if !strings.EqualFold(s.Targetname, w.Rules.SpawnPoint) {
		rank++
	}
	return rank
}

// findStart returns where a hull stands at the best start that has room for it, or else at the best that only a creature takes.
func findStart(w *game.World, self *game.Entity, hull sharedgame.Box) (origin mgl32.Vec3, yaw float32) {
	var starts []*start
	for actor := range w.All() {
		if s, ok := actor.(*start); ok {
			starts = append(starts, s)
		}
	}
	slices.SortStableFunc(starts, func(a, b *start) int { return cmp.Compare(a.rank(w), b.rank(w)) })
	for _, mask := range []bsp.Contents{sharedgame.MaskPlayerSolid, sharedgame.MaskDeadSolid} {
		for _, s := range starts {
			if origin, ok := standAt(w, self, s.State.Origin, hull, mask); ok {
				return origin, s.State.Angles[sharedgame.Yaw]
			}
		}
	}
	w.Warnf("no player start is free, so the player begins in the first open space")
	for _, leaf := range w.Level.Map.Leafs {
		centre := leaf.Mins.Add(leaf.Maxs).Mul(0.5)
		if leaf.Cluster == bsp.None || leaf.Contents&sharedgame.MaskPlayerSolid != 0 || !sharedgame.InWorld(centre) {
			continue
		}
		if origin, ok := standAt(w, self, centre, hull, sharedgame.MaskPlayerSolid); ok {
			return origin, 0
		}
	}
	return mgl32.Vec3{}, 0
}

// standAt lowers a hull onto the floor near a point. Mappers place starts a little into
// the floor or above it, against walls, and for either dialect's hull.
func standAt(w *game.World, self *game.Entity, point mgl32.Vec3, hull sharedgame.Box, mask bsp.Contents) (mgl32.Vec3, bool) {
	const maxDrop = 64
	for _, lift := range []float32{1, 8, 16, 40} {
		for _, aside := range []mgl32.Vec2{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			from, to := point.Add(aside.Vec3(lift)), point.Add(aside.Vec3(-maxDrop))
			switch hit := w.Trace(from, to, hull, mask, self); {
			case hit.StartSolid:
			case hit.Fraction < 1:
				return hit.End, true
			default:
				return from, true
			}
		}
	}
	return point, false
}
