package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/server/internal/game/items"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	breath     = 12 * sharedgame.Second
	mostFlinch = 650 * sharedgame.Millisecond
	// wreckTime is the longest that a flyer falls before it blows up.
	wreckTime = 3 * sharedgame.Second
)

// Pain turns it on the attacker at once. It flinches when it next thinks, so that a shotgun's pellets count as one blow.
func (m *Monster) Pain(w *game.World, blow game.Damage) {
	b, attacker := m.brain(w), w.Entity(blow.Attacker)
	if m.Shock += blow.Amount; m.Classic && m.Health < m.MaxHealth/2 {
		m.State.Skin |= 1
	}
	if blow.Means == game.MeansCrush && attacker != nil {
		b.giveWay(attacker)
	}
	if b.breed.tactic == flee {
		b.takeFright(attacker)
	}
	// A signal's arguments allocate, so in a battle only those report that something listens to.
	if b.retaliate(attacker); m.LuaName != "" || len(m.Wires)+len(m.Listeners) > 0 {
		w.ReportPain(m, blow)
	}
}

func (b *brain) feelPain() {
	shock := b.Shock
	if b.Shock = 0; shock == 0 || b.now < b.NextPain {
		return
	}
	variant := b.w.Random.IntN(2)
	b.say([...]cry{cryPain, cryPain2}[variant])
	if shock < b.breed.poise || b.Act.Kind == Charging || b.Act.Kind == Stunned {
		b.NextPain = b.now + mostFlinch
		return
	}
	if b.NextPain = b.now + b.temper.grit; b.breed.harmless() {
		b.NextPain = b.now + mostFlinch/2
	}
	length := b.w.Animate(b.Monster, [...]string{"pain1", "pain2"}[variant], skeleton.How{Once: true})
	b.begin(Flinching, min(length, mostFlinch))
	b.Moved = false
}

// feelLiquid is called ten times a second.
func (b *brain) feelLiquid() {
	const lava, slime, choking = 5, 1, 1
	depth := int(b.WaterLevel)
	breathes := b.WaterLevel < sharedgame.WaterHead || b.breed.mechanical
	if b.breed.medium == nav.Water {
		breathes = b.WaterLevel >= sharedgame.WaterWaist
	}
	blow := game.Damage{Flags: game.DamageNoArmor}
	switch {
	case b.Liquid&bsp.ContentsLava != 0 && !b.Flags.Has(game.FlagImmuneLava):
		blow.Amount, blow.Means = lava*depth, game.MeansLava
	case b.Liquid&bsp.ContentsSlime != 0 && !b.Flags.Has(game.FlagImmuneSlime):
		blow.Amount, blow.Means = slime*depth, game.MeansSlime
	case breathes:
		b.AirUntil = b.now + breath
	case b.now > b.AirUntil:
		blow.Amount, blow.Means = choking, game.MeansWater
	}
	if blow.Amount > 0 {
		b.w.Damage(b.Monster, blow)
	}
}

// Die kills it, or bursts what is left of it.
func (m *Monster) Die(w *game.World, blow game.Damage) {
	b := m.brain(w)
	bursts := m.Health <= b.breed.gibsAt
	if m.Status == game.Alive {
		b.fall(bursts)
		b.bequeath(blow.Attacker)
	}
	if bursts && w.Exists(m) && m.Status == game.Dead {
		b.burst(blow)
	}
}

// fall makes a corpse of it, which shots hit and bodies pass through.
func (b *brain) fall(silently bool) {
	const corpseHeight = 0.3 // of its own
	s := &b.State
	b.Status, b.TakeDamage, b.Act, b.Legs, b.UseKey = game.Dead, game.DamageYes, Act{}, Legs{Drift: b.Drift}, game.UseKey{}
	b.Flags = b.Flags&^(game.FlagMonster|game.FlagFly) | game.FlagDeadMonster
	b.MoveType, b.ClipMask, b.MoveTarget, b.Until = game.MoveRootMotion, walls, game.Handle{}, b.now
	s.Type, s.Loop, s.Twist, s.Velocity = sharedgame.EntityMonsterCorpse, 0, sharedgame.Twist{}, s.Velocity.Add(b.Drift)
	if !silently {
		s.Box.Maxs[2] = s.Box.Mins[2] + corpseHeight*s.Box.Size()[2]
		b.say(cryDeath)
	}
	if b.Classic {
		s.Skin |= 1
	}
	b.w.Animate(b.Monster, [...]string{"death1", "death2", "death3"}[b.w.Random.IntN(3)], skeleton.How{Once: true})
	b.w.Link(b.Monster)
}

// bequeath drops its item and fires its targets.
func (b *brain) bequeath(killer game.Handle) {
	if b.Item != "" {
		if _, err := items.Drop(b.w, &b.Entity, b.Item); err != nil {
			b.w.WarnOnce(b.Monster, "item", "it drops nothing: %v", err)
		}
	}
	if breach, ok := b.w.Get(b.Owner).(*breach); ok {
		breach.abandon(b.w)
	}
	if b.w.Report(b.Monster, "OnKilled", killer); b.w.Exists(b.Monster) {
		b.w.UseTargets(b.Monster, game.Toggle(killer))
	}
}

func (b *brain) burst(blow game.Damage) {
	if b.breed.medium == nav.Air {
		b.w.Effect(sharedgame.Effect{Kind: sharedgame.EffectExplosion, Origin: b.Bounds.Centre(), Direction: mgl32.Vec3{0, 0, 1}})
	}
	combat.Gib(b.w, &b.Entity, blow)
	b.w.Remove(b.Monster)
}

// lie is a corpse's thought. Until is when it died.
func (b *brain) lie() {
	switch age := b.now - b.Until; {
	case b.breed.medium == nav.Air:
		if b.Ground != (game.Handle{}) || age > wreckTime {
			b.burst(game.Damage{})
		}
	case b.MoveType == game.MoveRootMotion && b.w.ClipLeft(b.Monster) > 0:
		for _, event := range b.w.ClipEvents(b.Monster) {
			if event.Name == skeleton.Thud {
				b.say(cryStep)
			}
		}
	case age >= 2*combat.CorpseTime || age >= combat.CorpseTime && !b.watched():
		b.w.Remove(b.Monster)
	default:
		b.MoveType = game.MoveStep
		b.w.ThinkIn(b.Monster, sharedgame.Second)
	}
}

// watched reports whether a player would see it vanish.
func (b *brain) watched() bool {
	for actor := range b.w.Players() {
		e := actor.Core()
		if headingOf(e.State.Angles[sharedgame.Yaw]).Dot(b.State.Origin.Sub(e.State.Origin)) > 0 && b.sees(e, sightRange) {
			return true
		}
	}
	return false
}
