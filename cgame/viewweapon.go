package cgame

import (
	"errors"
	"io/fs"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/fx"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
	"glint/sharedgame/weapon"
)

const (
	viewWeaponID = 1 << 26
	// aimZoom scales the tangent of the field of view, and makes 45° of 90°.
	aimZoom = math.Sqrt2 - 1
)

// usualMuzzle is forward, left and up from the eye.
var usualMuzzle = mgl32.Vec3{22, -6, -6}

// hands are the state of the weapon that the player sees.
type hands struct {
	model  string
	clips  *phaseClips
	since  sharedgame.Time // when the phase began
	layers sharedgame.Layers

	at     time.Duration // of the last frame
	angles mgl32.Vec3    // of the view then
	sway   mgl32.Vec3    // the angles by which it lags behind the view
	lift   float32       // by a fall

	shown          bool
	muzzle, barrel mgl32.Vec3
	port           mgl32.Vec3 // where its casings leave
}

// phaseClips are the names that a model may have for a phase, the built-in one first and then Quake II's.
type phaseClips [4]string

var (
	clipsByPhase = [...]phaseClips{
		sharedgame.PhaseIdle: {"idle"}, sharedgame.PhaseRaise: {"raise", "active", "draw"},
		sharedgame.PhaseLower: {"lower", "putway", "putaway", "holster"}, sharedgame.PhaseCharge: {"charge"},
		sharedgame.PhaseFire: {"fire", "pow", "primary_fire", "throw"}, sharedgame.PhaseSecondFire: {"fire2", "secondary_fire"},
		sharedgame.PhaseSpinDown: {"spin_down"}, sharedgame.PhaseReload: {"reload"},
		sharedgame.PhaseAimIn: {"aim_in"}, sharedgame.PhaseAimIdle: {"aim_idle"},
		sharedgame.PhaseAimFire: {"aim_fire", "fire"}, sharedgame.PhaseAimOut: {"aim_out"},
	}
	clipsOfCooking = phaseClips{"hold"}
)

// pickModel returns the name to draw for an asset, or "" if there is no such model.
func (g *Game) pickModel(asset sharedgame.Asset) string {
	name, known := g.picked[asset]
	if !known {
		if name = asset.Pick(g.hasModel); !g.hasModel(name) {
			name = ""
		}
		g.picked[asset] = name
	}
	return name
}

func (g *Game) hasModel(name string) bool {
	_, err := g.library.Model(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		g.log.Printf("warning: %v; going on without it", err)
	}
	return err == nil
}

// ownAt returns the player's weapon and movement for a moment, and the time that they are of.
func (g *Game) ownAt(m *moment) (*sharedgame.Arms, *sharedgame.MoveState, sharedgame.Time) {
	switch p := &g.Prediction; {
	case !p.started:
		return &m.from.Player.Arms, &m.from.Player.Move, m.from.Time()
	case p.early.number > p.newest:
		return &p.early.after.arms, p.State(), sharedgame.CommandEnd(p.early.number)
	default:
		return &p.state.arms, p.State(), sharedgame.CommandEnd(p.newest)
	}
}

// Zoom returns what the sights multiply the tangent of the field of view by, for a view at a time.
func (g *Game) Zoom(view View, at time.Duration) float32 {
	if view.Outside {
		return 1
	}
	m := g.momentAt(at, view.Lead)
	if m.to.Classic.Exists {
		return classicZoom(&m)
	}
	return 1 + (aimZoom-1)*g.aimed(&m)
}

// aimed says how far the sights are up, from 0 to 1.
func (g *Game) aimed(m *moment) float32 {
	arms, _, then := g.ownAt(m)
	elapsed := m.at + m.lead - (then - sharedgame.Time(arms.Elapsed)).Duration()
	left := fadeOut(elapsed, weapon.Of(arms.Held).Length(sharedgame.PhaseAimIn).Duration())
	switch eased := left * left * (3 - 2*left); {
	case arms.Phase == sharedgame.PhaseAimIn:
		return 1 - eased
	case arms.Phase == sharedgame.PhaseAimOut:
		return eased
	case arms.Phase.Aims():
		return 1
	}
	return 0
}

