package monsters

import (
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	hungFlag = 8 // of misc_insane
	// settleDepth is how far a walker is put down at once. From higher up it falls.
	settleDepth = 256
	// settleTick is the first in which the map's trains are on their paths, and no longer where they were drawn.
	settleTick = 2
)

// Spawn dresses it. It stays out of play until all that it refers to has spawned too.
func (m *Monster) Spawn(w *game.World) error {
	if w.Rules.Mode.IsDeathmatch() {
		return game.ErrAbsent
	}
	b := m.brain(w)
	m.Health = max(m.Health, 1)
	m.State.Type, m.State.Box = sharedgame.EntityMonster, b.breed.box
	m.State.Angles = mgl32.Vec3{0, wrap(m.State.Angles[sharedgame.Yaw]), 0}
	m.Flags |= game.FlagNoClient
	m.Flags.Set(game.FlagMechanical, b.breed.mechanical)
	m.Flags.Set(game.FlagFly, b.breed.medium == nav.Air)
	m.Flags.Set(game.FlagSwim, b.breed.medium == nav.Water)
	m.immunise(w)
	m.Side = float32(1 - 2*w.Random.IntN(2))
	if b.breed.tactic == follow {
		m.UseKey.Mode = game.UseByToggle
	}
	return b.dress()
}

var immunities = map[string]game.Flags{
	"laser": game.FlagImmuneLaser, "slime": game.FlagImmuneSlime, "lava": game.FlagImmuneLava, "knockback": game.FlagNoKnockback,
}

func (m *Monster) immunise(w *game.World) {
	for word := range strings.FieldsSeq(strings.ToLower(m.Immune)) {
		if m.Flags |= immunities[word]; immunities[word] == 0 {
			w.WarnOnce(m, "immune", "it cannot be immune to %q, only to laser, slime, lava and knockback", word)
		}
	}
}

// PostSpawn sorts out what its target is, and has it appear.
func (m *Monster) PostSpawn(w *game.World) {
	b := m.brain(w)
	if m.Target != "" {
		b.readTarget()
	}
	if !m.Hidden {
		w.ThinkIn(m, 0)
		b.appear()
	}
}

func (b *brain) readTarget() {
	target := b.w.Sought(b.Monster, b.Target)
	if target == nil {
		return
	}
	switch first := target.Core(); {
	case first.Classname == "path_corner":
		b.Corner = b.w.AnyNamed(b.Target).Handle()
	case first.Classname == "point_combat":
		b.CombatTarget = b.Target
	case first.Classname == breachClass && b.Classname == driverClass:
		b.Owner, b.Seat = first.Handle(), b.State.Origin.Sub(first.State.Origin)
	default:
		return
	}
	b.Target = ""
}

// fixed reports whether it stays where it is put.
func (b *brain) fixed() bool {
	return b.Owner != game.Handle{} || b.breed.tactic == flee && b.Spawnflags&hungFlag != 0
}

// appear brings it into play. A hidden one waits while someone stands in its place, and there is no room beside that.
func (b *brain) appear() {
	if b.Hidden && !b.fixed() && !b.findRoom(sharedgame.MaskMonsterSolid) && b.findRoom(walls) {
		return
	}
	b.Mood, b.TakeDamage, b.State.Solid = Calm, game.DamageAim, sharedgame.SolidBox
	b.Flags = b.Flags&^game.FlagNoClient | game.FlagMonster
	b.State.Loop, b.AirUntil = b.hum(), b.now+breath
	b.NextCry = b.now + b.within(3*sharedgame.Second, 20*sharedgame.Second)
	b.w.Animate(b.Monster, skeleton.Stand, skeleton.How{Fade: skeleton.Cut, Phase: float32(b.w.Random.Float())})
	if b.w.Link(b.Monster); b.w.Tick >= settleTick {
		b.settle()
	}
	if b.Hidden {
		b.Raise(sharedgame.EventTeleport, 0)
	}
	if activator := b.foe; activator != nil {
		b.foe, b.Enemy = nil, game.Handle{}
		b.order(activator)
	}
}

// settle puts it on its feet, at its post.
func (b *brain) settle() {
	if !b.fixed() {
		if !b.findRoom(sharedgame.MaskMonsterSolid) && !b.findRoom(walls) {
			b.w.WarnOnce(b.Monster, "solid", "it is stuck in a wall")
		}
		b.MoveType = game.MoveRootMotion
		if b.w.Link(b.Monster); b.breed.medium == nav.Ground {
			b.w.DropToFloor(b.Monster, settleDepth)
		}
	}
	b.Settled, b.Post, b.PostYaw = true, b.feet(), b.yaw()
}

// findRoom moves it to the nearest place where its box is clear, since mappers put monsters in floors and in each other.
func (b *brain) findRoom(mask bsp.Contents) bool {
	const step, rings, bearings = 16, 6, 8
	home := b.State.Origin
	middle := b.Bounds.Centre()
	for ring := range rings {
		for bearing := range min(ring*bearings+1, bearings) {
			for _, lift := range [...]float32{0, 1, step, 2 * step, 3 * step} {
				shift := headingOf(float32(bearing) * 360 / bearings).Mul(float32(ring) * step)
				shift[2] = lift
				there := home.Add(shift)
				if sharedgame.InWorld(there) && !b.w.Trace(there, there, b.State.Box, mask, &b.Entity).StartSolid &&
					b.w.Ray(middle, middle.Add(shift), sharedgame.MaskSolid, nil).Fraction == 1 {
					b.State.Origin = there
					return true
				}
			}
		}
	}
	return false
}

// Use has it hunt the activator, and first appear if it is hidden.
func (m *Monster) Use(w *game.World, use game.Use) {
	b, activator := m.brain(w), w.Entity(use.Activator)
	if !activator.IsPlayer() {
		activator = nil
	}
	switch {
	case m.Status != game.Alive:
	case m.Mood == Unborn:
		if w.ThinkIn(m, 0); activator != nil && !m.Ambush {
			m.Enemy = activator.Handle()
		}
	case b.breed.tactic == follow:
		b.toggleFollowing(activator)
	case m.Mood != Hunting && activator != nil:
		b.order(activator)
	}
}
