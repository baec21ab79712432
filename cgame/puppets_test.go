package cgame

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
	"glint/sharedgame/skeleton"
	"glint/sharedgame/weapon"
)

// rehearsal plays the server of a match with one other player, who holds a shotgun.
type rehearsal struct {
	*Game
	tick     int64
	player   state
	velocity vec
	mover    *state
	effects  []sharedgame.Effect
	loses    func(tick int64) bool
}

func rehearse(t *testing.T, model string, folder string) *rehearsal {
	r := &rehearsal{Game: newGame(t, []string{model, shotgunModel}, folder), player: armedPlayer(2)}
	r.player.Layers = sharedgame.Layers{}
	r.stand(sharedgame.FootingGround, false, sharedgame.ItemShotgun)
	r.LoadLooks(true)
	return r
}

func (r *rehearsal) stand(footing sharedgame.Footing, crouched bool, held sharedgame.Item) {
	r.player.Stance = sharedgame.StanceOf(footing, crouched, weapon.Of(held).Hold)
}

func (r *rehearsal) raise(kind sharedgame.EventKind) {
	r.player.Event.Kind, r.player.EventCount = kind, r.player.EventCount+1
}

func (r *rehearsal) do(weapon sharedgame.Item, act sharedgame.Act) {
	r.effects = []sharedgame.Effect{{Kind: sharedgame.EffectWeapon, Entity: 2, Deed: sharedgame.Deed{Weapon: weapon, Act: act}}}
}

func (r *rehearsal) run(ticks int) {
	for range ticks {
		r.tick++
		r.player.Origin = r.player.Origin.Add(r.velocity.Mul(0.025))
		if r.loses != nil && r.loses(r.tick) {
			continue
		}
		s := r.snapshot(r.tick, r.player)
		protocol.Coarsen(&s.Entities[0], false)
		if s.Effects, r.effects = r.effects, nil; r.mover != nil {
			s.Entities = append(s.Entities, *r.mover)
		}
	}
}

func (r *rehearsal) now() time.Duration { return time.Duration(r.tick) * 25 * ms }

// place returns where a bone or an attachment is drawn at a time, and the way that it points.
func (r *rehearsal) place(name string, at time.Duration) (origin, forward vec) {
	m := r.momentAt(at, 0)
	origin, axes, _ := r.entityAttachment(2, name, &m)
	return origin, axes.Col(0)
}

// clips returns the names of those on the whole body and on the torso.
func (r *rehearsal) clips() (names [2]string) {
	m, figure := r.momentAt(r.now(), 0), r.looks.Figure(r.ModelName(1))
	_, s := r.animated(m.to.Entity(2), &m)
	torso, _ := figure.Bone(skeleton.Torso)
	for i, bone := range []uint16{0, torso} {
		if l := skeleton.Top(&s.Layers, bone); l != nil && (l.Life == 0 || m.to.Time() < l.Start+sharedgame.Time(l.Life)) {
			names[i] = figure.Clips[l.Clip].Name
		}
	}
	return names
}

func (r *rehearsal) want(t *testing.T, when string, ticks int, legs, torso string) {
	t.Helper()
	if r.run(ticks); r.clips() != [2]string{legs, torso} {
		t.Errorf("%s: got %q, want %s under %q", when, r.clips(), legs, torso)
	}
}

