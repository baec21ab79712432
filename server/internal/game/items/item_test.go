package items_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

type vec = gametest.Vec

func lying(class string, pairs ...string) gametest.Thing {
	return gametest.Point(class, append([]string{"targetname", "it", "origin", "200 0 40"}, pairs...)...)
}

func inMode(t *testing.T, mode sharedgame.Mode, things ...gametest.Thing) *gametest.Game {
	return gametest.Setup{Rules: game.Rules{Skill: 1, Dialect: "q2", Mode: mode}}.Start(t, things...)
}

// visit stands on the item for a moment, and leaves.
func visit(g *gametest.Game) {
	g.Stand(vec{200, 0, 25}, 0)
	g.Ticks(2)
	g.Stand(vec{0, 0, 25}, 0)
}

func present(g *gametest.Game) (count int) {
	for actor := range g.All() {
		if it, ok := actor.(*items.Item); ok && !it.Flags.Has(game.FlagNoClient) {
			count++
		}
	}
	return count
}

func TestEveryItemCanBePickedUp(t *testing.T) {
	for which, spec := range item.All() {
		g := gametest.Q2(t, lying(spec.Class))
		g.Player.Health, g.Player.Inventory.Stock = 50, sharedgame.Stock{}
		visit(g)
		if own := g.Player.OwnState(); g.FirstNamed("it") != nil || own.PickupCount != 1 || own.Pickups[0].Item != which || g.Heard(spec.Sound) == 0 {
			t.Errorf("%s: the player is told %+v", spec.Class, own.Tidings)
		}
		g.WantWarnings()
	}
}

func TestWhereAnItemComesToLie(t *testing.T) {
	pillar := assettest.Brush{Mins: vec{400, -50, 0}, Maxs: vec{500, 50, 200}}
	at := func(name, class, origin, flags string) gametest.Thing {
		return gametest.Point(class, "targetname", name, "origin", origin, "spawnflags", flags)
	}
	g := gametest.Setup{Brushes: []assettest.Brush{pillar}}.Start(t,
		at("high", "item_quad", "200 0 300", "0"), at("ammo", "ammo_cells", "200 100 60", "0"), at("floating", "item_quad", "200 200 100", "4"),
		at("sunk", "item_health", "200 300 4", "0"), at("close", "item_health", "385 0 16", "0"), at("walled", "item_health", "450 0 40", "0"))
	g.Run(1)
	for name, want := range map[string]vec{"high": {200, 0, 16}, "ammo": {200, 100, 8}, "floating": {200, 200, 100}, "sunk": {200, 300, 16}, "close": {385, 0, 16}} {
		g.WantAt(name, want)
	}
	if g.WantWarnings(`"walled"`); g.FirstNamed("walled") != nil {
		t.Error("the one in the wall is there")
	}
}

func TestAnItemRidesALift(t *testing.T) {
	g := gametest.Q2(t, lying("item_quad", "origin", "200 0 60"),
		gametest.Brush("func_door", vec{150, -50, 0}, vec{250, 50, 16}, "targetname", "lift", "angle", "-1", "lip", "-84", "wait", "-1"))
	g.Ticks(2)
	before := g.The("it").State.Origin
	g.Trigger("lift")
	g.Run(1.5)
	g.WantAt("it", before.Add(g.The("lift").State.Origin))
}

func TestARefusedItemStaysButFiresOnce(t *testing.T) {
	g := gametest.Q2(t, lying("item_health", "target", "bell"), gametest.Point("info_notnull", "targetname", "bell"))
	visit(g)
	if g.WantGot("bell", "toggle"); present(g) != 1 {
		t.Error("a healthy player has taken it")
	}
	g.Player.Health = 95
	visit(g)
	if g.WantGot("bell", "toggle"); present(g) != 0 || g.Player.Health != 100 {
		t.Errorf("the player has %d", g.Player.Health)
	}
}

func TestHiddenItemsAndExhibits(t *testing.T) {
	g := gametest.Q2(t, lying("ammo_slugs", "spawnflags", "1", "count", "7"))
	if visit(g); present(g) != 0 || g.Player.Inventory.Count("ammo_slugs") != 0 {
		t.Error("it is there before its use")
	}
	g.Trigger("it")
	if visit(g); g.Player.Inventory.Count("ammo_slugs") != 7 {
		t.Errorf("the player has %d", g.Player.Inventory.Count("ammo_slugs"))
	}
	g = gametest.Q2(t, lying("weapon_bfg", "spawnflags", "2"))
	if g.Forward(1.5); g.Player.State.Origin[0] > 168 || g.Player.Inventory.Count("weapon_bfg") != 0 {
		t.Errorf("the player gets to %v", g.Player.State.Origin)
	}
}

