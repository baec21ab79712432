package modes_test

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

func deathmatch(rules game.MatchRules) gametest.Setup { return setup(sharedgame.ModeDeathmatch, rules) }

func TestFragsAreScoredAndTold(t *testing.T) {
	m := start(t, deathmatch(game.MatchRules{}), 4)
	a, b, c, d := m.players[0], m.players[1], m.players[2], m.players[3]
	b.Bot, c.Ping = true, 5000
	m.shoot(a, b)
	c.Kill(m.World)
	d.Leave(m.World)
	m.shoot(d, a) // its rocket was under way
	m.Run(1)
	want := []sharedgame.Contestant{
		{Number: 1, Name: "player", Record: sharedgame.Record{Score: 1, Deaths: 1, Weapon: sharedgame.ItemRocketLauncher}},
		{Number: 2, Name: "p2", Bot: true, Record: sharedgame.Record{Deaths: 1, Killer: 1, Weapon: sharedgame.ItemRocketLauncher}},
		{Number: 3, Name: "p3", Ping: 999, Record: sharedgame.Record{Score: -1, Deaths: 1}},
	}
	if got := m.told().Players; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAHandGrenadesBlastIsToldAsItsOwn(t *testing.T) {
	m := start(t, deathmatch(game.MatchRules{}), 2)
	thrower, victim := m.players[0], m.players[1]
	m.put(thrower, -600, 0)
	m.put(victim, 0, 0)
	victim.Health = 10
	thrower.Give(m.World, sharedgame.ItemGrenades, 0)
	m.Input.Weapon = sharedgame.ItemGrenades
	m.Run(1)
	m.Input.Buttons = sharedgame.ButtonAttack
	m.Run(0.6)
	m.Input.Buttons = 0
	m.Run(0.3)
	grenade := m.OfClass(weapon.MissileOf(sharedgame.MissileHandGrenade).Class).Core()
	grenade.State.Velocity = vec{}
	m.put(victim, grenade.State.Origin[0], grenade.State.Origin[1]+60) // beside it, so that only the blast hurts
	m.Run(4)
	m.wantSaid("p2 did not outrun player's hand grenade.")
	if got := m.told().Players[1]; got.Killer != 1 || got.Weapon != sharedgame.ItemGrenades {
		t.Errorf("got %+v", got)
	}
}

func TestALimitThatIsSetInMidMatchEndsIt(t *testing.T) {
	for why, rules := range map[string]game.MatchRules{"The frag limit is reached.": {FragLimit: 1}, "The time is up.": {TimeLimit: 1100}} {
		m := start(t, deathmatch(game.MatchRules{}), 2, gametest.Point("info_player_intermission", "origin", "9 99 300", "angles", "25 35 0"))
		m.shoot(m.Player, m.players[1])
		if m.Run(0.9); m.told().Over() {
			t.Fatal("it ends without a limit")
		}
		m.Rules.Match = rules
		m.Run(0.1)
		m.wantSaid(why)
		m.Forward(0.5)
		m.join()
		m.shoot(m.players[1], m.Player)
		for _, p := range m.players {
			m.WantNear("an eye", p.Eye(), vec{9, 99, 300})
			m.WantNear("a view", p.State.Angles, vec{25, 35, 0})
		}
		if m.wantScores(1, 0, 0); !m.told().Over() || m.Heard("misc/matchend.wav") != 1 {
			t.Errorf("the clients know %+v", m.told().Terms)
		}
	}
}

func TestTheIntermissionIsShortOnceEveryPersonIsReady(t *testing.T) {
	for ready, want := range []sharedgame.Time{15000, 15000, 5000} {
		m := start(t, deathmatch(game.MatchRules{TimeLimit: 500}), 3)
		m.players[2].Bot = true
		m.Run(2)
		for _, p := range m.players[:ready] {
			m.act(p, sharedgame.ButtonAttack)
		}
		for m.Exit == "" && m.Time() < 20000 {
			m.Ticks(1)
		}
		if got := m.Time() - 500; got != want {
			t.Errorf("with %d of 2 ready it lasts %v ms, want %v", ready, got, want)
		}
	}
}

func TestTheLevelsThatAreAskedForInTurn(t *testing.T) {
	for _, c := range []struct {
		list, next string
		turn       int
		want       []string
	}{
		{"", "", 0, []string{"test", "test"}},
		{"", "n", 0, []string{"n", "test"}},
		{"a,b", "", 1, []string{"a", "b", "test"}},
		{"a test  b", "n", 0, []string{"b", "a", "test", "n", "test"}},
		{"test a test b", "", 2, []string{"b", "test", "a"}},
	} {
		s := deathmatch(game.MatchRules{TimeLimit: 1, MapList: c.list})
		s.Rules.Turn = c.turn
		m := start(t, s, 1, gametest.Point("worldspawn", "nextmap", c.next))
		m.Run(15)
		var got []string
		for range c.want {
			got, m.Exit = append(got, m.Exit), ""
			m.Ticks(1)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAnExitEndsAMatchOnlyIfThatIsAllowed(t *testing.T) {
	for _, allowed := range []bool{false, true} {
		m := start(t, deathmatch(game.MatchRules{AllowExit: allowed}), 1, gametest.Point("target_changelevel", "targetname", "out", "map", "b"))
		m.Trigger("out")
		if m.Run(15.1); (m.Exit == "b") != allowed || (m.Player.Deaths == 0) != allowed {
			t.Errorf("allowed %v: the exit is %q, after %d deaths", allowed, m.Exit, m.Player.Deaths)
		}
	}
}

func TestTheDeadAreMadeToRespawn(t *testing.T) {
	m := start(t, deathmatch(game.MatchRules{ForceRespawn: 3000}), 1)
	m.Player.Kill(m.World)
	m.Run(2.9)
	early := m.Player.Status
	if m.Run(0.2); early != game.Dead || m.Player.Status != game.Alive {
		t.Errorf("its status is %v and then %v", early, m.Player.Status)
	}
}

func TestWeaponsStayIfTheyAreSetTo(t *testing.T) {
	for _, stay := range []bool{false, true} {
		m := start(t, deathmatch(game.MatchRules{WeaponsStay: stay}), 2, point("weapon_railgun", 500, 0))
		m.put(m.Player, 500, 0)
		m.put(m.Player, 0, 500)
		m.put(m.players[1], 500, 0)
		if first, second := m.Player.Inventory.Count("weapon_railgun"), m.players[1].Inventory.Count("weapon_railgun"); first != 1 || (second == 1) != stay {
			t.Errorf("stay %v: they have %d and %d", stay, first, second)
		}
	}
}

func TestAStartIsAwayFromEnemies(t *testing.T) {
	var starts []gametest.Thing
	for _, x := range []float32{-900, -300, 300, 900} {
		starts = append(starts, point("info_player_deathmatch", x, 0))
	}
	m, taken := start(t, deathmatch(game.MatchRules{}), 2, starts...), map[float32]int{}
	m.put(m.Player, -800, 100)
	for range 20 {
		m.players[1].Respawn(m.World)
		taken[m.players[1].State.Origin[0]]++
	}
	if taken[300] == 0 || taken[900] == 0 || len(taken) != 2 {
		t.Errorf("it starts at %v", taken)
	}
}

// The starts stand on a causeway through lava, so most of what is beside them is no place to be.
func TestSixtyFourPlayersOnEightStartsAllLive(t *testing.T) {
	var starts []gametest.Thing
	for i := range 8 {
		starts = append(starts, point("info_player_deathmatch", float32(i*250-875), 0))
	}
	s := deathmatch(game.MatchRules{})
	s.Brushes = []assettest.Brush{
		{Mins: vec{-1024, -1024, 0}, Maxs: vec{1024, -40, 8}, Contents: bsp.ContentsLava},
		{Mins: vec{-1024, 80, 0}, Maxs: vec{1024, 1024, 8}, Contents: bsp.ContentsLava},
	}
	m := start(t, s, 64, starts...)
	for i, p := range m.players {
		m.act(p, 0)
		at := p.State.Origin
		if onAStart := int(at[0]+875)%250 == 0 && at[1] == 0; onAStart != (i < 8) {
			t.Errorf("player %d starts at %v", i+1, at)
		}
		if p.Health != 100 || p.Deaths != 0 || at[1] < -40 || at[1] > 80 || m.Trace(at, at, p.State.Box, sharedgame.MaskPlayerSolid, &p.Entity).StartSolid {
			t.Errorf("player %d has %d health at %v", i+1, p.Health, at)
		}
	}
}

func TestAQuietTickOfAMatchTellsAndAllocatesNothing(t *testing.T) {
	m := start(t, setup(sharedgame.ModeCTF, game.MatchRules{}), 16, bases()...)
	m.change(m.players[1], spectator)
	m.act(m.players[1], sharedgame.ButtonAttack)
	m.Run(1)
	if allocations := testing.AllocsPerRun(200, func() { m.Step(func() {}) }); allocations > 0 || len(m.Outbox.Changed) > 0 {
		t.Errorf("%v allocations a tick, and %v have changed", allocations, m.Outbox.Changed)
	}
}
