// Package monsters holds the monsters and turrets. See docs/monsters.md.
package monsters

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// Monster is an entity of any monster's class. Its Classname says which breed it is.
type Monster struct {
	game.Entity
	CombatTarget string  `key:"combattarget" help:"the point_combat that it runs to before it fights"`
	Item         string  `key:"item" help:"the class of an item that it drops when it dies"`
	Wander       float32 `key:"wander" help:"how far from its post it strolls while it is calm, up to 1024"`
	Immune       string  `key:"immune" help:"what it does not feel: any of laser, slime, lava and knockback, between spaces"`
	Ambush       bool    `flag:"1" help:"is deaf to noises and calls, and wakes only on sight"`
	Hidden       bool    `flag:"2" help:"appears when it is used"`

	Mind
	Legs
	Act   Act
	Voice [cries]sharedgame.SoundIndex
	// Classic is set if it wears Quake II's model.
	Classic bool
	Settled bool

	Shock    int // the damage that it has taken since it last thought
	NextPain sharedgame.Time
	AirUntil sharedgame.Time
	// Seat is where a turret's driver stands, in the axes of the breach, which is its Owner.
	Seat mgl32.Vec3
}

// Mood is what a monster is about.
type Mood uint8

// The moods.
const (
	Unborn    Mood = iota // it is hidden, or waits for room to appear in
	Calm                  // it stands, patrols, wanders, or goes back to its post
	Hunting               // it fights its enemy, or goes to where that was
	Searching             // it looks round a place
)

// Mind is what a monster knows and intends.
type Mind struct {
	Mood Mood
	// Until is when a search ends, or when a hunt does that has not seen its enemy again.
	Until sharedgame.Time

	Sees     bool       // its enemy, at its last look
	LastSeen mgl32.Vec3 // where the enemy's feet were, or a noise
	Scent    sharedgame.Time
	// Blocked is set if something was in the line of its last try at an attack.
	Blocked bool
	// Moved is set once it has changed its place after an attack.
	Moved bool

	Post    mgl32.Vec3 // where it stands when it is calm
	PostYaw float32
	Corner  game.Handle // that it patrols to
	Spot    mgl32.Vec3  // that it searches, strolls or flees to
	Side    float32     // 1 or -1: the way round that it prefers

	NextAttack, NextCry, RestUntil sharedgame.Time
}

// brain is a monster for the length of one callback, with what all its parts need at hand.
type brain struct {
	*Monster
	breed  *breed
	temper *temper
	w      *game.World
	now    sharedgame.Time
	foe    *game.Entity // or nil
}

func (m *Monster) brain(w *game.World) brain {
	return brain{m, m.breedIn(w), &tempers[min(max(w.Rules.Skill, 0), len(tempers)-1)], w, w.Time(), w.Entity(m.Enemy)}
}

// Some work is done only once in so many ticks, and by each monster in a different one.
const (
	quickBeat = 4
	slowBeat  = 8
)

func (b *brain) onBeat(ticks int64) bool { return (b.w.Tick+int64(b.State.Number))%ticks == 0 }

// within returns a time between two.
func (b *brain) within(least, most sharedgame.Time) sharedgame.Time {
	return least + sharedgame.Time(b.w.Random.IntN(int(most-least)+1))
}

// Think is a monster's whole tick, but for its moving.
func (m *Monster) Think(w *game.World) {
	b := m.brain(w)
	w.ThinkIn(m, sharedgame.Tick)
	switch {
	case m.Status != game.Alive:
		b.lie()
	case m.Mood == Unborn:
		b.appear()
	case !m.Settled:
		if w.Tick >= settleTick {
			b.settle()
		}
	default:
		b.live()
	}
}

func (b *brain) live() {
	b.relax()
	b.followClip()
	if b.onBeat(quickBeat) && b.alive() {
		b.feelLiquid()
		b.sense()
	}
	if !b.alive() {
		return
	}
	b.feelPain()
	b.aimBody()
	switch {
	case b.Owner != game.Handle{} && b.manTurret():
	case b.Act.Kind != NoAct && b.perform():
	case b.offItsFeet(), b.escape():
	case b.Mood == Hunting && b.foe != nil:
		b.hunt()
	case b.Mood == Searching:
		b.search()
	case b.breed.tactic == follow && b.Goal != game.Handle{}:
		b.follow()
	case b.breed.tactic == flee && b.now < b.Until:
		b.runOrStand(b.Spot)
	default:
		b.passTime()
	}
}

// alive reports whether it has survived what it has just set off.
func (b *brain) alive() bool { return b.Status == game.Alive && b.w.Exists(b.Monster) }

// followClip acts on the moments that its clips have passed.
func (b *brain) followClip() {
	strikes, at := 0, ""
	for _, event := range b.w.ClipEvents(b.Monster) {
		switch event.Name {
		case skeleton.Footstep:
			b.tread()
		case skeleton.Strike:
			strikes, at = strikes+1, event.At
		}
	}
	if b.Act.Kind == Attacking {
		b.shoot(strikes, at)
	}
}

// Hull is what it needs a mesh for.
func (m *Monster) Hull(w *game.World) (nav.Hull, bool) {
	return m.breedIn(w).hull(), m.Status == game.Alive && m.Owner == game.Handle{}
}

// Check refuses a restored monster whose indices lead nowhere.
func (m *Monster) Check(*game.World) error {
	if int(m.Route.Count) > len(m.Route.Steps) || m.Act.Kind == Attacking && int(m.Act.Attack) >= len(breeds[m.Classname].attacks) {
		return errors.New("it has more steps or attacks than a monster can")
	}
	return nil
}

func feetOf(e *game.Entity) mgl32.Vec3 {
	feet := e.Bounds.Centre()
	feet[2] = e.Bounds.Mins[2]
	return feet
}

func eyeOf(e *game.Entity) mgl32.Vec3 {
	const brow = 8
	eye := e.Bounds.Centre()
	eye[2] = max(eye[2], e.Bounds.Maxs[2]-brow)
	return eye
}

func (m *Monster) feet() mgl32.Vec3 { return feetOf(&m.Entity) }

// gapTo returns the distance between its box and another's.
func (m *Monster) gapTo(other *game.Entity) float32 {
	var gap mgl32.Vec3
	for i := range gap {
		gap[i] = max(other.Bounds.Mins[i]-m.Bounds.Maxs[i], m.Bounds.Mins[i]-other.Bounds.Maxs[i], 0)
	}
	return gap.Len()
}
