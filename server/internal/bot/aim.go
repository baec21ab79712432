package bot

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// hand is the state of a bot's aim.
type hand struct {
	weapon sharedgame.Item // that it wants to hold
	best   weapon.Use      // of the best weapon that it can fire, at whose range it would like to fight
	// aimsLow is set while the feet of its foe are in sight.
	aimsLow bool
	// course is the velocity that it takes its foe to have.
	course vec
	// tremor is its error in pitch and yaw, which wanders towards drift.
	tremor, drift mgl32.Vec2
	nextDrift     sharedgame.Time
}

// takeAim begins on a new foe, with a rougher error than it will settle to.
func (b *Bot) takeAim() {
	const roughness = 3
	b.course, b.tremor = vec{}, b.randomError().Mul(roughness)
}

func (b *Bot) randomError() mgl32.Vec2 {
	const upright = 0.6 // a mouse errs more from side to side
	return mgl32.Vec2{upright * b.random.Signed(), b.random.Signed()}.Mul(b.talent.tremor)
}

// attend decides where to look, and whether to fire.
func (b *Bot) attend(will *intent) {
	switch foe := b.fights(); {
	case will.needsView:
	case foe != nil:
		b.shootAt(foe, will)
	case b.now >= b.alarmFrom && b.now < b.alarmUntil:
		will.look = between(b.eye, b.alarm)
	case b.foe != game.Handle{} && b.now >= b.reactsAt && b.now-b.seenAt < foeMemory/3:
		will.look = between(b.feet, b.foeAt)
	case int(b.self.Arms.Loaded) < weapon.Of(b.self.Arms.Held).Magazine/2:
		will.buttons |= sharedgame.ButtonReload
	}
}

// turn returns the view after a tick's turn towards a direction: fast at first, and gently at the end.
func (b *Bot) turn(view, to vec) vec {
	const share = 0.45 // of what is left, in a tick
	if to == (vec{}) {
		return view
	}
	goal, most := sharedgame.AnglesOf(to), b.talent.turnRate*tickSeconds
	left := mgl32.Vec2{goal[sharedgame.Pitch] - view[sharedgame.Pitch], goal[sharedgame.Yaw] - view[sharedgame.Yaw]}
	left[sharedgame.Yaw] -= 360 * float32(math.Round(float64(left[sharedgame.Yaw]/360)))
	part := min(share, most/(left.Len()+1e-6))
	return vec{view[0] + left[0]*part, view[1] + left[1]*part, 0}
}

func (b *Bot) shootAt(foe *game.Entity, will *intent) {
	const settling = 0.3 // seconds
	b.course = ahead(b.course, between(b.course, foe.State.Velocity), tickSeconds/b.talent.lag)
	if b.now >= b.nextDrift {
		b.drift, b.nextDrift = b.randomError(), b.now+b.within(200, 500)
	}
	b.tremor = b.tremor.Add(b.drift.Sub(b.tremor).Mul(2 * tickSeconds / settling))

	spec := weapon.Of(b.self.Arms.Held)
	way := between(b.eye, b.mark(foe, spec))
	far, angles := length(way), sharedgame.AnglesOf(way)
	if missile := weapon.MissileOf(spec.First.Missile); missile.Lobbed {
		angles[sharedgame.Pitch] = lobPitch(way, missile.Speed, float32(b.world.Gravity))
	}
	will.look = directionOf(angles.Add(b.tremor.Vec3(0)))

	const width, slack = 20, 0.03 // how far off it may think that it is: in units, and in radians
	if distance(will.look, b.facing) < slack+width/far && b.mayFire(foe, spec, far) {
		if spec.Magazine > 0 {
			will.buttons |= b.tap(sharedgame.ButtonAttack)
		} else {
			will.buttons |= sharedgame.ButtonAttack &^ b.self.Arms.Spent
		}
	}
}

// mark returns the point to shoot at. It goes from where the foe was a moment ago, by the course that the bot has made out.
func (b *Bot) mark(foe *game.Entity, spec *weapon.Spec) vec {
	const (
		turnLag     = 2 * tickSeconds // by which the view trails what it follows
		longestLead = 1.2
		ankles      = 8
	)
	at := chestOf(foe)
	missile, grounded := weapon.MissileOf(spec.First.Missile), b.world.Entity(foe.Ground) != nil
	if shins := raised(feetOf(foe), ankles); spec.First.Missile == sharedgame.MissileRocket && grounded && shins[2] < b.eye[2] && b.aimsLow {
		at = shins // a miss still bursts beside it
	}
	at = ahead(at, between(foe.State.Velocity, b.course), b.talent.lag/2)
	at = ahead(at, between(b.self.State.Velocity, b.course), turnLag)
	if spec.First.Mode != weapon.Launch {
		return at
	}
	course := b.course
	if !foe.Flags.Has(game.FlagFly|game.FlagSwim) && foe.WaterLevel < sharedgame.WaterWaist {
		course[2] = 0 // whoever is in the air soon comes down
	}
	seconds := distance(b.eye, at) / missile.Speed
	seconds = distance(b.eye, ahead(at, course, seconds)) / missile.Speed
	return ahead(at, course, min(seconds, longestLead))
}

// lobPitch returns the pitch at which a grenade's lower arc passes through a point, or at which it flies furthest.
func lobPitch(way vec, speed, gravity float32) float32 {
	const lift = weapon.LobLift
	squared, along := float64(speed*speed+lift*lift), float64(length(level(way)))
	g := float64(max(gravity, 1))
	root := math.Sqrt(max(squared*squared-g*(g*along*along+2*float64(way[2])*squared), 0))
	rise := min(math.Atan2(squared-root, g*along), max(math.Pi/4, math.Atan2(float64(way[2]), along)))
	return -mgl32.RadToDeg(float32(rise - math.Atan2(lift, float64(speed))))
}