// drawViewWeapon also finds its muzzle, for the flashes.
func (g *Game) drawViewWeapon(frame *scene.Frame, view View, m *moment) {
	if m.to.Classic.Exists && g.drawClassicWeapon(frame, view, m) {
		return
	}
	arms, move, then := g.ownAt(m)
	h, now := &g.hands, m.at+m.lead
	if !weapon.Is(arms.Held) || move.Mode == sharedgame.MoveDead || move.Mode == sharedgame.MoveFrozen {
		return
	}
	if g.viewModels[arms.Held].BuiltIn == "" {
		g.viewModels[arms.Held] = weapon.Of(arms.Held).View()
	}
	name := g.pickModel(g.viewModels[arms.Held])
	if name == "" {
		return
	}
	figure := g.looks.Figure(name)
	h.animate(figure, name, arms, then)
	offset, turn := h.swing(view.Angles, move, &g.gait, now)
	free := g.Motion.Sway * (1 - 0.85*g.aimed(m))
	instance := scene.Instance{
		ID: viewWeaponID + uint32(arms.Held), Model: g.looks.Model(name, 0), Role: scene.ViewWeapon,
		Origin: view.Eye.Add(frame.Camera.Axes.Mul3x1(offset.Mul(free))), Axes: frame.Camera.Axes.Mul3(sharedgame.Rotation(turn.Mul(free))),
	}
	if self := m.to.Entity(g.stream.Gamestate.Player); self != nil {
		instance.Shell = fx.Shell(self, m.at).Mul(0.5)
	}
	g.pose(frame, &instance, figure, posture{layers: &h.layers, at: max(now, h.since.Duration())})
	frame.Instances = append(frame.Instances, instance)

	h.shown, h.muzzle, h.barrel = true, instance.Origin.Add(instance.Axes.Mul3x1(usualMuzzle)), instance.Axes.Col(0)
	if _, has := figure.Attachment(skeleton.Muzzle); has {
		muzzle, axes := g.attachment(figure, skeleton.Muzzle, instance.Origin, instance.Axes)
		h.muzzle, h.barrel = muzzle, axes.Col(0)
	}
	h.port = lerp(view.Eye, h.muzzle, 0.6)
	if _, has := figure.Attachment("eject"); has {
		h.port, _ = g.attachment(figure, "eject", instance.Origin, instance.Axes)
	}
}

// animate starts the clip of a phase that is new, fitted to its length. A model that lacks one idles.
func (h *hands) animate(figure *skeleton.Figure, model string, arms *sharedgame.Arms, then sharedgame.Time) {
	const blend = 70
	spec, since := weapon.Of(arms.Held), then-sharedgame.Time(arms.Elapsed)
	clips, length := &clipsByPhase[arms.Phase], spec.Length(arms.Phase)
	if arms.Phase == sharedgame.PhaseCharge && spec.Cooks && sharedgame.Time(arms.Elapsed) >= length {
		clips, since, length = &clipsOfCooking, since+length, 0
	}
	if model == h.model && clips == h.clips && (length == 0 || max(since-h.since, h.since-since) < sharedgame.Tick) {
		return
	}
	how := skeleton.How{Fade: blend}
	if model != h.model || since < h.since {
		h.layers = sharedgame.Layers{}
	}
	if attack := spec.AttackIn(arms.Phase); attack != nil && attack.Delay == 0 || arms.Phase == sharedgame.PhaseRaise {
		how.Fade = skeleton.Cut
	}
	clip, _ := figure.Clip("idle")
	for _, name := range clips {
		if name != "" && figure.Has(name) {
			if clip, _ = figure.Clip(name); length > 0 {
				how.Once, how.Pace = true, float32(figure.Clips[clip].Length(sharedgame.ClipHolds))/float32(length)
			}
			break
		}
	}
	figure.Play(&h.layers, clip, how, since)
	h.model, h.clips, h.since = model, clips, since
}

// swing returns how the weapon is shifted and turned by the player's steps, falls and turns.
func (h *hands) swing(angles mgl32.Vec3, move *sharedgame.MoveState, body *gait, now time.Duration) (offset, turn mgl32.Vec3) {
	const (
		settle           = 11        // the rate at which it follows, a second
		lagShare, maxLag = 0.12, 2.5 // degrees
	)
	seconds := (now - h.at).Seconds()
	if seconds < 0 || seconds > 0.5 {
		h.angles, h.sway, seconds = angles, mgl32.Vec3{}, 0
	}
	var lift float32
	if move.Flags&sharedgame.MoveOnGround == 0 {
		lift = mgl32.Clamp(-move.Velocity[2]/600, -0.5, 0.7)
	}
	h.lift = ease(h.lift, lift, settle, seconds)
	if seconds > 0 {
		// It follows the speed of the turn, which does not depend on the frame rate.
		for i, turned := range turnBetween(h.angles, angles) {
			h.sway[i] = mgl32.Clamp(ease(h.sway[i], -turned*lagShare/float32(settle*seconds), settle, seconds), -maxLag, maxLag)
		}
		h.angles = angles
	}
	h.at = now

	side, dip := body.side(), body.dip()
	offset = mgl32.Vec3{-0.4 * body.pace, 0.35 * side, h.lift + 0.3*(side*side-body.pace) - 0.1*dip}
	return offset, h.sway.Add(mgl32.Vec3{0.25 * dip, 0, side - h.sway[sharedgame.Yaw]})
}
