package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/fx"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// A flash that no frame has shown by flashPatience is given up.
const flashPatience = 300 * time.Millisecond

// drawDeeds shows muzzle flashes and rails, and lets loose their smoke and casings where the weapon is drawn.
// A flash counts its life from the first frame that has it, so none falls between two.
func (g *Game) drawDeeds(m *moment) {
	for i := range g.deeds.recent {
		d := &g.deeds.recent[i]
		now := d.now(m.at, m.lead)
		if now < d.at && !d.ahead || d.drawn == 0 && now > d.at+flashPatience {
			continue
		}
		first, seed := d.drawn == 0, seedDeed|uint64(d.Entity)<<8|uint64(d.Deed.Serial)
		if first {
			d.drawn = now
		}
		if d.Kind == sharedgame.EffectRail {
			if first {
				muzzle, _ := g.muzzleOf(d, m)
				d.Origin, d.Direction = muzzle, d.Origin.Add(d.Direction).Sub(muzzle)
			}
			g.effects.painter.Rail(d.Origin, d.Origin.Add(d.Direction), fadeOut(now-d.at, fx.RailLife), seed)
			continue
		}
		// fired is by the picture's clock, which that of the prediction runs ahead of.
		l, fired := dischargeOf(d.Deed.Weapon), d.at-(now-m.at)
		if share := fadeOut(now-d.drawn, fx.FlashLife); share > 0 {
			muzzle := g.flashOf(d, m)
			g.effects.painter.Flash(l.flame, d.Deed, muzzle, share, seed+uint64(d.at))
			if first && l.smoke > 0 {
				g.effects.system.At(fired, seed).MuzzleSmoke(muzzle.Lamp, muzzle.Forward, l.smoke)
			}
		}
		if due := fired + l.opens; !d.ejected && l.casings > 0 && m.at >= due {
			d.ejected = true
			g.eject(g.effects.system.At(due, ^seed), d, m.at-due, m)
		}
	}
}

// muzzleOf returns where a shot is seen to leave, and along what. That of a player starts at the eye.
func (g *Game) muzzleOf(d *deed, m *moment) (origin, forward mgl32.Vec3) {
	shooter := m.to.Entity(d.Entity)
	switch {
	case d.Entity == g.stream.Gamestate.Player && g.hands.shown:
		return g.hands.muzzle, g.hands.barrel
	case shooter != nil && (shooter.Type == sharedgame.EntityPlayer && shooter.Model != 0):
		origin, axes, _ := g.entityAttachment(d.Entity, skeleton.Muzzle, m)
		return origin, axes.Col(0)
	}
	axes := sharedgame.Rotation(sharedgame.AnglesOf(d.Direction))
	if shooter != nil && shooter.Type == sharedgame.EntityPlayer {
		return d.Origin.Add(axes.Mul3x1(usualMuzzle)), axes.Col(0)
	}
	return d.Origin, axes.Col(0)
}

func (g *Game) flashOf(d *deed, m *moment) (muzzle fx.Muzzle) {
	const ahead, bulb = 3, 4
	muzzle.Origin, muzzle.Forward = g.muzzleOf(d, m)
	// A muzzle may reach into a wall, where its light would be lost.
	muzzle.Lamp = g.walls().Trace(d.Origin, muzzle.Origin.Add(muzzle.Forward.Mul(ahead)), sharedgame.Box{}.Grown(bulb), sharedgame.MaskSolid).End
	return muzzle
}

// eject throws a shot's casings, which were due some time ago.
func (g *Game) eject(system *fx.System, d *deed, late time.Duration, m *moment) {
	const breech = 14 // behind the muzzle
	shooter := m.to.Entity(d.Entity)
	if shooter == nil || late > flashPatience {
		return
	}
	port, forward := g.muzzleOf(d, m)
	port, velocity := port.Sub(forward.Mul(breech)), g.velocityOf(shooter, m.to)
	if d.Entity == g.stream.Gamestate.Player && g.hands.shown {
		arms, move, _ := g.ownAt(m)
		if port, velocity = g.hands.port, move.Velocity; arms.Held != d.Deed.Weapon {
			return
		}
	}
	for l, n := dischargeOf(d.Deed.Weapon), 0; n < l.casings; n++ {
		system.Eject(l.shape, port.Sub(velocity.Mul(float32(late.Seconds()))), forward, velocity)
	}
}