func TestTheLegsGoWhereThePlayerDoesAndTheWeaponWhereItLooks(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.player.Angles[sharedgame.Yaw], r.player.Twist[sharedgame.TwistPitch] = 90, sharedgame.AngleOf(30)
	r.loses = func(tick int64) bool { return tick%7 == 0 || tick%11 == 0 }
	for _, c := range []struct {
		velocity vec
		clip     string
	}{
		{vec{0, 303, 0}, "run"}, {vec{0, -303, 0}, "run"}, {vec{303, 0, 0}, "run"}, {vec{-212, -212, 0}, "run"},
		{vec{60, 160, 0}, "jog"}, {vec{13, 76, 0}, "walk"}, {vec{-97, 0, 0}, "crouch_walk"},
	} {
		r.velocity = c.velocity
		r.stand(sharedgame.FootingGround, c.clip == "crouch_walk", sharedgame.ItemShotgun)
		r.want(t, "under way", 20, c.clip, "")
		r.run(60)
		var slip float32
		var planted *vec
		down := 0
		for at := r.now() - 1500*ms; at < r.now()-100*ms; at += 10 * ms {
			switch ball, _ := r.place("toes.r", at); {
			case ball[2] > 0.15:
				planted = nil
			case planted == nil:
				planted = &ball
			default:
				slip, down = max(slip, ball.Sub(*planted).Len()), down+1
			}
		}
		_, aim := r.place(skeleton.Weapon, r.now())
		if slip > 1 || down < 10 || aim.Sub(vec{0, 0.866, -0.5}).Len() > 0.05 {
			t.Errorf("at %v, %s slides a foot by %.2f in %d frames, and aims along %v", c.velocity, c.clip, slip, down, aim)
		}
	}
}

func TestARunOutlastsALateCommand(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.velocity = vec{300, 0, 0}
	r.run(10)
	for _, speed := range []float32{0, 600, 300, 300, 300, 300} {
		r.velocity[0] = speed
		r.want(t, "around the stall", 1, "run", "")
	}
}

func TestTheFeetFollowAViewThatTurnsFar(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.player.Origin = vec{0, 0, 36}
	toesAfterTurningTo := func(yaw float32) vec {
		r.player.Angles[sharedgame.Yaw] = yaw
		r.run(40)
		toes, _ := r.place("toes.l", r.now())
		return toes
	}
	before := toesAfterTurningTo(0)
	if after := toesAfterTurningTo(40); after.Sub(before).Len() > 0.7 {
		t.Errorf("a glance moves a foot from %v to %v", before, after)
	}
	if after, want := toesAfterTurningTo(90), (vec{-before[1], before[0], before[2]}); after.Sub(want).Len() > 0.3 {
		t.Errorf("after a quarter turn the foot is at %v, not %v", after, want)
	}
}

func TestTheFigureShowsItsFootingAndWhatTheWeaponDoes(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.stand(sharedgame.FootingGround, false, sharedgame.ItemPistol)
	r.want(t, "at first", 1, "stand", "pistol_stand")
	r.stand(sharedgame.FootingAir, false, sharedgame.ItemPistol)
	r.do(sharedgame.ItemPistol, sharedgame.ActFire)
	r.want(t, "a shot in a jump", 2, "jump", "pistol_attack")
	r.stand(sharedgame.FootingGround, false, sharedgame.ItemPistol)
	r.want(t, "after it", 40, "stand", "pistol_stand")
	r.raise(sharedgame.EventPain)
	r.want(t, "hurt", 2, "stand", "pistol_pain")
	r.want(t, "over it", 40, "stand", "pistol_stand")
	r.do(sharedgame.ItemPistol, sharedgame.ActLower)
	r.want(t, "changing", 2, "stand", "change")
	r.stand(sharedgame.FootingWater, false, sharedgame.ItemGrenades)
	r.do(sharedgame.ItemGrenades, sharedgame.ActSwing)
	r.want(t, "a throw in water", 2, "swim", "throw")
	r.stand(sharedgame.FootingLadder, false, sharedgame.ItemShotgun)
	r.want(t, "climbing with a long gun", 50, "walk", "")
	r.do(sharedgame.ItemShotgun, sharedgame.ActFire)
	r.effects[0].Entity = 3
	r.want(t, "at another's shot", 2, "walk", "")
}

func TestEachHopStartsTheJumpAnew(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.run(1)
	r.stand(sharedgame.FootingAir, false, sharedgame.ItemShotgun)
	var toes [2]vec
	for i := range toes {
		r.raise(sharedgame.EventJump)
		r.run(30)
		toes[i], _ = r.place("toes.l", r.now()-550*ms)
	}
	if late, _ := r.place("toes.l", r.now()); !near(toes[0], toes[1]) || near(toes[1], late) {
		t.Errorf("early in two hops the foot is at %v, and late at %v", toes, late)
	}
}

