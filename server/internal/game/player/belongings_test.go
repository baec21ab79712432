package player_test

import (
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// give reports whether the player has taken the last of some classes.
func give(g *gametest.Game, classes string) (taken bool) {
	for class := range strings.FieldsSeq(classes) {
		taken = g.Player.Give(g.World, item.Named(class), 0)
	}
	return taken
}

func TestWhatAPlayerStartsWith(t *testing.T) {
	xp, q2 := gametest.XP(t).Player, gametest.Q2(t).Player
	if want := (sharedgame.Stock{sharedgame.ItemFists: 1, sharedgame.ItemPistol: 1, sharedgame.ItemPistolRounds: 78}); xp.Inventory.Stock != want ||
		xp.Arms.Loaded != 13 || xp.Arms.Held != sharedgame.ItemPistol {
		t.Errorf("xp: %+v", xp.Belongings)
	}
	if q2.Inventory.Stock != (sharedgame.Stock{sharedgame.ItemBlaster: 1}) || q2.Arms.Held != sharedgame.ItemBlaster {
		t.Errorf("q2: %+v", q2.Belongings)
	}
}

func TestTheLimitsOfAmmunition(t *testing.T) {
	for class, limits := range map[string][3]int{
		"ammo_shells": {100, 150, 200}, "ammo_bullets": {200, 250, 300}, "ammo_cells": {200, 250, 300}, "ammo_slugs": {50, 75, 100},
		"ammo_rockets": {50, 50, 100}, "ammo_grenades": {50, 50, 100}, "ammo_bullets_pistol": {120, 120, 120},
	} {
		g := gametest.Q2(t)
		for i, carrier := range []string{"", "item_bandolier", "item_pack"} {
			for give(g, carrier); give(g, class); {
			}
			if got := g.Player.Inventory.Count(class); got != limits[i] {
				t.Errorf("%s with %q: %d, want %d", class, carrier, got, limits[i])
			}
		}
	}
}

func TestArmourAddsUp(t *testing.T) {
	for _, c := range []struct {
		classes string
		points  int
		kind    sharedgame.Item
		taken   bool
	}{
		{"shard", 2, sharedgame.ItemJacketArmor, true}, {"jacket jacket jacket", 50, sharedgame.ItemJacketArmor, false},
		{"jacket combat", 62, sharedgame.ItemCombatArmor, true}, {"body jacket", 109, sharedgame.ItemBodyArmor, true},
		{"body body shard", 202, sharedgame.ItemBodyArmor, true}, {"body body combat", 200, sharedgame.ItemBodyArmor, false},
	} {
		g := gametest.Q2(t)
		taken := give(g, "item_armor_"+strings.ReplaceAll(c.classes, " ", " item_armor_"))
		if own := g.Player.OwnState(); int(own.Armor) != c.points || own.ArmorKind != c.kind || taken != c.taken {
			t.Errorf("%s: %d of %v, taken %v", c.classes, own.Armor, own.ArmorKind, taken)
		}
	}
}

func TestAPlayersOwnLimitOfArmourHolds(t *testing.T) {
	g := gametest.Q2(t)
	g.Player.MaxArmor = 40
	if !give(g, "item_armor_body") || give(g, "item_armor_shard") || give(g, "item_armor_body") || g.Player.Armor != 40 {
		t.Errorf("the player has %d points, or has taken what is of no use", g.Player.Armor)
	}
}

func TestWhatStandsBetweenABlowAndHealth(t *testing.T) {
	front, back := gametest.Vec{-1, 0, 0}, gametest.Vec{1, 0, 0}
	for _, c := range []struct {
		classes              string
		flags                game.DamageFlags
		direction            gametest.Vec
		health, armor, cells int // after a blow of 60
	}{
		{"", 0, front, 40, 0, 0},
		{"item_armor_jacket", 0, front, 58, 7, 0}, {"item_armor_jacket", game.DamageEnergy, front, 40, 25, 0},
		{"item_armor_combat", 0, front, 76, 14, 0}, {"item_armor_combat", game.DamageEnergy, front, 58, 32, 0},
		{"item_armor_body", 0, front, 88, 52, 0}, {"item_armor_body", game.DamageEnergy, front, 76, 64, 0},
		{"item_armor_body", game.DamageNoArmor, front, 40, 100, 0}, {"item_armor_shard", 0, front, 42, 0, 0},
		{"item_power_shield ammo_cells", 0, back, 80, 0, 30}, {"item_power_shield", 0, back, 40, 0, 0},
		{"item_power_screen ammo_cells", 0, front, 60, 0, 30}, {"item_power_screen ammo_cells", 0, back, 40, 0, 50},
		{"item_power_shield ammo_cells item_armor_body", 0, back, 96, 84, 30},
		{"item_invulnerability item_armor_body", 0, front, 100, 100, 0}, {"item_invulnerability", game.DamageNoProtection, front, 40, 0, 0},
	} {
		g := gametest.Q2(t)
		g.Ticks(1)
		give(g, c.classes)
		g.Damage(g.Player, game.Damage{Amount: 60, Direction: c.direction, Flags: c.flags})
		own := g.Player.OwnState()
		if int(own.Health) != c.health || int(own.Armor) != c.armor || int(own.Stock[sharedgame.ItemCells]) != c.cells {
			t.Errorf("%+v: %d health, %d armour, %d cells", c, own.Health, own.Armor, own.Stock[sharedgame.ItemCells])
		}
		if hurt := own.Hurt; hurt.Count != 1 || int(hurt.Health) != 100-c.health || hurt.Health+hurt.Armor != 60 || hurt.From != c.direction.Mul(-1) {
			t.Errorf("%+v: the player is told %+v", c, hurt)
		}
	}
}

func TestMegaHealthRunsDown(t *testing.T) {
	g := gametest.Q2(t)
	give(g, "item_ancient_head item_adrenaline item_health_mega")
	for _, c := range [][2]float64{{4.9, 203}, {0.2, 202}, {10, 192}, {100, 103}} {
		if g.Run(c[0]); g.Player.Health != int(c[1]) {
			t.Errorf("at %v s: %d, want %v", g.Time().Seconds(), g.Player.Health, c[1])
		}
	}
	give(g, "item_health_small")
	if g.Run(10); g.Player.Health != 105 {
		t.Errorf("a stimpack leaves %d", g.Player.Health)
	}
}

func TestAQuadLastsThirtySecondsAlsoThroughAnExit(t *testing.T) {
	first := gametest.XP(t)
	give(first, "item_quad")
	first.Run(20)
	g := gametest.XP(t)
	g.Run(3)
	g.Player.Leave(g.World)
	g.Player = first.Player.Travelled()
	if err := g.Player.Enter(g.World, 1); err != nil {
		t.Fatal(err)
	}
	plate := g.Probe("", gametest.Vec{100, 0, 66}, game.MoveNone)
	for _, seconds := range []float64{9.8, 0.3} {
		g.Run(seconds)
		g.Press(sharedgame.ButtonAttack)
	}
	if len(plate.Pains) != 2 || plate.Pains[0].Amount != 40 || plate.Pains[1].Amount != 10 || g.Heard("items/damage2.wav") != 1 {
		t.Errorf("the pistol deals %+v", plate.Pains)
	}
}

func TestASuitIsPutOnWhenItIsNeeded(t *testing.T) {
	for _, c := range []struct {
		suit    string
		liquid  bsp.Contents
		seconds float64
		health  int
	}{{"item_breather", bsp.ContentsWater, 50, 100}, {"item_enviro", bsp.ContentsSlime, 29, 100}, {"item_enviro", bsp.ContentsLava, 1, 70}} {
		pool := assettest.Brush{Mins: gametest.Vec{300, -200, 0}, Maxs: gametest.Vec{700, 200, 400}, Contents: c.liquid}
		g := gametest.Setup{Rules: game.Rules{Skill: 1}, Brushes: []assettest.Brush{pool}}.Start(t)
		give(g, c.suit)
		g.Run(31)
		g.Stand(gametest.Vec{500, 0, 40}, 0)
		if g.Run(c.seconds); g.Player.Health != c.health || g.Player.Inventory.Count(c.suit) != 0 {
			t.Errorf("%+v: %d health", c, g.Player.Health)
		}
	}
}

func TestTheItemKeyUsesWhatIsSelected(t *testing.T) {
	g := gametest.Q2(t)
	give(g, "item_breather item_enviro")
	g.Ticks(1)
	g.Player.SelectItem(1)
	g.Press(sharedgame.ButtonUseItem)
	if own := g.Player.OwnState(); own.Powers.Left(sharedgame.ItemEnviro, g.Time()) < 29*sharedgame.Second || own.Selected != sharedgame.ItemBreather {
		t.Errorf("got %v, and %v is selected", own.Powers, own.Selected)
	}
}

func TestEachMeansOfDeathHasItsOwnMessage(t *testing.T) {
	var blows []game.Damage
	for means := game.MeansUnknown; means <= game.MeansLash; means++ {
		if means != game.MeansHit && means != game.MeansBlast {
			blows = append(blows, game.Damage{Amount: 100, Means: means})
		}
	}
	for which, spec := range weapon.All() {
		blows = append(blows, game.Damage{Amount: 100, Means: game.MeansHit, Weapon: which})
		if weapon.MissileOf(spec.First.Missile).Radius > 0 {
			blows = append(blows, game.Damage{Amount: 100, Means: game.MeansBlast, Weapon: which})
		}
	}
	seen := map[string]bool{}
	for _, blow := range blows {
		g := gametest.Q2(t)
		g.Damage(g.Player, blow)
		if g.Ticks(1); len(g.Prints) != 1 || seen[g.Prints[0]] || len(g.Prints[0]) < len("player died.\n") {
			t.Fatalf("means %d, weapon %d: %q", blow.Means, blow.Weapon, g.Prints)
		}
		seen[g.Prints[0]] = true
	}
}

func TestAFrag(t *testing.T) {
	g := gametest.Setup{Rules: game.Rules{Mode: sharedgame.ModeDeathmatch, Dialect: "q2"}}.Start(t)
	g.Stand(gametest.Vec{-200, 0, 25}, 0)
	victim := player.New()
	victim.Name = "Vic"
	if err := victim.Enter(g.World, 2); err != nil {
		t.Fatal(err)
	}
	give(g, "weapon_railgun")
	g.Run(1)
	g.Press(sharedgame.ButtonAttack)
	if own := g.Player.OwnState(); own.Score != 1 || own.Hit.Kills != 1 || own.Hit.Damage != 100 || g.Prints[0] != "Vic was pierced by player's slug.\n" {
		t.Errorf("got %+v, a score of %d, and %q", own.Hit, own.Score, g.Prints)
	}
	g.Player.Kill(g.World)
	g.Run(1)
	g.Press(sharedgame.ButtonAttack)
	body := g.OfClass("corpse")
	if g.Player.Score != 0 || g.Player.Health != 100 || g.Player.Arms.Held != sharedgame.ItemBlaster || g.Player.Inventory.Count("weapon_railgun") != 0 {
		t.Errorf("the next life begins with a score of %d and %+v", g.Player.Score, g.Player.Belongings)
	}
	if g.Damage(body, game.Damage{Amount: 41, Point: body.State.Origin}); g.Exists(body) || g.OfClass("gib") == nil || g.Outbox.Effects[0].Kind != sharedgame.EffectBlood {
		t.Errorf("the corpse does not bleed and burst: %+v", g.Outbox.Effects)
	}
}

func TestAGrenadeGoesOffInTheHandOrFallsFromIt(t *testing.T) {
	for _, killed := range []bool{false, true} {
		g := gametest.Q2(t)
		give(g, "ammo_grenades")
		g.Player.Health, g.Input.Weapon = 50, sharedgame.ItemGrenades
		g.Run(1)
		g.Input.Buttons = sharedgame.ButtonAttack
		if g.Run(2); killed {
			g.Player.Kill(g.World)
		}
		if g.Run(1.4); len(g.Shown(sharedgame.EffectExplosion)) != 0 {
			t.Error("it explodes early")
		}
		if g.Run(0.2); len(g.Shown(sharedgame.EffectExplosion)) != 1 || strings.Contains(g.Prints[0], "too long") == killed {
			t.Errorf("killed %v: %q", killed, g.Prints)
		}
	}
}
