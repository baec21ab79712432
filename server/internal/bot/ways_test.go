package bot_test

import (
	"slices"
	"testing"

	"glint/assets/bsp"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// across returns a block from wall to wall.
func across(west, east, bottom, top float32) brush {
	return block(vec{west, -1024, bottom}, vec{east, 1024, top})
}

func moat(contents bsp.Contents, west, east, top float32) brush {
	return filled(contents, vec{west, -1024, 0}, vec{east, 1024, top})
}

func doorway() []brush {
	return []brush{block(vec{0, -1024, 0}, vec{16, 200, 512}), block(vec{0, 300, 0}, vec{16, 1024, 512}), across(0, 16, 128, 512)}
}

// In each course a bot starts in the west, and a railgun lies in the east, to which there is one kind of way.
func TestABotFetchesAWeaponByEachKindOfWay(t *testing.T) {
	courses := []struct {
		name     string
		from, to float32 // the heights of the floors
		brushes  []brush
		things   []thing
	}{
		{name: "ledge", to: 40, brushes: []brush{across(200, 1024, 0, 40)}},
		{name: "duct", brushes: []brush{across(0, 200, 48, 512)}},
		{name: "ladder", to: 300, brushes: []brush{
			across(200, 1024, 0, 300), filled(bsp.ContentsSolid|bsp.ContentsLadder, vec{196, 280, 0}, vec{200, 320, 300}),
		}},
		{name: "hanging ladder", to: 300, brushes: []brush{
			across(200, 1024, 0, 300), filled(bsp.ContentsSolid|bsp.ContentsLadder, vec{196, 280, 80}, vec{200, 320, 300}),
		}},
		{name: "gap over lava", from: 100, to: 100, brushes: []brush{
			across(-1024, 0, 0, 100), moat(bsp.ContentsLava, 0, 170, 60), across(170, 1024, 0, 100),
		}},
		{name: "bridge over lava", from: 100, to: 100, brushes: []brush{
			across(-1024, -200, 0, 100), moat(bsp.ContentsLava, -200, 300, 90), across(300, 1024, 0, 100), block(vec{-200, 400, 0}, vec{300, 432, 100}),
		}},
		{name: "pool", from: 200, to: 200, brushes: []brush{
			across(-1024, -200, 0, 200), moat(bsp.ContentsWater, -200, 300, 188), across(300, 1024, 0, 200),
		}},
		{name: "sump", from: 200, to: 200, brushes: []brush{
			across(-1024, -200, 0, 200), moat(bsp.ContentsWater, -200, 300, 188), across(300, 1024, 0, 200), across(0, 64, 90, 512),
		}},
		{name: "round a hazard", things: []thing{gametest.Brush("trigger_hurt", vec{-100, -1024, 0}, vec{100, 600, 300})}},
		{name: "round a barrel", brushes: []brush{block(vec{0, -1024, 0}, vec{200, -24, 512}), block(vec{0, 24, 0}, vec{200, 700, 512}), block(vec{0, -24, 80}, vec{200, 24, 512})},
			things: []thing{at("misc_explobox", 100, 0, 0, "mass", "100000")}},
		{name: "door", brushes: doorway(),
			things: []thing{gametest.Brush("func_door", vec{0, 200, 0}, vec{16, 300, 128}, "angle", "-1", "spawnflags", "DOOR")}},
		{name: "door with a button", brushes: doorway(), things: []thing{
			gametest.Brush("func_door", vec{0, 200, 0}, vec{16, 300, 128}, "angle", "-1", "targetname", "gate"),
			gametest.Brush("func_button", vec{-8, 500, 32}, vec{0, 532, 64}, "angle", "360", "target", "gate", "spawnflags", "DOOR"),
		}},
		{name: "door with a relay, and a button on its far side too", brushes: doorway(), things: []thing{
			gametest.Brush("func_door", vec{0, 200, 0}, vec{16, 300, 128}, "angle", "-1", "targetname", "gate"),
			at("trigger_relay", 0, 0, 0, "targetname", "relay", "target", "gate"),
			gametest.Brush("func_button", vec{16, 320, 32}, vec{24, 352, 64}, "angle", "180", "target", "relay", "spawnflags", "DOOR"),
			gametest.Brush("func_button", vec{-8, -200, 32}, vec{0, -168, 64}, "angle", "360", "target", "relay", "spawnflags", "DOOR"),
		}},
		{name: "teleporter", to: 300, brushes: []brush{across(200, 1024, 0, 300)}, things: []thing{
			gametest.Brush("trigger_teleport", vec{-200, 300, 0}, vec{-140, 360, 90}, "target", "top"),
			at("info_teleport_destination", 400, -400, 340, "targetname", "top"),
		}},
		{name: "slanted pad", to: 200, brushes: []brush{across(200, 1024, 0, 200)}, things: []thing{
			gametest.Brush("trigger_push", vec{-60, 300, 0}, vec{0, 360, 16}, "angles", "-65 0 0", "speed", "SPEED"),
		}},
		{name: "upright pad", to: 200, brushes: []brush{across(200, 1024, 0, 200)}, things: []thing{
			gametest.Brush("trigger_push", vec{110, 300, 0}, vec{170, 360, 16}, "angle", "-1", "speed", "SPEED"),
		}},
		{name: "lift", to: 200, brushes: []brush{across(200, 1024, 0, 200)}, things: []thing{
			gametest.Brush("func_plat", vec{72, 300, 0}, vec{200, 428, 200}, "spawnflags", "LIFT"),
		}},
		{name: "level pad", things: []thing{
			gametest.Brush("trigger_push", vec{-100, -1024, 0}, vec{100, 1024, 512}, "angle", "360", "speed", "SPEED"),
			gametest.Brush("trigger_teleport", vec{900, 900, 0}, vec{1000, 1000, 90}, "target", "back"),
			at("info_teleport_destination", -600, 400, 40, "targetname", "back"),
		}},
	}
	// What the two dialects say differently: a pad of 760 units a second, a lift that starts below and rises for a rider,
	// and a door, which in xp needs the use key.
	words := map[string]map[string]string{"q2": {"SPEED": "76", "LIFT": "0", "DOOR": "0"}, "xp": {"SPEED": "19", "LIFT": "5", "DOOR": "65536"}}
	for dialect, words := range words {
		for _, c := range courses {
			t.Run(dialect+"/"+c.name, func(t *testing.T) {
				things := []thing{at("info_player_start", -600, 0, c.from+40), at("weapon_railgun", 700, 0, c.to+20)}
				for _, th := range c.things {
					th.Keys = append(bsp.Entity{}, th.Keys...)
					for i, pair := range th.Keys {
						if word, ok := words[pair.Value]; ok {
							th.Keys[i].Value = word
						}
					}
					things = append(things, th)
				}
				m := arena(t, rules(sharedgame.ModeDeathmatch, dialect), c.brushes, things...)
				p := m.bot(sharedgame.TeamNone, 0)
				if !m.until(15, has(p, sharedgame.ItemRailgun)) || p.Health < 100 || p.Deaths > 0 {
					t.Errorf("after %v s it is at %v with %d health, and has died %d times\n%s", m.Time().Seconds(), p.State.Origin, p.Health, p.Deaths, &m.Log)
				}
			})
		}
	}
}

func TestABotLeavesAloneWhatItCannotFetchAlive(t *testing.T) {
	ground := []brush{across(-1024, 0, 0, 200), across(500, 1024, 0, 200)}
	for name, brushes := range map[string][]brush{"lava": append(ground, moat(bsp.ContentsLava, 0, 500, 40)), "a pit": ground} {
		m := duel(t, brushes, at("info_player_start", -200, 0, 240), at("item_quad", 100, 0, 20), at("weapon_railgun", 700, 0, 220))
		p := m.bot(sharedgame.TeamNone, 0)
		if m.until(40, func() bool { return p.State.Origin[2] < 200 }) {
			t.Errorf("after %v s it has gone into %s at %v", m.Time().Seconds(), name, p.State.Origin)
		}
	}
}

func TestABotTakesOnlyAFallThatItWillSurvive(t *testing.T) {
	for health, jumps := range map[int]bool{100: true, 10: false} {
		m := duel(t, []brush{across(-1024, 0, 0, 400)}, at("info_player_start", -300, 0, 440), at("weapon_railgun", 200, 0, 20),
			gametest.Brush("trigger_teleport", vec{900, 900, 0}, vec{1000, 1000, 90}, "target", "back"),
			at("info_teleport_destination", -600, 400, 430, "targetname", "back"))
		p := m.bot(sharedgame.TeamNone, 0)
		if p.Health = health; m.until(10, has(p, sharedgame.ItemRailgun)) != jumps || p.Deaths > 0 {
			t.Errorf("with %d health it has got to %v, and died %d times", health, p.State.Origin, p.Deaths)
		}
	}
}

func TestABotAvoidsAWayThatAnotherHasFoundBlocked(t *testing.T) {
	// A door that never moves looks like a way; the true one is far off.
	m := duel(t, []brush{block(vec{0, -1024, 0}, vec{16, -50, 512}), block(vec{0, 50, 0}, vec{16, 800, 512})},
		gametest.Brush("func_door", vec{0, -50, 0}, vec{16, 50, 512}, "angle", "-1", "health", "9999"),
		at("info_player_start", -200, 0, 40), at("weapon_railgun", 200, 0, 20))
	for _, triesDoor := range []bool{true, false} {
		p, tried := m.bot(sharedgame.TeamNone, 0), false
		fetched := m.until(60, func() bool {
			tried = tried || p.State.Origin.Sub(vec{-16, 0, 24}).Len() < 40
			return has(p, sharedgame.ItemRailgun)()
		})
		if tried != triesDoor || !fetched {
			t.Errorf("a bot has tried the door: %v, want %v; it is at %v, and has the weapon: %v", tried, triesDoor, p.State.Origin, fetched)
		}
		p.Leave(m.World)
		m.play(31) // for the weapon to come back
	}
}

// The mesh has the leaf open to one side only.
func TestBotsPassADoorThatSwingsEitherWay(t *testing.T) {
	for _, side := range []float32{-1, 1} {
		m := arena(t, rules(sharedgame.ModeTeam, "xp"), doorway(), at("info_player_start", 300*side, 600, 40), at("weapon_railgun", -300*side, 600, 20),
			gametest.Brush("func_door_rotating", vec{-4, 0, 0}, vec{4, 100, 128}, "origin", "8 200 0", "targetname", "door", "spawnflags", "69632"))
		m.Rules.Match.WeaponsStay = true
		bots := []*player.Player{m.bot(red, 0), m.bot(red, 0), m.bot(red, 0)}
		if !m.until(12, func() bool {
			return !slices.ContainsFunc(bots, func(p *player.Player) bool { return !has(p, sharedgame.ItemRailgun)() })
		}) {
			t.Errorf("from side %v they have got to %v, %v and %v", side, bots[0].State.Origin, bots[1].State.Origin, bots[2].State.Origin)
		}
	}
}

func TestABotGoesRoundSomebodyInItsWay(t *testing.T) {
	m := arena(t, rules(sharedgame.ModeTeam, "q2"), nil, at("weapon_railgun", 400, 0, 20))
	m.personAt(sharedgame.TeamRed, vec{100, 0, 0})
	if p := m.botAt(sharedgame.TeamRed, vec{-200, 0, 0}, 0); !m.until(2.6, has(p, sharedgame.ItemRailgun)) {
		t.Errorf("a run of 2 s has got it to %v in 2.6", p.State.Origin)
	}
}

func TestABotGivesUpALifeThatLeadsNowhere(t *testing.T) {
	ground := []brush{across(-1024, 0, 0, 200), across(500, 1024, 0, 200)}
	things := []thing{at("info_player_start", -200, 0, 240), at("weapon_railgun", -700, 0, 220)}
	for name, m := range map[string]*match{
		"a pit":         duel(t, ground, things...),
		"a pit in coop": arena(t, rules(sharedgame.ModeCoop, "q2"), ground, things...),
		"a room whose door stays shut": duel(t, doorway(), at("info_player_start", -200, 0, 40), at("weapon_railgun", -700, 0, 20),
			gametest.Brush("func_door", vec{0, 200, 0}, vec{16, 300, 128}, "angle", "-1", "targetname", "gate")),
	} {
		if m.Rules.Mode == sharedgame.ModeCoop {
			m.personAt(0, vec{-600, 0, 200})
		}
		p := m.botAt(0, vec{250, 0, 0}, 0)
		if m.play(15); p.Deaths > 0 {
			t.Errorf("in %s it has no patience", name)
		}
		if m.play(75); p.Deaths != 1 || p.State.Origin[0] > 0 {
			t.Errorf("out of %s it has got to %v, and has died %d times", name, p.State.Origin, p.Deaths)
		}
	}
}

func TestABotLeavesAStartThatItCannotGetBackTo(t *testing.T) {
	m := duel(t, []brush{across(-1024, -800, 0, 150)}, at("info_player_start", -900, 0, 190),
		at("weapon_railgun", 700, 0, 20), at("weapon_chaingun", 0, 700, 20), at("item_armor_body", 0, -700, 20))
	p := m.bot(sharedgame.TeamNone, 0)
	if m.play(60); !has(p, sharedgame.ItemRailgun)() || !has(p, sharedgame.ItemChaingun)() || p.Deaths > 0 {
		t.Errorf("it is at %v with %v, and has died %d times", p.State.Origin, p.Inventory.Stock, p.Deaths)
	}
}
