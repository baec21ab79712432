// Package fx is what the player sees besides models: particles, flashes, decals and loose pieces.
//
// Nothing here is stepped. Each thing's whole life is settled as it is made, from a time and a seed, and
// a picture is a function of the time. So no frame rate changes it, and it stands still when the clock does.
package fx

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// The most of each that exist at once. Beyond that the oldest go.
const (
	MaxParticles = 8192
	MaxDecals    = 512
	maxPieces    = 128
	MaxFlashes   = 64
)

// maxBirths is the most particles that one tick adds, which bounds its traces.
const maxBirths = 2048

type vec = mgl32.Vec3

// Stage is the world as it is when an effect begins.
type Stage interface {
	// Walls returns the map and its brush models.
	Walls() *collide.Scene
	// AnchorOf returns the anchor for what a trace of the Walls has hit.
	AnchorOf(sharedgame.EntityNumber) Anchor
	IsMetal(texInfo int32) bool
	// Play makes a sound at a point, at a time to come.
	Play(name string, origin mgl32.Vec3, at time.Duration)
}

// Anchor is a brush model that something lies on, and where that was then. The zero Anchor is the world.
type Anchor struct {
	Entity sharedgame.EntityNumber
	Model  sharedgame.ModelIndex
	Pose   sharedgame.Pose
}

// System holds the effects of one level.
type System struct {
	// YellowTeam makes the red flag's trail yellow.
	YellowTeam bool

	stage     Stage
	particles []particle
	decals    []decal
	pieces    []piece
	flashes   []flash

	now    time.Duration // when what is made next is born
	random rand.PCG
	births int
	thrown uint32 // counts the pieces

	forgetBefore, sweptBefore time.Duration
}

// New returns a System with nothing in it.
func New(stage Stage) *System { return &System{stage: stage} }

// Tick begins a tick, and forgets what has ended before a time.
func (s *System) Tick(forgetBefore time.Duration) {
	s.births, s.forgetBefore = 0, forgetBefore
	if forgetBefore-s.sweptBefore >= sweepPeriod {
		s.sweep()
	}
	s.decals = slices.DeleteFunc(s.decals, func(d decal) bool { return d.end < forgetBefore })
	s.pieces = slices.DeleteFunc(s.pieces, func(p piece) bool { return p.end < forgetBefore })
	s.flashes = slices.DeleteFunc(s.flashes, func(f flash) bool { return f.end < forgetBefore })
}

// sweepPeriod is how long ended particles may stay in their list. Taking any out moves nearly all the others.
const sweepPeriod = 200 * time.Millisecond

func (s *System) sweep() {
	if s.sweptBefore != s.forgetBefore {
		s.sweptBefore = s.forgetBefore
		s.particles = slices.DeleteFunc(s.particles, func(p particle) bool { return p.end < s.forgetBefore })
	}
}

// At sets when the next effect begins. The same time and seed give the same effect.
func (s *System) At(now time.Duration, seed uint64) *System {
	s.now = now
	s.random.Seed(mix(uint64(now)), mix(seed))
	return s
}

// Draw adds what lives at the painter's time.
func (s *System) Draw(p *Painter) {
	for i := range s.decals {
		s.decals[i].draw(p)
	}
	for i := range s.pieces {
		s.pieces[i].draw(p)
	}
	for i := range s.flashes {
		s.flashes[i].draw(p)
	}
	for i := range s.particles {
		s.particles[i].draw(p)
	}
}

// lifetime is when something shows.
type lifetime struct{ born, end time.Duration }

func (s *System) lasting(seconds float32) lifetime { return lifetime{s.now, s.now + duration(seconds)} }

// age is in seconds.
func (l *lifetime) age(at time.Duration) (age float32, lives bool) {
	return seconds(at - l.born), at >= l.born && at < l.end
}

func duration(seconds float32) time.Duration { return time.Duration(seconds * float32(time.Second)) }

func seconds(d time.Duration) float32 { return float32(d) / float32(time.Second) }

// add makes room for many at a time, so that a full list is not moved for each.
func add[T any](list []T, limit int, item T) []T {
	if len(list) >= limit {
		list = slices.Delete(list, 0, limit/64)
	}
	return append(list, item)
}

func (s *System) trace(from, to vec) collide.Hit {
	return s.stage.Walls().Trace(from, to, sharedgame.Box{}, sharedgame.MaskSolid)
}

func (s *System) wet(p vec) bool { return s.stage.Walls().Contents(p)&sharedgame.MaskWater != 0 }

// away returns the point some way along a direction, or half way to a wall that is near.
func (s *System) away(from, direction vec, distance float32) vec {
	return lerp(from, s.trace(from, from.Add(direction.Mul(2*distance))).End, 0.5)
}
