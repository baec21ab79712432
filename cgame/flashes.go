package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

const (
	flashLife = 60 * time.Millisecond
	// A flash that no frame has shown by flashPatience is given up.
	flashPatience = 300 * time.Millisecond
	railLife      = 700 * time.Millisecond
)

// glare is how something that burns shines.
type glare struct {
	color    mgl32.Vec3
	strength float32 // as a light entity's
	size     float32
}

var (
	powder = mgl32.Vec3{1, 0.62, 0.28}
	amber  = mgl32.Vec3{1, 0.55, 0.08}
	ice    = mgl32.Vec3{0.25, 0.55, 1}
	venom  = mgl32.Vec3{0.25, 1, 0.2}
)

// muzzleGlares is by weapon. ItemNone is a monster's own.
var muzzleGlares = [sharedgame.Items]glare{
	sharedgame.ItemNone: {powder, 220, 12}, sharedgame.ItemPistol: {powder, 190, 7}, sharedgame.ItemBlaster: {amber, 190, 7},
	sharedgame.ItemShotgun: {powder, 260, 13}, sharedgame.ItemSuperShotgun: {powder, 310, 17},
	sharedgame.ItemMachinegun: {powder, 210, 9}, sharedgame.ItemChaingun: {powder, 240, 12},
	sharedgame.ItemGrenadeLauncher: {powder, 170, 8}, sharedgame.ItemRocketLauncher: {powder, 280, 15},
	sharedgame.ItemHyperblaster: {amber, 190, 8}, sharedgame.ItemRailgun: {ice, 280, 11}, sharedgame.ItemBFG: {venom, 360, 22},
}

func (l glare) light(at mgl32.Vec3, share float32) scene.Light {
	light := looks.Light(at, mgl32.Vec3{}, sharedgame.Light{Color: l.color, Strength: l.strength})
	light.Intensity = light.Intensity.Mul(share)
	return light
}

// draw adds a light, and a halo with a hot core.
func (l glare) draw(frame *scene.Frame, at mgl32.Vec3, share float32) {
	frame.Lights = append(frame.Lights, l.light(at, share))
	frame.Sprites = append(frame.Sprites,
		scene.Sprite{Paint: scene.Paint{Glow: l.color.Mul(0.6 * share)}, Centre: at, Size: mgl32.Vec2{l.size, l.size}},
		scene.Sprite{Paint: scene.Paint{Glow: l.core().Mul(3 * share)}, Centre: at, Size: mgl32.Vec2{l.size, l.size}.Mul(0.45)})
}

func (l glare) core() mgl32.Vec3 { return lerp(l.color, mgl32.Vec3{1, 1, 1}, 0.3) }

// drawDeeds shows muzzle flashes and rails. A flash counts its life from the first frame that has it, so none falls between two.
func (g *Game) drawDeeds(frame *scene.Frame, m *moment) {
	for i := range g.deeds.recent {
		d := &g.deeds.recent[i]
		now := d.now(m.at, m.lead)
		if now < d.at && !d.ahead || d.drawn == 0 && now > d.at+flashPatience {
			continue
		}
		first := d.drawn == 0
		if first {
			d.drawn = now
		}
		if d.Kind == sharedgame.EffectRail {
			if first {
				muzzle, _ := g.muzzleOf(d, m)
				d.Origin, d.Direction = muzzle, d.Origin.Add(d.Direction).Sub(muzzle)
			}
			drawRail(frame, d.Origin, d.Origin.Add(d.Direction), fadeOut(now-d.drawn, railLife))
		} else if share := fadeOut(now-d.drawn, flashLife); share > 0 {
			g.drawFlash(frame, d, m, share)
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

func (g *Game) drawFlash(frame *scene.Frame, d *deed, m *moment, share float32) {
	l := muzzleGlares[d.Deed.Weapon]
	if l.size == 0 {
		return
	}
	if d.Deed.Act == sharedgame.ActFireQuiet {
		l.strength, l.size = l.strength/2, l.size/2
	}
	l.size *= 0.85 + 0.1*float32(d.Deed.Serial*3%4)
	muzzle, forward := g.muzzleOf(d, m)
	l.draw(frame, muzzle.Add(forward.Mul(l.size/4)), share)
	frame.Beams = append(frame.Beams,
		scene.Beam{Paint: scene.Paint{Glow: l.core().Mul(1.5 * share)}, Start: muzzle, End: muzzle.Add(forward.Mul(1.3 * l.size)), Width: l.size / 3})
	// A muzzle may reach into a wall, where its light would be lost.
	if d.Entity == g.stream.Gamestate.Player {
		light := &frame.Lights[len(frame.Lights)-1]
		light.Position = g.Collision.Trace(d.Origin, light.Position, sharedgame.Box{}.Grown(light.Radius+1), sharedgame.MaskSolid).End
	}
}

func drawRail(frame *scene.Frame, start, end mgl32.Vec3, left float32) {
	if left > 0 && start != end {
		frame.Beams = append(frame.Beams,
			scene.Beam{Paint: scene.Paint{Glow: ice.Mul(0.7 * left * left)}, Start: start, End: end, Width: 3 + 6*(1-left)},
			scene.Beam{Paint: scene.Paint{Glow: mgl32.Vec3{2, 2.4, 3}.Mul(left * left * left)}, Start: start, End: end, Width: 1.2})
	}
}
