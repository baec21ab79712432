package combat_test

import (
	"math"
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

type vec = gametest.Vec

// The player's eye is at z = 46 and looks along +X.
const eye = 46

// armed gives the player of a game a weapon, ready to fire.
func armed(g *gametest.Game, weapon sharedgame.Item) *gametest.Game {
	g.Player.GiveAll()
	g.Player.Armor, g.Input.Weapon = 0, weapon
	g.Run(0.7)
	g.Effects = nil
	return g
}

// target is a wide plate, whose front is at x.
func target(g *gametest.Game, x float32) *gametest.Probe {
	p := g.Probe("", vec{x + 8, 0, eye}, game.MoveNone)
	p.Health, p.State.Box.Mins[1], p.State.Box.Maxs[1], p.State.Box.Mins[2], p.State.Box.Maxs[2] = 10000, -40, 40, -40, 40
	g.Link(p)
	return p
}

func total(blows []game.Damage) (sum int) {
	for _, blow := range blows {
		sum += blow.Amount
	}
	return sum
}

func count(g *gametest.Game, class string) int {
	return len(slices.Collect(g.Where(func(e *game.Entity) bool { return e.Classname == class })))
}

func TestEachWeaponsDamage(t *testing.T) {
	for _, c := range []struct {
		weapon          sharedgame.Item
		alone, inAMatch int
	}{
		{sharedgame.ItemFists, 5, 5}, {sharedgame.ItemPistol, 10, 10},
		{sharedgame.ItemBlaster, 10, 15}, {sharedgame.ItemShotgun, 48, 48},
		{sharedgame.ItemSuperShotgun, 120, 120}, {sharedgame.ItemMachinegun, 8, 8},
		{sharedgame.ItemChaingun, 8, 6}, {sharedgame.ItemGrenades, 125, 125},
		{sharedgame.ItemGrenadeLauncher, 120, 120}, {sharedgame.ItemHyperblaster, 20, 15},
		{sharedgame.ItemRailgun, 150, 100}, {sharedgame.ItemBFG, 500, 200},
	} {
		for mode, want := range map[sharedgame.Mode]int{sharedgame.ModeSinglePlayer: c.alone, sharedgame.ModeDeathmatch: c.inAMatch} {
			g := armed(gametest.Setup{Rules: game.Rules{Skill: 1, Dialect: "q2", Mode: mode}}.Start(t), c.weapon)
			plate := target(g, 44)
			g.Press(sharedgame.ButtonAttack)
			if g.Run(1.2); total(plate.Pains) != want || plate.Pains[0].Means != game.MeansHit || plate.Pains[0].Weapon != c.weapon || plate.Pains[0].Attacker != g.Player.Handle() {
				t.Errorf("weapon %d in mode %d deals %+v, want %d", c.weapon, mode, plate.Pains, want)
			}
		}
	}
}

func TestAFistReachesNoFurtherThan32(t *testing.T) {
	g := armed(gametest.Q2(t), sharedgame.ItemFists)
	plate := target(g, 16+33)
	g.Press(sharedgame.ButtonAttack)
	if g.Run(0.5); len(plate.Pains) != 0 {
		t.Errorf("it deals %+v", plate.Pains)
	}
}

func TestPelletsFillTheirSpread(t *testing.T) {
	g := gametest.Q2(t)
	combat.Bullets(g.World, combat.Shot{By: &g.Player.Entity, From: vec{0, 0, 200}, Direction: vec{1, 0, 0}}, 500, [2]float32{1000, 500})
	g.Ticks(1)
	var wide, high float64
	marks := g.Shown(sharedgame.EffectGunshot)
	for _, mark := range marks {
		wide, high = max(wide, math.Abs(float64(mark.Origin[1]))), max(high, math.Abs(float64(mark.Origin[2]-200)))
	}
	// The wall is at an eighth of the range.
	if len(marks) != 500 || wide > 125 || wide < 120 || high > 62.5 || high < 60 || marks[0].Direction != (vec{-1, 0, 0}) {
		t.Errorf("%d marks reach %v by %v", len(marks), wide, high)
	}
}

func TestTheSkyTakesNoMark(t *testing.T) {
	sky := assettest.Brush{Mins: vec{300, -500, 0}, Maxs: vec{320, 500, 500}, Surface: bsp.SurfaceSky}
	for _, weapon := range []sharedgame.Item{sharedgame.ItemShotgun, sharedgame.ItemRocketLauncher} {
		g := armed(gametest.Setup{Rules: game.Rules{Dialect: "q2"}, Brushes: []assettest.Brush{sky}}.Start(t), weapon)
		g.Press(sharedgame.ButtonAttack)
		if g.Run(1); len(g.Effects) != 1 || !g.Effects[0].Deed.Act.Fires() || count(g, "rocket") != 0 {
			t.Errorf("weapon %d shows %+v", weapon, g.Effects)
		}
	}
}

func TestABulletSplashesAndBubbles(t *testing.T) {
	tank := assettest.Brush{Mins: vec{200, -100, 0}, Maxs: vec{300, 100, 200}, Contents: bsp.ContentsSlime}
	g := armed(gametest.Setup{Rules: game.Rules{Dialect: "q2"}, Brushes: []assettest.Brush{tank}}.Start(t), sharedgame.ItemPistol)
	plate := target(g, 400)
	g.Press(sharedgame.ButtonAttack)
	splashes, bubbles := g.Shown(sharedgame.EffectSplash), g.Shown(sharedgame.EffectBubbles)
	if len(splashes) != 2 || splashes[0].Style != sharedgame.SplashSlime || len(bubbles) != 1 || total(plate.Pains) != 10 {
		t.Fatalf("got %+v", g.Effects)
	}
	if from, length := bubbles[0].Origin[0], bubbles[0].Direction[0]; math.Abs(float64(from-200)) > 0.1 || math.Abs(float64(length-100)) > 0.1 {
		t.Errorf("the bubbles go %v from %v", length, from)
	}
}

func TestARailPiercesBodiesButNoWall(t *testing.T) {
	wall := assettest.Brush{Mins: vec{500, -100, 0}, Maxs: vec{508, 100, 200}}
	g := armed(gametest.Setup{Rules: game.Rules{Dialect: "q2"}, Brushes: []assettest.Brush{wall}}.Start(t), sharedgame.ItemRailgun)
	first, overlapping, last, behind := target(g, 100), target(g, 104), target(g, 300), target(g, 600)
	g.Press(sharedgame.ButtonAttack)
	if total(first.Pains) != 150 || total(overlapping.Pains) != 150 || total(last.Pains) != 150 || len(behind.Pains) != 0 || last.State.Solid != sharedgame.SolidBox {
		t.Fatalf("got %v, %v, %v and %v", first.Pains, overlapping.Pains, last.Pains, behind.Pains)
	}
	g.WantNear("the last hit", last.Pains[0].Point, vec{300, 0, eye})
	g.WantNear("the trail", g.Shown(sharedgame.EffectRail)[0].Direction, vec{500, 0, 0})
}

func TestARocketHitsOneAndSplashesOthers(t *testing.T) {
	g := armed(gametest.Q2(t), sharedgame.ItemRocketLauncher)
	plate := target(g, 650)
	near, far := g.Probe("", vec{650, 100, eye}, game.MoveNone), g.Probe("", vec{650, -125, eye}, game.MoveNone)
	g.Press(sharedgame.ButtonAttack)
	if g.Run(0.9); len(plate.Pains) > 0 {
		t.Error("it is there in less than a second")
	}
	g.Run(0.1)
	if direct := total(plate.Pains); direct < 100 || direct > 119 || len(plate.Pains) != 1 || len(far.Pains) != 0 {
		t.Errorf("it deals %+v, and far off %+v", plate.Pains, far.Pains)
	}
	if splash := total(near.Pains); splash < 69 || splash > 70 || near.Pains[0].Means != game.MeansBlast {
		t.Errorf("100 away it deals %+v, want 120 - 50", near.Pains)
	}
}

func TestARocketJump(t *testing.T) {
	g := armed(gametest.Q2(t), sharedgame.ItemRocketLauncher)
	g.Player.Turn(89, 0)
	g.Press(sharedgame.ButtonAttack | sharedgame.ButtonJump)
	var top float32
	for range 60 {
		g.Ticks(1)
		top = max(top, g.Player.State.Origin[2]-24)
	}
	if top < 200 || g.Player.Health > 60 || g.Player.Health < 30 {
		t.Errorf("it lifts by %v, and leaves %d health", top, g.Player.Health)
	}
}

func TestAGrenadeBouncesUntilItsFuseEnds(t *testing.T) {
	g := armed(gametest.Q2(t), sharedgame.ItemGrenadeLauncher)
	g.Press(sharedgame.ButtonAttack)
	if g.Run(2.4); g.Heard("weapons/grenade/bounce.wav") < 2 || count(g, "grenade") != 1 {
		t.Errorf("got %+v", g.Effects)
	}
	if g.Run(0.1); len(g.Shown(sharedgame.EffectExplosion)) != 1 || count(g, "grenade") != 0 {
		t.Errorf("after 2.5 s: %+v", g.Effects)
	}
}

func TestTheBFGLashesAndBurnsWhatItSees(t *testing.T) {
	wall := assettest.Brush{Mins: vec{600, -400, 0}, Maxs: vec{1024, -380, 512}}
	g := armed(gametest.Setup{Rules: game.Rules{Dialect: "q2", Skill: 1}, Brushes: []assettest.Brush{wall}}.Start(t), sharedgame.ItemBFG)
	passed, seen, hidden := g.Probe("", vec{300, 200, eye}, game.MoveNone), g.Probe("", vec{1016, 250, eye}, game.MoveNone), g.Probe("", vec{1000, -450, eye}, game.MoveNone)
	passed.Flags, passed.Enemy, passed.Health, seen.Health = game.FlagMonster, g.Player.Handle(), 1000, 1000
	g.Press(sharedgame.ButtonAttack)
	g.Run(3.5)
	// It is within 256 of the first for 320 units, which take 0.8 s.
	if lashes := len(g.Shown(sharedgame.EffectBFGLash)); lashes != 8 || passed.Pains[0].Amount != 10 {
		t.Errorf("%d lashes deal %+v", lashes, passed.Pains)
	}
	if burn := total(seen.Pains); burn < 248 || burn > 250 || len(hidden.Pains)+len(hidden.Deaths) != 0 || g.Player.Health != 100 {
		t.Errorf("at a quarter of its radius it deals %d; behind a wall %+v; the player has %d", burn, hidden.Deaths, g.Player.Health)
	}
}

func TestGibsFlyRestAndGo(t *testing.T) {
	g := gametest.Q2(t)
	body := g.Probe("", vec{300, 0, 30}, game.MoveNone)
	for range 20 {
		combat.Gib(g.World, &body.Entity, game.Damage{Amount: 100, Direction: vec{1, 0, 0}})
	}
	if g.Run(5); count(g, "gib") != 48 || body.Status != game.Gibbed {
		t.Errorf("there are %d gibs", count(g, "gib"))
	}
	for actor := range g.Where(func(e *game.Entity) bool { return e.Classname == "gib" }) {
		if s := actor.Core().State; s.Origin[2] > 3 || s.Velocity != (vec{}) || s.Effects != sharedgame.EffectsGib {
			t.Fatalf("one is at %v, going %v", s.Origin, s.Velocity)
		}
	}
	if g.Run(11); count(g, "gib") != 0 {
		t.Errorf("%d are left", count(g, "gib"))
	}
}

func TestShotsAreHeardUnlessSilenced(t *testing.T) {
	for silenced, want := range map[bool]bool{false: true, true: false} {
		g := armed(gametest.Q2(t), sharedgame.ItemPistol)
		if silenced {
			g.Player.Give(g.World, sharedgame.ItemSilencer, 0)
		}
		g.Press(sharedgame.ButtonAttack)
		if heard := slices.ContainsFunc(g.Noises, func(n game.Noise) bool { return n.At.Len() < 100 }); heard != want {
			t.Errorf("silenced %v: %+v", silenced, g.Noises)
		}
	}
}

func TestBulletsAllocateNothing(t *testing.T) {
	g := armed(gametest.Q2(t), sharedgame.ItemChaingun)
	shot := combat.Shot{By: &g.Player.Entity, From: vec{0, 0, eye}, Direction: vec{1, 0, 0}, Damage: 1}
	if n := testing.AllocsPerRun(20, func() {
		combat.Bullets(g.World, shot, 12, [2]float32{500, 500})
		combat.Rail(g.World, shot, sharedgame.Deed{})
		g.Outbox.Empty()
	}); n != 0 {
		t.Errorf("they allocate %v times", n)
	}
}

func TestProjectilesAllocateNothingAndLeaveNoTraceInTheNext(t *testing.T) {
	g := gametest.Q2(t)
	shot := combat.Shot{By: &g.Player.Entity, From: vec{1000, 0, eye}, Direction: vec{1, 0, 0}, Damage: 1}
	var last game.Handle
	if n := testing.AllocsPerRun(20, func() {
		last = combat.Launch(g.World, shot, combat.Flight{Kind: sharedgame.MissileRocket}).Handle()
		g.Effects = g.Effects[:0]
		g.Ticks(3)
	}); n != 0 {
		t.Errorf("they allocate %v times", n)
	}
	first := combat.Launch(g.World, shot, combat.Flight{Kind: sharedgame.MissileGrenade})
	first.Explode(g.World, game.MeansBlast)
	if next := combat.Launch(g.World, shot, combat.Flight{Kind: sharedgame.MissileBolt}); g.Exists(first) || g.Get(last) != nil || next.State.Missile.Gravity != 0 {
		t.Errorf("one that is gone lives on in %+v", next)
	}
}

func TestANearMissIsDrawnOnlyToWhatAttractsAim(t *testing.T) {
	for vulnerability, want := range map[game.Vulnerability]bool{game.DamageYes: false, game.DamageAim: true} {
		g := gametest.Q2(t)
		g.Probe("", vec{40, 12, eye}, game.MoveNone).TakeDamage = vulnerability
		if hits := combat.Strike(g.World, combat.Shot{By: &g.Player.Entity, From: vec{0, 0, eye}, Direction: vec{1, 0, 0}, Damage: 1}, 48); hits != want {
			t.Errorf("vulnerability %d: it hits: %v", vulnerability, hits)
		}
	}
}

func TestAProjectileOfASaveThatNamesNoWeaponCountsAsItsLaunchers(t *testing.T) {
	g := gametest.Q2(t)
	plate := target(g, 200)
	combat.Launch(g.World, combat.Shot{By: &g.Player.Entity, From: vec{100, 0, eye}, Direction: vec{1, 0, 0}, Damage: 1}, combat.Flight{Kind: sharedgame.MissileHyperBolt})
	if g.Run(0.5); len(plate.Pains) != 1 || plate.Pains[0].Weapon != sharedgame.ItemHyperblaster {
		t.Errorf("it deals %+v", plate.Pains)
	}
}