func TestAPlayerFallsOnceAndOneWhoComesIntoViewDeadLies(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	head := func(ticks int) vec {
		r.run(ticks)
		head, _ := r.place("head", r.now())
		return head
	}
	for _, death := range []sharedgame.Footing{sharedgame.FootingDead, sharedgame.FootingDead2, sharedgame.FootingDead3} {
		r.player.Teleports++
		r.stand(sharedgame.FootingGround, false, sharedgame.ItemShotgun)
		r.player.Twist[sharedgame.TwistPitch] = sharedgame.AngleOf(45)
		alive := head(1)
		r.stand(death, false, sharedgame.ItemNone)
		falling, _, lying := head(2), head(50), head(50)
		r.tick++
		r.snapshot(r.tick)
		if found := head(1); alive[2] < 50 || falling[2] < 50 || lying[2] > 16 || !near(found, lying) {
			t.Errorf("death %d: the head goes from %v by %v to %v, and is found at %v", death, alive, falling, lying, found)
		}
	}
}

func TestRidingAndTeleportingAreNoWalk(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	r.run(5)
	r.player.Origin[0], r.player.Teleports = 900, 1
	r.want(t, "teleported", 2, "stand", "")
	r.mover, r.player.Carrier = &state{Number: 9, Velocity: vec{0, 150, 0}}, 9
	r.run(1)
	r.velocity = vec{200, 150, 0}
	for range 10 {
		r.mover.Origin[0] += 5
		r.run(1)
	}
	r.want(t, "on a belt on a train", 0, "stand", "")
	r.velocity = vec{0, -150, 0}
	r.want(t, "against the belt", 10, "run", "")
}

func TestAPlayersVelocityComesFromItsPlaces(t *testing.T) {
	r := rehearse(t, "", assettest.BuiltIn(t))
	r.velocity, r.loses = vec{123, -45, 67}, func(tick int64) bool { return tick%3 == 1 }
	for footing, want := range map[sharedgame.Footing]vec{sharedgame.FootingAir: r.velocity, sharedgame.FootingGround: {123, -45, 0}} {
		r.stand(footing, false, sharedgame.ItemShotgun)
		r.run(9)
		if s := r.stream.Snapshots.Newest(); r.velocityOf(s.Entity(2), s).Sub(want).Len() > 4 {
			t.Errorf("got %v, want %v", r.velocityOf(s.Entity(2), s), want)
		}
	}
}

func TestAPlayerGlidesUpAStairButNotThroughAJump(t *testing.T) {
	r := rehearse(t, rangerModel, assettest.BuiltIn(t))
	for footing, want := range map[sharedgame.Footing]float32{sharedgame.FootingGround: 3, sharedgame.FootingAir: 15} {
		r.stand(footing, false, sharedgame.ItemShotgun)
		r.player.Origin[2] = 36
		r.run(10)
		r.player.Origin[2] += 15
		r.run(1)
		if got := r.frameAt(r.now()).Instances[0].Origin[2]; mgl32.Abs(got-want) > 0.01 {
			t.Errorf("footing %d: it is at a height of %v, not %v", footing, got, want)
		}
	}
}

func TestAQuakePlayerCrouchesAndFires(t *testing.T) {
	r := rehearse(t, "players/sydney/tris.md2", assettest.Corpus(t, "aqtion"))
	r.velocity = vec{100, 0, 0}
	r.stand(sharedgame.FootingGround, true, sharedgame.ItemBlaster)
	r.run(10)
	r.do(sharedgame.ItemBlaster, sharedgame.ActFire)
	r.want(t, "firing", 8, "crouch_walk", "crouch_attack")
	if frame := r.frameAt(r.now()).Instances[0].From; frame < 160 || frame > 168 { // crattak1 to crattak9
		t.Errorf("it shows frame %d", frame)
	}
}
