package modes_test

import (
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

func coop(t *testing.T, things ...gametest.Thing) *match {
	return start(t, setup(sharedgame.ModeCoop, game.MatchRules{}), 2, things...)
}

func TestEachPlayerHasEachItemOnce(t *testing.T) {
	m := coop(t, point("ammo_shells", 500, 0, "targetname", "box"), point("key_red_key", 500, 0),
		gametest.Point("trigger_key", "targetname", "lock", "item", "key_red_key"))
	visit := func(i, shells int) {
		p := m.players[i]
		m.put(p, 500, 0)
		m.put(p, 500, 0)
		if m.put(p, -500, float32(100*i)); p.Inventory.Count("ammo_shells") != shells || p.Inventory.Count("key_red_key") != 1 {
			t.Errorf("%s has %v", p.Name, p.Inventory)
		}
	}
	visit(0, 10)
	visit(1, 10)
	m.join()
	visit(2, 0)
	m.Trigger("lock")
	for _, p := range m.players {
		if p.Inventory.Count("key_red_key") != 0 {
			t.Errorf("%s still has the key that was used", p.Name)
		}
	}
}

func TestWeaponsAndKeysOutlastADeathAndASpellOfLookingOn(t *testing.T) {
	m := coop(t)
	p := m.Player
	for _, which := range []sharedgame.Item{sharedgame.ItemRailgun, sharedgame.ItemRedKey, sharedgame.ItemBodyArmor} {
		p.Give(m.World, which, 0)
	}
	p.Inventory.Add("fuse", 2)
	p.Kill(m.World)
	m.revive(p)
	m.change(p, spectator)
	m.Run(5)
	m.change(p, sharedgame.TeamNone)
	if m.Restart || p.Health != 100 || p.Armor != 0 || p.Arms.Held != sharedgame.ItemRailgun || p.Inventory.Count("key_red_key") != 1 || p.Inventory.Count("fuse") != 2 {
		t.Errorf("it has %+v and %+v", p.Life, p.Belongings)
	}
}

func TestALockTakesItsKeyFromTheDeadAndTheSpectatorsToo(t *testing.T) {
	for _, key := range []string{"key_red_key", "fuse"} {
		m := coop(t, gametest.Point("trigger_key", "targetname", "lock", "item", key))
		m.join()
		for _, p := range m.players {
			p.Inventory.Add(key, 2)
		}
		dead, onlooker := m.players[1], m.players[2]
		dead.Kill(m.World)
		m.change(onlooker, spectator)
		m.Trigger("lock")
		m.revive(dead)
		m.Run(5)
		m.change(onlooker, sharedgame.TeamNone)
		for _, p := range m.players {
			if left := p.Inventory.Count(key); left != 1 {
				t.Errorf("%s has %d of its 2 of %s", p.Name, left, key)
			}
		}
	}
}

func TestALockSpendsOnlyTheKeyThatHasBeenTaken(t *testing.T) {
	m := coop(t, point("key_power_cube", 500, 500), point("key_power_cube", 500, 0),
		gametest.Point("trigger_key", "targetname", "lock", "item", "key_power_cube"))
	m.put(m.Player, 500, 0)
	m.put(m.Player, 0, -500)
	m.Trigger("lock")
	for count, y := range []float32{0, 500} {
		if m.put(m.players[1], 500, y); m.players[1].Inventory.Count("key_power_cube") != count {
			t.Errorf("at y = %v the partner has %v, want %d cubes", y, m.players[1].Inventory, count)
		}
	}
}

func TestALockOpensForAKeyInItsTriggerAndNoOther(t *testing.T) {
	m := coop(t, gametest.Brush("trigger_multiple", vec{400, -100, 0}, vec{500, 100, 64}, "target", "lock"),
		gametest.Point("trigger_key", "targetname", "lock", "item", "key_red_key"))
	carrier := m.players[1]
	carrier.Give(m.World, sharedgame.ItemRedKey, 0)
	m.put(m.Player, 450, 50)
	for _, c := range []struct {
		x    float32
		left int
	}{{350, 1}, {450, 0}} {
		m.put(carrier, c.x, -50)
		if m.Run(1); carrier.Inventory.Count("key_red_key") != c.left {
			t.Errorf("at x = %v the carrier has %v, want %d keys", c.x, carrier.Inventory, c.left)
		}
	}
}

func TestMonstersScoreAndFriendsAreSafe(t *testing.T) {
	m := coop(t, point("monster_soldier", -900, -900, "targetname", "foe"))
	m.shoot(m.Player, m.players[1])
	m.Damage(m.The("foe"), game.Hurt(m.players[1], 999, game.MeansUnknown))
	m.Ticks(1)
	if m.wantScores(0, 1); m.players[1].Health != 100 {
		t.Errorf("the friend has %d health", m.players[1].Health)
	}
}

func TestALateComerDoesNotStartAtAnotherWayIn(t *testing.T) {
	m := coop(t, point("info_player_start", 0, 0), point("info_player_start", 900, 900, "targetname", "back"))
	if at := m.players[1].State.Origin; at.Len() > 100 || m.Player.Health != 100 {
		t.Errorf("it starts at %v", at)
	}
}
