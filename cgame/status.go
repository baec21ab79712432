package cgame

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

const (
	// respawnDelay is how long the server ignores a dead player's keys.
	respawnDelay = time.Second
	lowHealth    = 25
	changeStay   = 1200 * time.Millisecond
)

// Status is what the HUD shows. Its shares and strengths run from 0 to 1.
type Status struct {
	At time.Duration // the server's time

	Health, MaxHealth, Armor    int
	HealthWas                   float32 // follows a loss with a delay
	Weak                        float32 // is 0 above lowHealth, and grows as that runs out
	ArmorKind, Shield, Selected sharedgame.Item
	Powers                      [len(sharedgame.Powers{})]time.Duration // that are left
	Air                         float32
	WaterLevel                  sharedgame.WaterLevel
	Liquid                      bsp.Contents

	// Arms and Stock are predicted.
	Arms     sharedgame.Arms
	Stock    sharedgame.Stock
	Progress float32    // of the weapon's phase
	Fuse     float32    // that is left of a grenade in the hand, or 0
	Spread   mgl32.Vec2 // the tangents of the angles by which a shot may stray, sideways and up
	Aimed    float32
	Changing float32 // after another weapon has been chosen

	// These flare up and fade: for lost health, for a blow that cost none, for a pickup, and for the player's hits and kills.
	Pain, Jolt, Gain, Hit, Kill float32
	Wounds                      [4]Wound
	Pickups                     [5]Pickup // the oldest first

	// Fallen rises as the player dies, and MayRespawn follows it.
	Fallen     float32
	MayRespawn bool
	// Hint is what the use key would do, or "".
	Hint string
	// Goal is the objective, also while that is not being announced.
	Goal              string
	Centre, Objective Text
	Prints, Deaths    [4]Line // the oldest first

	// Bodiless holds for a spectator who flies free, and for all in the intermission.
	Bodiless bool
	Match    MatchStatus
}

// Text is not shown while its Opacity is 0.
type Text struct {
	Words   string
	Opacity float32
}

// Line is one of a print.
type Line struct {
	Text
	Kind sharedgame.PrintKind
	Parties
}

// Wound is a level direction from which the player has been hurt.
type Wound struct {
	From    mgl32.Vec3
	Opacity float32
}

// Pickup is all that the player has lately taken of an item.
type Pickup struct {
	Item           sharedgame.Item
	Amount         int
	Opacity, Fresh float32
}

// gauges are the parts of a Status that follow from frame to frame.
type gauges struct {
	clock   frameClock
	air     float32
	spread  mgl32.Vec2
	chosen  sharedgame.Item
	changed fading
}

// Status returns what to show with the player's view at a time of the server's. A snapshot must have come.
func (g *Game) Status(at, lead time.Duration) Status {
	player := &g.stream.Snapshots.Newest().Player
	s := Status{
		At: at, Health: max(int(player.Health), 0), MaxHealth: int(player.MaxHealth), Armor: int(player.Armor),
		ArmorKind: player.ArmorKind, Shield: player.Shield, Selected: player.Selected,
		Fallen: g.feel.fallen(at), MayRespawn: g.feel.dead && at >= g.feel.diedAt+respawnDelay,
		Hint: hintText(player.Hint), Goal: g.stream.Gamestate.Configstrings.Get(protocol.ConfigObjective),
	}
	if player.Hint == sharedgame.HintPickup {
		s.Hint = pickupHints[player.HintItem]
	}
	s.Bodiless = player.Move.Flags&sharedgame.MoveBodiless != 0 && player.Chased == 0
	if s.Health <= lowHealth && !s.Bodiless {
		s.Weak = 1 - 0.5*float32(s.Health)/lowHealth
	}
	for i, end := range player.Powers {
		s.Powers[i] = max(end.Duration()-max(at, g.stream.Snapshots.Newest().Time().Duration()), 0)
	}
	const breathe = 7 // the rate at which the gauge follows, a second
	seconds := g.gauges.clock.advance(at)
	g.gauges.air = ease(g.gauges.air, 1-float32(player.Breathless)/math.MaxUint8, breathe, seconds)
	s.Air = g.gauges.air

	m := g.momentAt(at, lead)
	g.describeArms(&s, &m, seconds)
	g.tidings.describe(&s)
	g.news.describe(&s)
	g.describeMatch(&s)
	return s
}

func (g *Game) describeArms(s *Status, m *moment, seconds float64) {
	const open = 22 // the rate at which the crosshair follows, a second
	arms, move, then := g.ownAt(m)
	s.Arms, s.Stock, s.Aimed, s.WaterLevel, s.Liquid = *arms, m.from.Player.Stock, g.aimed(m), move.WaterLevel, move.Liquid
	if g.Prediction.started {
		s.Stock = g.Prediction.state.stock
	}
	spec, elapsed := weapon.Of(arms.Held), m.at+m.lead-(then-sharedgame.Time(arms.Elapsed)).Duration()
	if length := spec.Length(arms.Phase).Duration(); length > 0 {
		s.Progress = 1 - fadeOut(elapsed, length)
	}
	if spec.Cooks && arms.Phase == sharedgame.PhaseCharge {
		s.Fuse = fadeOut(elapsed-spec.Charge.Duration(), weapon.MissileOf(spec.First.Missile).Fuse.Duration())
	}

	spread := weapon.Spread(arms, move).Mul(1.0 / weapon.Range)
	spread[0] += mgl32.DegToRad(spec.First.Fan)
	for axis := range spread {
		g.gauges.spread[axis] = ease(g.gauges.spread[axis], spread[axis], open, seconds)
	}
	chosen := cmp.Or(arms.Next, arms.Held)
	if chosen != g.gauges.chosen && g.gauges.chosen != sharedgame.ItemNone {
		g.gauges.changed = fading{1, s.At + changeStay}
	}
	g.gauges.chosen, s.Spread, s.Changing = chosen, g.gauges.spread, g.gauges.changed.at(s.At, textFade)
}

func hintText(hint sharedgame.UseHint) string {
	return [sharedgame.HintPickup + 1]string{
		sharedgame.HintOpen: "Open", sharedgame.HintClose: "Close",
		sharedgame.HintActivate: "Activate", sharedgame.HintDeactivate: "Deactivate",
		sharedgame.HintToggle: "Switch on", sharedgame.HintUntoggle: "Switch off",
		sharedgame.HintHold: "Hold to use", sharedgame.HintRelease: "Release to stop",
		sharedgame.HintEngage: "Follow me", sharedgame.HintDisengage: "Wait here",
		sharedgame.HintPickup: "Pick up",
	}[hint]
}

var pickupHints = func() (hints [sharedgame.Items]string) {
	for which := range sharedgame.Items {
		hints[which] = strings.TrimSuffix(hintText(sharedgame.HintPickup)+": "+item.Of(which).Title, ": ")
	}
	return hints
}()
