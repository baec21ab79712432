package targets

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_laser"},
		Help: "A beam along angle, or at an entity, that burns and passes through players and monsters. It is first seen after a second. " +
			"Any use flips it; in xp it then fires toggle 1 if it is on, and toggle 0 if off.",
		New:   func() game.Actor { return &laser{Damage: 1} },
		Notes: map[string]string{"pathtarget": "in xp, what it aims at", "target": "in q2, what it aims at"},
	})
}

const (
	laserReach  = 2048
	laserPeriod = 100 * sharedgame.Millisecond
	laserMask   = bsp.ContentsSolid | bsp.ContentsMonster | bsp.ContentsPlayer | bsp.ContentsDeadMonster
	maxPierced  = 16
)

type laser struct {
	game.Entity
	Damage int  `key:"dmg" help:"each 0.1 s"`
	On     bool `flag:"1" help:"starts on"`
	Red    bool `flag:"2" help:"red, as without a colour"`
	Green  bool `flag:"4" help:"green"`
	Blue   bool `flag:"8" help:"blue"`
	Yellow bool `flag:"16" help:"yellow"`
	Orange bool `flag:"32" help:"orange"`
	Wide   bool `flag:"64" help:"16 wide instead of 4"`

	Direction mgl32.Vec3
	Warm      bool // its first second is over
	NextBurn  sharedgame.Time
}

func (l *laser) Spawn(w *game.World) error {
	l.Direction, l.Activator = l.TakeDirection(), l.Handle()
	l.State.Type, l.State.Beam = sharedgame.EntityBeam, sharedgame.Beam{End: l.State.Origin, Color: l.color(), Width: 4}
	if l.Wide {
		l.State.Beam.Width = 16
	}
	l.Flags |= game.FlagNoClient
	w.ThinkIn(l, sharedgame.Second)
	return nil
}

func (l *laser) color() uint32 {
	switch {
	case l.Red:
	case l.Green:
		return 0x20ff20
	case l.Blue:
		return 0x2040ff
	case l.Yellow:
		return 0xffe020
	case l.Orange:
		return 0xff7010
	}
	return 0xff1010
}

func (l *laser) PostSpawn(w *game.World) {
	name := l.Pathtarget
	if w.Dialect == sharedgame.DialectQ2 {
		name = l.Target
	}
	if name == "" {
		return
	}
	if goal := w.Sought(l, name); goal != nil {
		l.Goal = goal.Core().Handle()
		l.aim(w) // an info_null is gone by its first thought
	}
}

func (l *laser) aim(w *game.World) {
	if goal := w.Entity(l.Goal); goal != nil && goal.Bounds.Centre() != l.State.Origin {
		l.Direction = goal.Bounds.Centre().Sub(l.State.Origin).Normalize()
	}
}

func (l *laser) IsOn() bool { return l.On }

func (l *laser) Use(w *game.World, use game.Use) {
	if use.Flip(l.On) == l.On {
		return
	}
	if l.On, l.Activator = !l.On, use.Activator; l.Warm {
		l.Think(w)
	}
	if w.Dialect == sharedgame.DialectXP {
		passed := game.Toggle(use.Activator)
		if l.On {
			passed.Value = 1
		}
		w.UseTargets(l, passed)
	}
}

func (l *laser) Think(w *game.World) {
	l.Warm, l.NextThink = true, 0
	if l.Flags.Set(game.FlagNoClient, !l.On); !l.On {
		l.State.Beam.End = l.State.Origin
		return
	}
	w.ThinkIn(l, 0)
	l.aim(w)
	var buffer [maxPierced]*game.Entity
	was := l.State.Beam.End
	victims, normal := l.shine(w, buffer[:0])
	if w.Time() < l.NextBurn {
		return
	}
	l.NextBurn = w.Time() + laserPeriod
	if end := l.State.Beam.End; end != was && normal != (mgl32.Vec3{}) {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectLaserSparks, Origin: end, Direction: normal, Count: 8})
	}
	for _, victim := range victims {
		if !victim.Flags.Has(game.FlagImmuneLaser) {
			w.Damage(victim, game.Damage{
				Amount: l.Damage, Knockback: 1, Inflictor: l.Handle(), Attacker: l.Activator,
				Direction: l.Direction, Flags: game.DamageEnergy, Means: game.MeansLaser,
			})
		}
	}
}

// shine finds the beam's end. It appends all that the beam meets, and returns the normal of what stops it.
func (l *laser) shine(w *game.World, met []*game.Entity) (_ []*game.Entity, normal mgl32.Vec3) {
	far, passed := l.State.Origin.Add(l.Direction.Mul(laserReach)), &l.Entity
	for i := range far {
		far[i] = mgl32.Clamp(far[i], -sharedgame.WorldExtent, sharedgame.WorldExtent)
	}
	end := l.State.Origin
	for range maxPierced {
		hit := w.Ray(end, far, laserMask, passed)
		end, normal, passed = hit.End, hit.Normal, w.EntityHit(&hit)
		if passed != nil && !slices.Contains(met, passed) {
			met = append(met, passed)
		}
		if !passed.IsCreature() {
			break
		}
	}
	l.State.Beam.End = end
	return met, normal
}
