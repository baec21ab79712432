package player

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// newcomer is a player who looks for room to stand.
type newcomer struct {
	w    *game.World
	self *game.Entity
	hull sharedgame.Box
}

// findStart returns where the player stands at the best start that has room for it once what is there has been killed.
// If other players are on all the starts of a tier it stands beside one. A player is killed only if no room is left anywhere.
func (p *Player) findStart(w *game.World) (origin mgl32.Vec3, yaw float32) {
	n, tiers := newcomer{w, &p.Entity, pmove.Hull(&p.Move)}, p.rankStarts(w)
	for _, searches := range [][]func(mgl32.Vec3) (mgl32.Vec3, bool){{n.standFree, n.standBeside}, {n.standAnyhow}} {
		for _, tier := range tiers {
			for _, search := range searches {
				for _, at := range tier {
					if origin, ok := search(at.origin); ok {
						return origin, at.yaw
					}
				}
			}
		}
	}
	w.Warnf("no player start is free, so the player begins in the first open space")
	for _, leaf := range w.Level.Map.Leafs {
		centre := leaf.Mins.Add(leaf.Maxs).Mul(0.5)
		if leaf.Cluster == bsp.None || leaf.Contents&sharedgame.MaskPlayerSolid != 0 || !sharedgame.InWorld(centre) {
			continue
		}
		if origin, ok := n.standAt(centre, sharedgame.MaskPlayerSolid); ok {
			return origin, 0
		}
	}
	return mgl32.Vec3{}, 0
}

// standFree spares players, and monsters if it can.
func (n newcomer) standFree(point mgl32.Vec3) (mgl32.Vec3, bool) {
	if at, ok := n.standAnyhow(point); !ok || n.blocked(at, bsp.ContentsPlayer) {
		return point, false
	}
	if origin, ok := n.standAt(point, sharedgame.MaskPlayerSolid); ok {
		return origin, true
	}
	return n.standAt(point, sharedgame.MaskDeadSolid|bsp.ContentsPlayer)
}

func (n newcomer) standAnyhow(point mgl32.Vec3) (mgl32.Vec3, bool) {
	return n.standAt(point, sharedgame.MaskDeadSolid)
}

func (n newcomer) blocked(at mgl32.Vec3, by bsp.Contents) bool {
	return n.w.Trace(at, at, n.hull, by, n.self).StartSolid
}

// standBeside looks around a start, in ever wider squares, for free and harmless floor that is in a straight walk from it.
func (n newcomer) standBeside(point mgl32.Vec3) (mgl32.Vec3, bool) {
	const spacing, rings, stair = 48, 4, 18
	centre, ok := n.standAnyhow(point)
	centre = n.w.Trace(centre, centre.Add(mgl32.Vec3{0, 0, stair}), n.hull, sharedgame.MaskDeadSolid, n.self).End
	for ring := 1; ok && ring <= rings; ring++ {
		for x := -ring; x <= ring; x++ {
			for y := -ring; y <= ring; y++ {
				above := centre.Add(mgl32.Vec3{float32(x * spacing), float32(y * spacing), 0})
				if max(x, -x, y, -y) < ring || n.w.Trace(centre, above, n.hull, sharedgame.MaskDeadSolid, n.self).Fraction < 1 {
					continue
				}
				floor := n.w.Trace(above, above.Sub(mgl32.Vec3{0, 0, 3 * stair}), n.hull, sharedgame.MaskDeadSolid, n.self)
				if floor.Fraction < 1 && !n.blocked(floor.End, sharedgame.MaskPlayerSolid) && !n.w.Perilous(n.hull.At(floor.End)) {
					return floor.End, true
				}
			}
		}
	}
	return point, false
}

// standAt lowers the hull onto the floor near a point. Mappers place starts a little into
// the floor or above it, against walls, and for either dialect's hull.
func (n newcomer) standAt(point mgl32.Vec3, mask bsp.Contents) (mgl32.Vec3, bool) {
	const maxDrop = 64
	for _, lift := range []float32{1, 8, 16, 40} {
		for _, aside := range []mgl32.Vec2{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			from, to := point.Add(aside.Vec3(lift)), point.Add(aside.Vec3(-maxDrop))
			switch hit := n.w.Trace(from, to, n.hull, mask, n.self); {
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
