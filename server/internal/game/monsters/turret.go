package monsters

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/sharedgame"
)

const breachClass = "turret_breach"

func init() {
	game.Register(game.Class{
		Names: []string{breachClass}, Brushes: true,
		Help: "The barrel of a rocket turret, drawn pointing along +X about an origin brush. A turret_driver that targets it aims and fires it.",
		New: func() game.Actor {
			return &breach{TurretPart: TurretPart{Damage: 10}, Speed: 50, MinPitch: -30, MaxPitch: 30, MaxYaw: 360}
		},
		Notes: map[string]string{"target": "an info_notnull at its muzzle; without one that is the front of its brushes"},
	})
	game.Register(game.Class{
		Names: []string{"turret_base"}, Brushes: true,
		Help: "The part of a turret that only turns left and right, with the turret_breach of its team.",
		New:  func() game.Actor { return &base{TurretPart{Damage: 10}} },
	})
}

// TurretPart is what a turret's brushes have in common.
type TurretPart struct {
	game.Entity
	Damage   int `key:"dmg" help:"to what blocks it"`
	NextHurt sharedgame.Time
}

type base struct{ TurretPart }

type breach struct {
	TurretPart
	Speed    float32 `key:"speed" help:"in degrees a second"`
	MinPitch float32 `key:"minpitch" help:"how far down it aims, in degrees above the level"`
	MaxPitch float32 `key:"maxpitch" help:"how far up it aims"`
	MinYaw   float32 `key:"minyaw" help:"how far right it turns"`
	MaxYaw   float32 `key:"maxyaw" help:"how far left it turns"`

	Muzzle mgl32.Vec3 // in its own axes
}

// Spawn makes it a solid mover.
func (p *TurretPart) Spawn(w *game.World) error {
	p.MoveType, p.State.Angles = game.MovePush, mgl32.Vec3{0, wrap(p.State.Angles[sharedgame.Yaw]), 0}
	w.Place(p, p.Pose())
	return w.SetBrushes(p, sharedgame.SolidBrush)
}

// Blocked hurts what is in its way.
func (p *TurretPart) Blocked(w *game.World, by *game.Entity) {
	if w.Time() >= p.NextHurt {
		p.NextHurt = w.Time() + sharedgame.Second/10
		w.Damage(by, game.Hurt(p, p.Damage, game.MeansCrush))
	}
}

func (t *breach) PostSpawn(w *game.World) {
	const clearance = 8
	t.Muzzle = t.State.Box.Centre()
	t.Muzzle[0] = t.State.Box.Maxs[0] + clearance
	if t.Target != "" {
		if point := w.Sought(t, t.Target); point != nil {
			t.Muzzle = point.Core().State.Origin.Sub(t.State.Origin)
		}
	}
}

func (t *breach) Arrived(*game.World) { t.State.Loop = 0 }

// point turns it, and the bases of its team, as near to some angles as its limits allow.
func (t *breach) point(w *game.World, angles mgl32.Vec3) {
	const still = 0.25
	from := w.OwnPose(t).Angles
	to := mgl32.Vec3{-mgl32.Clamp(-angles[sharedgame.Pitch], max(t.MinPitch, -90), min(t.MaxPitch, 90)), 0, 0}
	to[sharedgame.Yaw] = from[sharedgame.Yaw] + wrap(angles[sharedgame.Yaw]-from[sharedgame.Yaw])
	if arc := t.MaxYaw - t.MinYaw; mgl32.Abs(arc) < 360 {
		if arc < 0 {
			arc += 360
		}
		// Measured from the middle of its arc, it never swings through what lies outside that.
		middle := t.MinYaw + arc/2
		to[sharedgame.Yaw] = from[sharedgame.Yaw] - wrap(from[sharedgame.Yaw]-middle) + mgl32.Clamp(wrap(angles[sharedgame.Yaw]-middle), -arc/2, arc/2)
	}
	if !(to.Sub(from).Len() > still) {
		return
	}
	turn := sharedgame.Glide(from, to, w.Time(), sharedgame.Pace{Speed: t.Speed})
	w.SetTurn(t, turn)
	t.State.Loop = w.SoundIndex("monsters/turret/turn.wav")
	turn.Base[sharedgame.Pitch], turn.Goal[sharedgame.Pitch] = 0, 0
	for member := range w.Team(t) {
		if _, ok := member.(*base); ok {
			w.SetTurn(member, turn)
		}
	}
}

// abandon lets the barrel sink, to show that nobody mans it.
func (t *breach) abandon(w *game.World) {
	t.point(w, mgl32.Vec3{10, t.State.Angles[sharedgame.Yaw], 0})
}

// manTurret is a driver's thought. It reports false, and puts the driver on its feet, once the turret is gone.
func (b *brain) manTurret() bool {
	t, ok := b.w.Get(b.Owner).(*breach)
	if !ok {
		b.Owner, b.MoveType = game.Handle{}, game.MoveRootMotion
		b.w.Link(b.Monster)
		return false
	}
	yaw := t.State.Angles[sharedgame.Yaw]
	b.State.Origin, b.State.Angles[sharedgame.Yaw] = t.State.Origin.Add(turned(b.Seat, yaw)), wrap(yaw)
	b.w.Link(b.Monster)
	if b.Act.Kind == Flinching && b.perform() {
		return true
	}
	b.stand()
	switch {
	case b.Mood != Calm && b.now >= b.Until:
		b.forgetEnemy()
	case b.Mood == Calm || !b.onBeat(quickBeat):
	case b.foe != nil && b.Sees:
		b.fireTurret(t)
	default:
		t.point(b.w, sharedgame.AnglesOf(b.mark(t.State.Origin).Sub(t.State.Origin)))
	}
	return true
}

// fireTurret follows the enemy. Once the barrel is on it, the driver gives a warning, and then fires.
func (b *brain) fireTurret(t *breach) {
	const damage, speed, onTarget, reload, warning = 80, 600, 0.99, 2500, 800
	axes := sharedgame.Rotation(t.State.Angles)
	shot := combat.Shot{By: &b.Entity, From: t.State.Origin.Add(axes.Mul3x1(t.Muzzle)), Direction: axes.Col(0), Damage: damage, Weapon: sharedgame.ItemRocketLauncher}
	// The barrel is aimed along its own line, which may lie beside the pivot.
	way := b.mark(shot.From).Sub(shot.From.Sub(shot.Direction.Mul(t.Muzzle[0])))
	t.point(b.w, sharedgame.AnglesOf(way))
	switch {
	case b.Act.Kind == Roaring && b.now >= b.Act.Until+warning: // it lost sight of the enemy meanwhile
		b.Act = Act{}
	case b.Act.Kind == Roaring && b.now >= b.Act.Until:
		b.Act = Act{}
		b.restFor(reload)
		combat.Launch(b.w, shot, combat.Flight{Kind: sharedgame.MissileRocket, Velocity: shot.Direction.Mul(speed)})
		combat.Flash(b.w, shot)
		b.say(cryRocket)
	case b.Act.Kind == NoAct && b.now >= b.NextAttack && way.Dot(shot.Direction) > onTarget*way.Len() && b.lineOfFire(shot.From):
		b.begin(Roaring, warning)
		b.say(cryWindUp)
	}
}
