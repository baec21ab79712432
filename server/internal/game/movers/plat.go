package movers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_plat"}, Brushes: true,
		Help: "A lift, drawn at the top. A use sends it the other way. In xp it never returns by itself. " +
			"In q2 it starts at the bottom, rises for whoever steps on, and drops 3 s after reaching the top; " +
			"with a targetname it waits at the top for its first use.",
		New: func() game.Actor {
			return &plat{Mover: Mover{Speed: 200, Accel: 50, Decel: 50, Damage: 2}, Lip: 8}
		},
		Notes:   map[string]string{"wait": "in xp, seconds after it arrives before a trigger sends it back; without it, the rider must step off first"},
		Accepts: []string{"Raise", "Lower"}, Reports: []string{hitTop, hitBottom},
	})
}

const (
	hitTop    = "OnPlatformHitTop"
	hitBottom = "OnPlatformHitBottom"

	platInset     = 25
	platReach     = 8 // how far a trigger stands above the lift
	platStay      = 3 * sharedgame.Second
	platRiderStay = sharedgame.Second
	stepOffTime   = 250 * sharedgame.Millisecond // a rider who has not been sensed for this long is gone
)

type plat struct {
	Mover
	Height float32 `key:"height" help:"how far it travels; its own height less the lip without it"`
	Lip    float32 `key:"lip" help:"how much of it stands above its foot when it is down"`

	LowTrigger     bool `flag:"q2=1" help:"senses players at the bottom only, so one at the top does not keep it there"`
	StartAtBottom  bool `flag:"xp=1" help:"starts at the bottom"`
	TopTrigger     bool `flag:"xp=2" help:"a player at the top sends it to the other end"`
	BottomTrigger  bool `flag:"xp=4" help:"a player at the bottom sends it to the other end"`
	IgnoreTriggers bool `flag:"xp=8" help:"only a use or a signal moves it"`
	Hurts          bool `flag:"xp=16" help:"hurts what blocks it, as it always does in q2"`
	Stops          bool `flag:"xp=32" help:"waits when it is blocked, and does not turn back"`
	Animated       bool `flag:"xp=64" help:"cycles its textures"`
	AnimatedFast   bool `flag:"xp=128" help:"cycles its textures fast"`

	Returns bool            // it drops by itself
	Ready   sharedgame.Time // when its triggers act again
	Loan    Loan
}

func (p *plat) Spawn(w *game.World) error {
	p.TakeDirection()
	if err := p.setUp(w); err != nil {
		return err
	}
	if p.Height == 0 {
		p.Height = p.State.Box.Size()[2] - p.Lip
	}
	if w.Dialect == sharedgame.DialectQ2 {
		p.Returns, p.Hurts, p.StartAtBottom = true, true, p.Targetname == ""
	}
	p.Bottom.Origin[2] -= p.Height
	if p.Position = AtTop; p.StartAtBottom {
		p.Position = AtBottom
		w.Place(p, p.Bottom)
	}
	p.Voice = Voice{"plats/pt1_strt.wav", "plats/pt1_mid.wav", "plats/pt1_end.wav"}
	p.CycleTextures(p.Animated, p.AnimatedFast)
	return nil
}

func (p *plat) PostSpawn(w *game.World) {
	if p.IgnoreTriggers {
		return
	}
	top, bottom := p.zoneAt(p.Top), p.zoneAt(p.Bottom)
	if p.Returns && !p.LowTrigger {
		bottom = bottom.Union(top)
	}
	if p.Returns || p.BottomTrigger {
		p.addSensor(w, bottom)
	}
	if p.TopTrigger {
		p.addSensor(w, top)
	}
}

// zoneAt returns the space just above the middle of its deck, at one of its ends.
func (p *plat) zoneAt(end sharedgame.Pose) sharedgame.Box {
	zone := p.State.Box.At(end.Origin)
	for i, side := range zone.Size().Vec2() {
		inset := min(platInset, side/2)
		zone.Mins[i], zone.Maxs[i] = zone.Mins[i]+inset, zone.Maxs[i]-inset
	}
	zone.Mins[2], zone.Maxs[2] = zone.Maxs[2], zone.Maxs[2]+platReach
	return zone
}

func (p *plat) sense(w *game.World, _ *sensor, visitor *game.Entity) {
	switch now := w.Time(); {
	case !visitor.IsPlayer() || !p.atRest():
	case p.Returns && p.Position == AtTop:
		if p.NextThink != 0 {
			p.NextThink = max(p.NextThink, now+platRiderStay)
		}
	case now >= p.Ready:
		p.send(w, !p.raised(), visitor.Handle())
	case p.Wait <= 0:
		p.Ready = now + stepOffTime
	}
}

func (p *plat) send(w *game.World, up bool, activator game.Handle) {
	if up != p.raised() {
		p.Activator, p.NextThink = activator, 0
		p.depart(w, up, 0)
	}
}

// Use leaves a moving Quake II lift alone: maps of that dialect may fire one over and over.
func (p *plat) Use(w *game.World, use game.Use) {
	if !use.Repeated && (p.atRest() || !p.Returns) {
		p.send(w, !p.raised(), use.Activator)
	}
}

func (p *plat) OnSignal(w *game.World, signal game.Signal) {
	if signal.Is("Raise") || signal.Is("Lower") {
		p.send(w, signal.Is("Raise"), signal.Activator)
	}
}

func (p *plat) Think(w *game.World) {
	p.send(w, p.Loan.Out && p.Loan.FromTop && !p.Returns, p.Activator)
}

func (p *plat) Arrived(w *game.World) {
	p.settle(w)
	p.mindLoan(w)
	event, use := hitBottom, game.Use{Other: p.Handle(), Activator: p.Activator, Type: game.UseOff}
	if p.raised() {
		event, use.Type, use.Value = hitTop, game.UseOn, 1
	}
	if !p.Returns {
		p.Ready = w.Time() + max(p.Wait, stepOffTime)
	} else if p.raised() {
		w.ThinkIn(p, platStay)
	}
	w.CallScript(p, event, use)
	w.Report(p, event, use.Activator)
}

func (p *plat) Blocked(w *game.World, by *game.Entity) {
	if destroyed := p.clearsLitter(w, by) || p.Hurts && p.crush(w, by, hurtPeriod); !destroyed && !p.Stops && !p.atRest() {
		p.send(w, !p.raised(), p.Activator)
	}
}
