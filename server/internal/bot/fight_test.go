package bot_test

import (
	"testing"

	"glint/server/internal/bot"
	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

func starts() []thing {
	return []thing{
		at("info_player_deathmatch", -700, -700, 40), at("info_player_deathmatch", 700, 700, 40),
		at("info_player_deathmatch", -700, 700, 40), at("info_player_deathmatch", 700, -700, 40),
	}
}

func armoury() []thing {
	return append(starts(), at("weapon_rocketlauncher", 0, 600, 20), at("weapon_railgun", 0, -600, 20), at("weapon_machinegun", 600, 0, 20),
		at("weapon_supershotgun", -600, 0, 20), at("weapon_grenadelauncher", 300, 300, 20), at("item_health_large", -300, -300, 20))
}

func pillar() []brush { return []brush{block(vec{-150, -150, 0}, vec{150, 150, 512})} }

func TestAHigherSkillBeatsALower(t *testing.T) {
	for low := bot.Skill(0); low+2 <= bot.MaxSkill; low++ {
		m := duel(t, pillar(), armoury()...)
		worse, better := m.bot(sharedgame.TeamNone, low), m.bot(sharedgame.TeamNone, low+2)
		if m.play(240); better.Score < 10 || 2*better.Score < 3*worse.Score {
			t.Errorf("skill %d has %d frags, and skill %d has %d", low+2, better.Score, low, worse.Score)
		}
	}
}

func TestTheSameBotsPlayTheSameGame(t *testing.T) {
	play := func() (ends [4]sharedgame.PlayerState) {
		m := duel(t, pillar(), armoury()...)
		players := []*player.Player{m.bot(0, 1), m.bot(0, 2), m.bot(0, 3), m.bot(0, 4)}
		m.play(40)
		for i, p := range players {
			ends[i] = p.OwnState()
		}
		if players[0].Deaths+players[1].Deaths == 0 {
			t.Fatal("there has been no fight")
		}
		return ends
	}
	if first, second := play(), play(); first != second {
		t.Errorf("two games end\n%+v\n%+v", first, second)
	}
}

func TestABotKnowsOnlyWhatItSeesAndHears(t *testing.T) {
	wall := block(vec{200, -1024, 0}, vec{216, 1024, 512})
	cases := []struct {
		name         string
		foe          vec
		brushes      []brush
		noisy, fires bool
	}{
		{name: "ahead", foe: vec{500, 0, 0}, fires: true},
		{name: "behind", foe: vec{-500, 0, 0}},
		{name: "behind and noisy", foe: vec{-500, 0, 0}, noisy: true, fires: true},
		{name: "beyond a wall", foe: vec{500, 0, 0}, brushes: []brush{wall}, noisy: true},
	}
	for _, c := range cases {
		// A weapon far ahead keeps the bot facing east.
		m := duel(t, c.brushes, at("weapon_railgun", 180, 0, 20), at("weapon_bfg", 900, 0, 20))
		foe, p := m.personAt(0, c.foe), m.botAt(0, vec{-100, 0, 0}, 0)
		if c.noisy {
			m.play(0.1)
			m.MakeNoise(&foe.Entity, foe.State.Origin, 1000)
		}
		if fired := m.until(1.5, func() bool { return p.Command.Buttons&sharedgame.ButtonAttack != 0 }); fired != c.fires {
			t.Errorf("with a foe %s it has fired: %v", c.name, fired)
		}
	}
}

func TestABotTakesTimeToReact(t *testing.T) {
	for skill, least := range map[bot.Skill]float64{0: 0.6, bot.MaxSkill: 0.125} {
		m := duel(t, nil, at("weapon_bfg", 1000, 0, 20))
		p := m.put(m.bot(0, skill), vec{-900, 0, 0}, 0)
		m.play(1)
		m.personAt(0, vec{0, 0, 0})
		appeared := m.Time()
		m.until(3, func() bool { return p.Command.Buttons&sharedgame.ButtonAttack != 0 })
		if took := (m.Time() - appeared).Seconds(); took < least || took > 4*least {
			t.Errorf("skill %d fires after %v s, want %v to %v", skill, took, least, 4*least)
		}
	}
}

func TestABotPicksAWeaponForTheRange(t *testing.T) {
	for distance, want := range map[float32]sharedgame.Item{
		100: sharedgame.ItemSuperShotgun, 500: sharedgame.ItemRocketLauncher, 1400: sharedgame.ItemRailgun,
	} {
		m := duel(t, nil)
		foe, p := stout(m.personAt(0, vec{distance - 700, 0, 0})), m.botAt(0, vec{-700, 0, 0}, 0)
		m.arm(p, sharedgame.ItemSuperShotgun, sharedgame.ItemShells)
		m.arm(p, sharedgame.ItemRocketLauncher, sharedgame.ItemRockets)
		m.arm(p, sharedgame.ItemRailgun, sharedgame.ItemSlugs)
		m.until(3, func() bool { m.hold(p, vec{-700, 0, 0}); return false })
		if p.Arms.Held != want || foe.Health == stoutHealth {
			t.Errorf("at %v units it holds item %d, want %d; it has dealt %d", distance, p.Arms.Held, want, stoutHealth-foe.Health)
		}
	}
}

// hold undoes a tick's move.
func (m *match) hold(p *player.Player, feet vec) {
	p.State.Origin, p.State.Velocity = feet.Add(vec{0, 0, 24.03125}), vec{}
	m.Link(p)
}

func TestABotLeadsItsProjectiles(t *testing.T) {
	for _, arms := range [][2]sharedgame.Item{{sharedgame.ItemHyperblaster, sharedgame.ItemCells}, {sharedgame.ItemGrenadeLauncher, sharedgame.ItemGrenades}} {
		m := duel(t, nil)
		foe, p := stout(m.personAt(0, vec{320, -350, 0})), m.botAt(0, vec{0, 0, 0}, -45)
		m.arm(p, arms[0], arms[1])
		direct, stock := 0, p.Inventory.Stock[arms[1]]
		// By the time that a shot arrives, the foe has gone about twice its width.
		m.until(4, func() bool {
			m.hold(p, vec{})
			m.hold(foe, vec{320, -350 + 180*float32(m.Time().Seconds()), 0})
			if foe.State.Velocity[1] = 180; foe.HurtAt == m.Time() {
				direct++
			}
			return false
		})
		if shots := int(stock - p.Inventory.Stock[arms[1]]); shots < 2 || 2*direct < shots {
			t.Errorf("with item %d, %d of %d shots have hit", arms[0], direct, shots)
		}
	}
}

func TestABotSparesItselfItsRockets(t *testing.T) {
	m := duel(t, pillar(), starts()...)
	foe, p := stout(m.personAt(0, vec{400, 200, 0})), stout(m.botAt(0, vec{330, 200, 0}, 0))
	m.arm(p, sharedgame.ItemRocketLauncher, sharedgame.ItemRockets)
	if m.play(40); p.Health != stoutHealth || p.Inventory.Stock[sharedgame.ItemRockets] > 35 {
		t.Errorf("it has taken %d and dealt %d, and has %d of 50 rockets left", stoutHealth-p.Health, stoutHealth-foe.Health, p.Inventory.Stock[sharedgame.ItemRockets])
	}
}

func TestABotDodgesARocketThatItSees(t *testing.T) {
	for skill, dodges := range map[bot.Skill]bool{0: false, bot.MaxSkill: true} {
		m := duel(t, nil, at("weapon_bfg", 1000, 0, 20), at("info_notnull", 900, 0, 30, "targetname", "gun"))
		p := m.put(m.bot(0, skill), vec{-900, 0, 0}, 0)
		combat.Launch(m.World, combat.Shot{By: m.The("gun"), From: vec{600, 0, 30}, Direction: vec{-1, 0, 0}, Damage: 50}, combat.Flight{Kind: sharedgame.MissileRocket})
		if m.play(2.5); (p.Health == 100) != dodges {
			t.Errorf("skill %d is left with %d health", skill, p.Health)
		}
	}
}

func TestABotFetchesWhatItNeeds(t *testing.T) {
	for health, want := range map[int]sharedgame.Item{100: sharedgame.ItemJacketArmor, 20: sharedgame.ItemLargeHealth} {
		m := duel(t, nil, at("item_health_large", 600, 0, 20), at("item_armor_jacket", -500, 0, 20), at("ammo_cells", 0, 400, 20))
		p := m.botAt(0, vec{}, 0)
		p.Health = health
		if m.until(5, func() bool { return p.Tidings.PickupCount > 0 }); p.Tidings.Pickups[0].Item != want {
			t.Errorf("with %d health it first takes item %d, want %d", health, p.Tidings.Pickups[0].Item, want)
		}
	}
}

func TestADeadBotLivesAgain(t *testing.T) {
	m := duel(t, nil, starts()...)
	p := m.bot(0, 0)
	m.play(1)
	if p.Kill(m.World); !m.until(3, func() bool { return p.Status == game.Alive }) {
		t.Error("it is still dead after 3 s")
	}
}

func TestASteadyFightAllocatesNothing(t *testing.T) {
	m := duel(t, pillar(), armoury()...)
	var players []*player.Player
	for range 6 {
		players = append(players, stout(m.bot(0, bot.UsualSkill)))
	}
	m.play(60)
	before := players[0].Health
	if allocations := testing.AllocsPerRun(30, func() { m.play(1) }); allocations != 0 || players[0].Health >= before {
		t.Errorf("a second allocates %v times; a bot's health has gone from %d to %d", allocations, before, players[0].Health)
	}
}