func TestItemsComeBackInADeathmatch(t *testing.T) {
	for class, seconds := range map[string]float64{"weapon_shotgun": 30, "item_quad": 60, "item_invulnerability": 300} {
		g := inMode(t, sharedgame.ModeDeathmatch, lying(class))
		visit(g)
		if g.Run(seconds - 0.1); present(g) != 0 {
			t.Errorf("%s is back early", class)
		}
		if g.Run(0.1); present(g) != 1 || g.The("it").State.Event.Kind != sharedgame.EventItemRespawn {
			t.Errorf("%s is not back", class)
		}
	}
}

func TestOneOfATeamIsThereAtATime(t *testing.T) {
	g := inMode(t, sharedgame.ModeDeathmatch, lying("item_health_small", "team", "t"), lying("item_armor_shard", "team", "t"))
	for range 12 {
		if g.Run(0.1); present(g) != 1 {
			t.Fatalf("%d are there", present(g))
		}
		visit(g)
		g.Run(30)
	}
	if health, armor := g.Player.Health-100, g.Player.Armor; health == 0 || armor == 0 || health+armor != 24 {
		t.Errorf("12 visits give %d health and %d armour", health, armor)
	}
}

func TestWeaponsStayInACooperativeGame(t *testing.T) {
	g := inMode(t, sharedgame.ModeCoop, lying("weapon_shotgun"))
	visit(g)
	if visit(g); present(g) != 1 || g.Player.Inventory.Count("ammo_shells") != 10 {
		t.Errorf("%d are there, and the player has %d shells", present(g), g.Player.Inventory.Count("ammo_shells"))
	}
}

func TestDroppingGainsNothing(t *testing.T) {
	g := gametest.Q2(t)
	g.Player.Give(g.World, sharedgame.ItemShotgun, 14)
	g.Run(1)
	before := g.Player.Inventory.Stock
	for _, which := range []sharedgame.Item{sharedgame.ItemShotgun, sharedgame.ItemShells, sharedgame.ItemShells} {
		if err := g.Player.DropItem(g.World, which); err != nil {
			t.Fatal(err)
		}
	}
	if g.Run(2); present(g) != 3 || g.Player.Arms.Held != sharedgame.ItemBlaster || g.Player.DropItem(g.World, sharedgame.ItemShells) == nil {
		t.Errorf("%d lie there, and %v is held", present(g), g.Player.Arms.Held)
	}
	if g.Forward(1); present(g) != 0 || g.Player.Inventory.Stock != before {
		t.Errorf("the player has %v, and had %v", g.Player.Inventory.Stock, before)
	}
}

func TestADroppedItemVanishesInADeathmatch(t *testing.T) {
	g := inMode(t, sharedgame.ModeDeathmatch)
	g.Player.Give(g.World, sharedgame.ItemRailgun, 0)
	g.Run(1)
	g.Player.Kill(g.World)
	if g.Run(29.9); present(g) != 1 {
		t.Error("the dead player's railgun is not there")
	}
	if g.Run(0.2); present(g) != 0 {
		t.Error("it is still there")
	}
}

func TestTheUseKeyTakesWhatTheHintNames(t *testing.T) {
	g := gametest.Q2(t, lying("key_red_key", "origin", "80 0 46", "spawnflags", "4"))
	if g.Ticks(1); g.Player.Hint != sharedgame.HintPickup || g.Player.HintItem != sharedgame.ItemRedKey {
		t.Errorf("the hint is %v of %v", g.Player.Hint, g.Player.HintItem)
	}
	if g.Press(sharedgame.ButtonUseTarget); g.Player.Inventory.Count("key_red_key") != 1 || g.Player.Hint != sharedgame.HintNone {
		t.Error("the key is not taken")
	}
	g = gametest.Q2(t, lying("key_red_key", "origin", "80 0 46", "spawnflags", "4"), gametest.Brush("func_wall", vec{40, -50, 0}, vec{44, 50, 100}))
	if g.Press(sharedgame.ButtonUseTarget); g.Player.Hint != sharedgame.HintNone || present(g) != 1 {
		t.Error("it is within reach through a wall")
	}
}
