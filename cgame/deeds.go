package cgame

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

const (
	// No deed shows for longer than deedLife.
	deedLife = time.Second
	maxDeeds = 128
)

// deeds are what weapons have done lately. Each of the player's own is taken from whichever tells of it first:
// the prediction, or failing that a snapshot.
type deeds struct {
	own    [256]sharedgame.Deed // those that have been taken, by serial
	recent []deed
}

type deed struct {
	sharedgame.Effect
	attack  *weapon.Attack
	at      time.Duration
	ahead   bool          // at is on the clock of the prediction
	drawn   time.Duration // when a frame first showed it, or 0
	ejected bool          // its casings have been thrown
}

// now returns the time of a moment on the deed's clock.
func (d *deed) now(at, lead time.Duration) time.Duration {
	if d.ahead {
		return at + lead
	}
	return at
}

// isNews notes one of the player's own deeds, and reports whether it was unknown.
func (d *deeds) isNews(own sharedgame.Deed) bool {
	known := d.own[own.Serial] == own
	d.own[own.Serial], d.own[own.Serial+128] = own, sharedgame.Deed{}
	return !known
}

// forgetAfter frees the serials of deeds that were predicted and have not come true.
func (d *deeds) forgetAfter(serial uint8) {
	for serial++; d.own[serial].Act != sharedgame.ActNone; serial++ {
		d.own[serial] = sharedgame.Deed{}
	}
}

// goesOn reports whether a shot follows another of its maker's without a break.
func (d *deeds) goesOn(shot *deed) bool {
	return slices.ContainsFunc(d.recent, func(last deed) bool {
		return last.Entity == shot.Entity && shot.at-last.at <= 2*shot.attack.Length.Duration()
	})
}

// foresee takes the outcome of a predicted command.
func (g *Game) foresee(outcome *weapon.Outcome, move *sharedgame.MoveState, at time.Duration) {
	if !g.deeds.isNews(outcome.Deed) {
		return
	}
	d := deed{at: at, ahead: true, attack: outcome.Attack}
	d.Kind, d.Entity, d.Deed = sharedgame.EffectWeapon, g.stream.Gamestate.Player, outcome.Deed
	d.Origin, d.Direction = weapon.Aim(move)
	g.witness(d)
	if d.attack != nil && d.attack.Mode == weapon.Rail {
		end := d.Origin.Add(d.Direction.Mul(weapon.Range))
		hit := g.Prediction.world.along(d.Origin, end, 0).Trace(d.Origin, end, sharedgame.Box{}, sharedgame.MaskSolid)
		d.Kind, d.Direction = sharedgame.EffectRail, hit.End.Sub(d.Origin)
		g.witness(d)
	}
}

// takeDeeds takes those of a snapshot. A rail's trail follows its shot, and is news if that was.
func (g *Game) takeDeeds(s *protocol.Snapshot) {
	now := s.Time().Duration()
	g.deeds.recent = slices.DeleteFunc(g.deeds.recent, func(d deed) bool { return d.at < now-2*deedLife })
	var ownNews bool
	for _, e := range s.Effects {
		if e.Kind != sharedgame.EffectWeapon && e.Kind != sharedgame.EffectRail {
			continue
		}
		own := e.Entity == g.stream.Gamestate.Player
		if own && e.Kind == sharedgame.EffectWeapon {
			ownNews = g.deeds.isNews(e.Deed)
		}
		if !own || ownNews {
			g.witness(deed{Effect: e, at: now + sharedgame.Tick.Duration() - spanOf(s), attack: &weapon.Of(e.Deed.Weapon).First})
		}
	}
}

// witness is where each deed arrives, once.
func (g *Game) witness(d deed) {
	if d.Kind == sharedgame.EffectWeapon && g.sounds.mixer != nil {
		g.hearDeed(&d)
	}
	if !sharedgame.InWorld(d.Origin) || !sharedgame.InWorld(d.Direction) || !d.Deed.Act.Fires() && d.Kind == sharedgame.EffectWeapon {
		return
	}
	if len(g.deeds.recent) == maxDeeds {
		g.deeds.recent = slices.Delete(g.deeds.recent, 0, 1)
	}
	g.deeds.recent = append(g.deeds.recent, d)
}

// kick returns the angles by which the player's own shots have thrown the view.
func (g *Game) kick(at, lead time.Duration) (angles mgl32.Vec3) {
	const rise, fall, roll = 30 * time.Millisecond, 320 * time.Millisecond, 0.25
	for i := range g.deeds.recent {
		d := &g.deeds.recent[i]
		age := d.now(at, lead) - d.at
		if d.Kind != sharedgame.EffectWeapon || d.Entity != g.stream.Gamestate.Player || age < 0 && !d.ahead {
			continue
		}
		left := fadeOut(age-rise, fall)
		degrees := d.attack.Kick * (1 - fadeOut(age, rise)/2) * left * left
		angles[sharedgame.Pitch] -= degrees
		angles[sharedgame.Roll] += degrees * roll * float32(1-2*int(d.Deed.Serial&1))
	}
	return angles
}
