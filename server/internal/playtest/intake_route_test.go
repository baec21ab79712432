package playtest_test

import (
	"fmt"
	"slices"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// playIntake takes the longest way, past the supplies that lie by it and none of the secrets.
func (p pilot) playIntake() {
	p.walk(vec{930, -1030, 0}, vec{984, -760, 0}, vec{928, -120, 0}, vec{928, 100, 0}, vec{340, 100, 0}, vec{326, 330, 0}, vec{300, 480, 0})
	p.walk(vec{328, 500, 0}, vec{328, 640, 0}, vec{440, 630, 0}, vec{510, 660, 0})
	p.fetch("lift", 0, "lift_up", vec{452, 668, 0})
	p.walk(vec{510, 660, 0}, vec{510, 764, 0})
	p.ride(-120)
	p.walk(vec{490, 870, -128}, vec{470, 925, -128}, vec{328, 930, -128}, vec{328, 1060, -128}, vec{150, 1060, -128})
	p.openBypass()

	p.walk(vec{-300, 1070, -128}, vec{-720, 1075, -128}, vec{-860, 1050, -128}, vec{-1024, 1060, -128}, vec{-1040, 900, -128}, vec{-1024, 760, -128})
	p.walk(vec{-880, 760, -128}, vec{-800, 680, -128}, vec{-540, 680, -128}, vec{-540, 770, -128}, vec{-440, 770, -128}, vec{-640, 480, -128}, atPump[1])
	p.openValve(1)
	p.walk(vec{-640, 480, -128}, vec{-128, 480, -128}, vec{-100, 340, -128}, vec{-30, 280, -128}, vec{-100, 340, -128}, atPump[3])
	p.openValve(3)
	p.await("7 bar", func() bool { return p.frame("interlock_lamp") != red })

	p.walk(vec{-128, 480, -128}, vec{-920, 480, -128}, vec{-920, 426, -128})
	p.fetch("hoist", -184, "hoist_down", vec{-920, 500, -128}, vec{-968, 500, -128})
	p.walk(vec{-920, 426, -128}, vec{-1004, 426, -120})
	p.ride(64)
	p.walk(vec{-1104, 426, 64}, vec{-1104, 768, 64}, vec{-48, 768, 64}, vec{-48, 970, 64}, vec{-20, 1000, 64}, vec{-384, 980, 64}, atRelease)
	if p.queue(atRelease, func() bool { return p.frame("interlock_lamp") != green }) {
		p.use("release")
	}

	p.walk(vec{-384, 1145, 64}, vec{-570, 1145, 64}, vec{-384, 1145, 64}, vec{-304, 1120, 64}, vec{-304, 1280, 64}, vec{-90, 1290, 0})
	p.walk(vec{-170, 1450, 0}, vec{-170, 1560, 0}, vec{-170, 1470, 0}, vec{94, 1485, 0}, vec{260, 1568, 0}, vec{600, 1568, 0})
	p.await("the tank's end", func() bool { return p.Configstrings.Get(protocol.ConfigObjective) == p.The("tank_down").Message })
	p.walk(vec{700, 1568, 0}, atExit)
}

func (p pilot) leaveIntake() { p.walk(vec{1560, 1568, 0}) }

func (p pilot) openValve(pump int) {
	p.T.Helper()
	name := fmt.Sprint("pump", pump)
	if p.queue(atPump[pump], func() bool { return p.frame(name+"_lamp") != green }) {
		p.use(name)
	}
}

// openBypass goes from the gallery's east end into the cistern, and back.
func (p pilot) openBypass() {
	p.T.Helper()
	sill, east := vec{592, 1056, -128}, vec{1, 0, 0}
	p.walk(vec{500, 1066, -128})
	p.passThrough("cistern_door", sill, east)
	p.walk(vec{660, 940, -128}, atBypass)
	if p.queue(atBypass, p.The("bypass").TakesUseKey) {
		p.hold("bypass", 2.1)
	}
	p.walk(vec{672, 1056, -128})
	p.passThrough("cistern_door", sill, east.Mul(-1))
}

// fetch waits for a lift, and goes to call it if a fight has left it at its other end.
func (p pilot) fetch(lift string, height float32, button string, way ...vec) {
	p.T.Helper()
	rests := func() bool { return !p.The(lift).Moving }
	there := func() bool { return rests() && p.The(lift).State.Origin[2] == height }
	if p.await("the lift to stop", rests); !there() {
		p.walk(way...)
		if p.queue(way[len(way)-1], func() bool { return rests() && !there() }) {
			p.use(button)
		}
		slices.Reverse(way)
		p.walk(way...)
		p.await("the lift to come", there)
	}
}

// passThrough goes through a swinging door along its axis, and opens it whenever it is shut in the way.
func (p pilot) passThrough(door string, sill, axis vec) {
	p.T.Helper()
	const within, arm, clear = 18, 36, 84 // of the sill: a body, the use key's reach, and the leaves' swing
	before, beyond, stalled := sill.Sub(axis.Mul(arm)), sill.Add(axis.Mul(clear)), 0
	p.until("a way through "+door, func() bool { return p.isAt(beyond) }, func() {
		along := p.feet().Sub(sill).Dot(axis)
		aside := p.feet().Sub(sill.Add(axis.Mul(along))).Vec2().Len()
		switch shut := p.The(door).State.Angles == (vec{}); {
		case along > within:
			p.steer(beyond, &stalled)
		case shut && p.isAt(before):
			p.look(p.Player.Eye().Add(axis))
			p.Input.Forward = 0
			if p.Tick%2 == 0 {
				p.Input.Buttons = sharedgame.ButtonUseTarget
			}
		case shut:
			p.steer(before, &stalled)
		case along < -within && aside > within: // a leaf may be in between
			p.steer(sill.Sub(axis.Mul(clear)), &stalled)
		default:
			p.steer(beyond, &stalled)
		}
	})
}
