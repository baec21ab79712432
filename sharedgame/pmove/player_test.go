package pmove_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

type (
	vec     = mgl32.Vec3
	brush   = assettest.Brush
	command = sharedgame.Command
)

const (
	q2, xp = sharedgame.DialectQ2, sharedgame.DialectXP
	full   = sharedgame.FullMove
	gap    = 1.0 / 32
)

var (
	idle    = command{}
	forward = command{Forward: full}
)

func holding(cmd command, buttons sharedgame.Buttons) command {
	cmd.Buttons |= buttons
	return cmd
}

func jumping(cmd command) command   { return holding(cmd, sharedgame.ButtonJump) }
func crouching(cmd command) command { return holding(cmd, sharedgame.ButtonCrouch) }

func looking(cmd command, pitch, yaw float32) command {
	cmd.Angles = [2]sharedgame.Angle{sharedgame.AngleOf(pitch), sharedgame.AngleOf(yaw)}
	return cmd
}

func bothDialects(t *testing.T, test func(t *testing.T, d sharedgame.Dialect)) {
	for _, d := range []sharedgame.Dialect{q2, xp} {
		t.Run(d.String(), func(t *testing.T) { test(t, d) })
	}
}

// by picks a value by dialect.
func by[T comparable](d sharedgame.Dialect, classic, tall T) T {
	if d == xp {
		return tall
	}
	return classic
}

// hall has its floor at z = 0.
func hall(furniture ...brush) *collide.Map {
	return collide.New(assettest.BoxMap(nil, append(assettest.Room(vec{-2000, -2000, 0}, vec{2000, 2000, 2000}), furniture...)))
}

// block spans the hall's width.
func block(fromX, toX, height float32) brush {
	return brush{Mins: vec{fromX, -2000, 0}, Maxs: vec{toX, 2000, height}}
}

// ramp is a block that rises from the floor at fromX.
func ramp(fromX, toX, height, slope float32) brush {
	b := block(fromX, toX, height)
	b.Cuts = []bsp.Plane{{Normal: vec{-slope, 0, 1}, Dist: -slope * fromX}}
	return b
}

func filled(b brush, contents bsp.Contents) brush {
	b.Contents = contents
	return b
}

// player is a state in a scene, with a record of what has happened to it.
type player struct {
	sharedgame.MoveState
	collide.Scene
	length  sharedgame.Time
	traces  int
	events  []sharedgame.Event
	steps   []float32
	airTime sharedgame.Time
	highest float32 // of the feet
	last    pmove.Result
}

func spawn(m *collide.Map, d sharedgame.Dialect, feet vec) *player {
	p := &player{length: sharedgame.CommandLength, highest: feet[2]}
	p.Map, p.Dialect, p.Gravity = m, d, 800
	p.Origin = feet.Add(vec{0, 0, by[float32](d, 24, 36) + gap})
	return p
}

func (p *player) Trace(start, end vec, box sharedgame.Box, mask bsp.Contents) collide.Hit {
	p.traces++
	return p.Scene.Trace(start, end, box, mask)
}

func (p *player) feet() float32                     { return p.Origin[2] - by[float32](p.Dialect, 24, 36) - gap }
func (p *player) speed() float32                    { return p.Velocity.Vec2().Len() }
func (p *player) is(flag sharedgame.MoveFlags) bool { return p.Flags&flag != 0 }
func (p *player) grounded() bool                    { return p.is(sharedgame.MoveOnGround) }

func (p *player) embedded() bool {
	return p.Scene.Trace(p.Origin, p.Origin, pmove.Hull(&p.MoveState), sharedgame.MaskPlayerSolid).StartSolid
}

func (p *player) run(cmd command, duration sharedgame.Time) *player {
	for ; duration > 0; duration -= p.length {
		seen := p.EventCount
		p.last = pmove.Move(&p.MoveState, cmd, p.length, p)
		for ; seen != p.EventCount; seen++ {
			p.events = append(p.events, p.Events[int(seen)%len(p.Events)])
		}
		if p.last.Step != 0 {
			p.steps = append(p.steps, p.last.Step)
		}
		if !p.grounded() {
			p.airTime += p.length
		}
		p.highest = max(p.highest, p.feet())
	}
	return p
}

// until runs a command until something is so, and returns how long that took.
func (p *player) until(t *testing.T, cmd command, done func() bool) (took sharedgame.Time) {
	t.Helper()
	for took == 0 || !done() {
		p.run(cmd, p.length)
		if took += p.length; took > 10*sharedgame.Second {
			t.Fatalf("it never happens: %+v", p.MoveState)
		}
	}
	return took
}

func (p *player) kinds() (kinds []sharedgame.EventKind) {
	for _, event := range p.events {
		kinds = append(kinds, event.Kind)
	}
	return kinds
}

func expect(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if ok := mgl32.Abs(got-want) <= tolerance; !ok {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}
