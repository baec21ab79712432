package modes_test

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/modes"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

const redX, blueX = -800, 800

func bases() []gametest.Thing {
	return []gametest.Thing{
		point("item_flag_team1", redX, 0), point("info_player_team1", redX, 800),
		point("item_flag_team2", blueX, 0), point("info_player_team2", blueX, 800),
	}
}

// ctf has the players 1 and 3 in red, and 2 and 4 in blue. There is lava around (0, -900), and what hurts around (400, -900).
func ctf(t *testing.T) *match {
	s := setup(sharedgame.ModeCTF, game.MatchRules{CaptureLimit: 2, FragLimit: 1})
	s.Brushes = []assettest.Brush{{Mins: vec{-100, -1000, 0}, Maxs: vec{100, -800, 16}, Contents: bsp.ContentsLava}}
	return start(t, s, 4, append(bases(), gametest.Brush("trigger_hurt", vec{300, -1000, 0}, vec{500, -800, 16}))...)
}

func (m *match) wantFlag(side sharedgame.Team, state sharedgame.FlagState, carrier *player.Player) {
	m.T.Helper()
	got, want := *m.told().Flags.Of(side), sharedgame.FlagNews{State: state}
	for p := range player.All(m.World) {
		if p == carrier {
			want.Carrier = p.State.Number
		}
		glow := p.State.Effects & (sharedgame.EffectsFlag1 << (side - red))
		if p.Side != side && ((glow != 0) != (p == carrier) || (p.State.Attached[sharedgame.CarriedFlag] != 0) != (p == carrier)) {
			m.T.Errorf("%s shows the effects %b and the models %v", p.Name, p.State.Effects, p.State.Attached)
		}
	}
	if got.ReturnsAt = 0; got != want {
		m.T.Errorf("at %v s the %v flag is %+v, want %+v", m.Time().Seconds(), side, got, want)
	}
	shown := 0
	for range m.Where(func(e *game.Entity) bool {
		return e.State.Type == sharedgame.EntityItem && e.State.Effects == sharedgame.EffectsFlag1<<(side-red) && !e.Flags.Has(game.FlagNoClient)
	}) {
		shown++
	}
	if (shown == 1) != (carrier == nil) || shown > 1 {
		m.T.Errorf("%d %v flags stand in the level", shown, side)
	}
}

func TestTeamsStartAtTheirBases(t *testing.T) {
	for i, p := range ctf(t).players {
		if home := (vec{[2]float32{redX, blueX}[i%2], 800, 24}); p.State.Origin.Sub(home).Len() > 100 {
			t.Errorf("%s starts at %v", p.Name, p.State.Origin)
		}
	}
}

func TestACaptureNeedsTheOwnFlagAtHome(t *testing.T) {
	m := ctf(t)
	runner, thief, guard := m.players[0], m.players[1], m.players[2]
	m.put(runner, blueX, 0)
	m.put(thief, redX, 0)
	m.put(thief, 0, 500)
	m.put(runner, redX, 0)
	m.wantFlag(blue, sharedgame.FlagCarried, runner)
	m.wantFlag(red, sharedgame.FlagCarried, thief)
	m.WantNear("the red flag", m.Match.Flags.Of(red).At, thief.State.Origin)

	m.shoot(guard, thief)
	m.wantFlag(red, sharedgame.FlagDropped, nil)
	m.wantScores(0, 0, 1+2, 0)
	m.Run(1)
	m.put(guard, 0, 500)
	m.wantFlag(red, sharedgame.FlagHome, nil)
	m.wantFlag(blue, sharedgame.FlagHome, nil)
	m.wantScores(5, 0, 3+1+1+1, 0) // the return, the team's point and the assist
	if told := m.told(); told.Scores != [2]int{1, 0} || told.Players[0].Captures != 1 || told.Over() || m.Heard("ctf/flagcap.wav") != 1 {
		t.Errorf("the clients know %+v", told)
	}

	m.put(runner, blueX, 0)
	m.put(runner, redX, 0)
	m.wantSaid("The capture limit is reached.")
}

func TestDefendersGetAPoint(t *testing.T) {
	m := ctf(t)
	m.put(m.players[1], redX+390, 0)
	m.put(m.players[3], redX+410, 200)
	m.shoot(m.Player, m.players[1])
	m.shoot(m.players[2], m.players[3])
	m.wantScores(2, 0, 1, 0)
}

func TestEachWayOfLosingTheFlagDropsItForThirtySeconds(t *testing.T) {
	for how, lose := range map[string]func(*match){
		"dying":      func(m *match) { m.Player.Kill(m.World) },
		"bursting":   func(m *match) { m.Damage(m.Player, game.Hurt(m.players[1], 999, game.MeansUnknown)) },
		"leaving":    func(m *match) { m.players[2].Leave(m.World) },
		"defecting":  func(m *match) { m.change(m.Player, blue) },
		"spectating": func(m *match) { m.change(m.Player, spectator) },
		"tossing":    func(m *match) { _ = modes.DropFlag(m.World, m.Player) },
	} {
		t.Run(how, func(t *testing.T) {
			m := ctf(t)
			carrier := m.Player
			if how == "leaving" {
				carrier = m.players[2]
			}
			m.put(carrier, blueX, 0)
			m.put(carrier, 0, 0)
			lose(m)
			m.Run(29.8)
			if m.wantFlag(blue, sharedgame.FlagDropped, nil); m.Match.Flags.Of(blue).At.Len() > 150 {
				t.Errorf("it lies at %v", m.Match.Flags.Of(blue).At)
			}
			m.Run(0.3)
			m.wantFlag(blue, sharedgame.FlagHome, nil)
		})
	}
}

func TestAFlagOutOfReachReturnsAtOnce(t *testing.T) {
	for _, at := range []vec{{0, -900, 24}, {400, -900, 24}, {2000, 0, 24}} {
		m := ctf(t)
		m.put(m.Player, blueX, 0)
		m.Player.Teleport(m.World, at)
		m.Player.Kill(m.World)
		m.Run(1.5)
		m.wantFlag(blue, sharedgame.FlagHome, nil)
		m.wantSaid("The blue flag has returned.")
	}
}

func TestWhatAMapLacksOrHasTooMuchOfIsSaid(t *testing.T) {
	things := append(bases()[:2], point("item_flag_team1", 0, 0), point("item_tech2", 0, 0), point("item_tech2", 9, 0), point("misc_ctf_small_banner", 0, 0, "spawnflags", "1", "targetname", "b"))
	m := start(t, setup(sharedgame.ModeCTF, game.MatchRules{}), 2, things...)
	m.WantWarnings("the red team has a flag already", "item_tech2 is left out: this game has no techs", "it has no item_flag_team2")
	if model := m.The("b").Model; model != "models/decor/ctf_small_banner_blue/tris.iqm" {
		t.Errorf("the banner is %s", model)
	}
	m = start(t, deathmatch(game.MatchRules{}), 1, bases()...)
	if m.WantWarnings(); m.told().Flags != [2]sharedgame.FlagNews{} || m.Player.State.Origin[1] != 800 {
		t.Errorf("a deathmatch has the flags %v, and starts at %v", m.told().Flags, m.Player.State.Origin)
	}
}
