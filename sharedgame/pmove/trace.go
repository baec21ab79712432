package pmove

import (
	"glint/assets/bsp"
	"glint/sharedgame/collide"
)

// trace sweeps the hull from the origin, which it first frees if that is inside something.
// A player who cannot be freed gets nowhere: to sweep out of a solid might be to fall through it.
func (m *mover) trace(by vec) collide.Hit {
	for try := 0; try < 2 && !m.stuck; try++ {
		hit := m.world.Trace(m.origin.array(), m.origin.add(by).array(), m.hull, m.mask)
		if !hit.StartSolid {
			return hit
		}
		m.stuck = !m.free()
	}
	return collide.Hit{End: m.origin.array(), StartSolid: true, AllSolid: true}
}

func (m *mover) fits(origin vec) bool {
	return !m.world.Trace(origin.array(), origin.array(), m.hull, m.mask).StartSolid
}

// free moves the player to a place nearby that fits. Failing that, it lets a player
// who is deep inside another walk out.
func (m *mover) free() bool {
	for distance := float32(1.0 / 16); distance <= 16; distance *= 4 {
		for axes := float32(1); axes <= 3; axes++ {
			if m.shift(distance, axes) {
				return true
			}
		}
	}
	const creatures = bsp.ContentsPlayer | bsp.ContentsMonster
	m.mask &^= creatures
	return m.fits(m.origin)
}

// shift tries each way of moving the player by a distance along so many axes at once, upward first.
func (m *mover) shift(distance, axes float32) bool {
	signs := [3]float32{1, 0, -1}
	for i := range 27 {
		way := vec{signs[i%3], signs[i/3%3], signs[i/9]}
		if to := m.origin.add(way.scale(distance)); way.dot(way) == axes && m.fits(to) {
			m.origin = to
			return true
		}
	}
	return false
}
