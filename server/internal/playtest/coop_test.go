package playtest_test

import (
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

var coop = game.Rules{Mode: sharedgame.ModeCoop, Skill: 1}

// Each player goes the whole way, so the one behind meets every door, lift and key as the other has left it.
// So does the guest a second time, after a death in the middle of each level.
func TestTwoPlayTheCampaignToItsEnd(t *testing.T) {
	t.Parallel()
	lags := map[string][2]float64{"intake": {0, 4}, "turbine": {45, 0}, "reactor": {0, 15}} // in seconds
	rules := coop
	rules.Skill = *campaignSkill
	heroes := [2]*player.Player{player.New(), player.New()}
	for _, l := range campaign {
		host := arrive(t, l.name, gametest.Setup{Rules: rules, Player: heroes[0]})
		both, through := party{host, host.join(heroes[1])}, 0
		both.play(func(p pilot) {
			if p.Player != host.Player {
				p = p.doomed(75 * sharedgame.Second)
			}
			p.Run(lags[l.name][p.Player.State.Number-1])
			p.persist(l.route)
			for through++; through < len(both); p.Ticks(1) {
				p.attempt(func(p pilot) { p.linger(1) })
			}
			p.attempt(l.leave) // one is enough, should the other have died waiting
		})
		want(host, "the exit of "+l.name, host.Exit, l.exit)
		want(host, "the count of goals in "+l.name, host.Goals.Found, host.Goals.Total)
		for i, p := range both {
			t.Logf("after %v s in %s, player %d has killed %d and died %d times in all", p.Time().Seconds(), l.name, i+1, p.Player.Score, p.Player.Deaths)
			want(p, "the count of keys that leave "+l.name, p.keys(), 0)
			heroes[i] = p.Player.Travelled()
		}
	}
}

// doomed returns a pilot of a party whose player dies at a time.
func (p pilot) doomed(at sharedgame.Time) pilot {
	pass := p.pass
	p.pass = func() {
		if pass(); p.Time() == at {
			p.Player.Kill(p.World)
		}
	}
	return p
}

// persist plays a route, and after a setback begins a new life and plays it again, in the level as that is then.
func (p pilot) persist(route func(pilot)) {
	for range lives {
		end := p.attempt(route)
		if end == "" {
			return
		}
		p.T.Logf("player %d in %s: %s", p.Player.State.Number, p.Level.Name, end)
		p.revive()
	}
	p.T.Fatalf("%s has cost %d lives", p.Level.Name, lives)
}

func (p pilot) keys() int {
	return p.Player.Inventory.Count("key_blue_key") + p.Player.Inventory.Count("key_red_key")
}

// pair starts a parallel test of the machinery with two players, whom nothing hurts or hunts.
func pair(t *testing.T, name string) (host, guest pilot) {
	host = enter(t, name, coop)
	guest = host.join(player.New())
	host.Player.Flags |= game.FlagGod | game.FlagNoTarget
	guest.Player.Flags |= game.FlagGod | game.FlagNoTarget
	return host, guest
}

func TestAKeyOpensItsDoorThoughAPartnerWaitsThere(t *testing.T) {
	for _, c := range locks {
		t.Run(c.level+" "+c.door, func(t *testing.T) {
			host, guest := pair(t, c.level)
			host.place(c.sill.Add(c.along))
			guest.place(c.key)
			guest.Stand(c.sill.Sub(c.along).Add(vec{0, 0, 37}), 0)
			party{host, guest}.play(func(p pilot) { p.Run(4) })
			want(host, "the door's being open", host.isOpen(c.door), true)

			host.place(c.key)
			want(host, "the count of keys left for the next level's doors", host.keys()+guest.keys(), 0)
		})
	}
}

func TestAKeyIsNotLostWithItsCarrier(t *testing.T) {
	c := locks[2] // the one that rides on the fuel rack
	host, guest := pair(t, c.level)
	host.work("hoist", atHoist)
	host.Run(10)
	risen := c.key.Add(vec{0, 0, 190})
	host.Player.Leave(host.World)
	guest.place(risen)
	guest.revive()
	want(guest, "the count of keys after a death", guest.keys(), 1)
	guest.Player.Leave(guest.World)

	late := guest.join(player.New())
	late.Player.Flags |= game.FlagGod
	late.place(risen)
	late.place(c.sill)
	late.Run(2)
	want(late, "the door's being open", late.isOpen(c.door), true)
}

func TestALateKeyDoesNotSetTheObjectiveBack(t *testing.T) {
	host, guest := pair(t, "reactor")
	blue, red := locks[2], locks[3]
	for _, at := range []vec{blue.key, blue.sill, red.key, red.sill} {
		host.place(at)
		host.Run(0.5)
	}
	guest.place(blue.key)
	want(host, "the objective", host.Configstrings.Get(protocol.ConfigObjective), host.The("objective_rods").Message)
}

func TestWaitingAtIntakesExitDoesNotSpareTheTank(t *testing.T) {
	host, guest := pair(t, "intake")
	guest.place(atExit)
	host.place(atBypass)
	host.hold("bypass", 2.5)
	host.work("pump1", atPump[1])
	host.work("pump3", atPump[3])
	host.Run(2)
	host.work("release", atRelease)
	guest.Run(1)
	want(guest, "the tank's being out", guest.The("exit_wave").IsMonster(), true)
}

func TestIntakesWavesComeForWhoeverHasSetThemOff(t *testing.T) {
	_, guest := pair(t, "intake")
	guest.Player.Flags &^= game.FlagNoTarget
	guest.place(atBypass)
	guest.hold("bypass", 2.1)
	want(guest, "the flyer's enemy", guest.The("bypass_wave").Enemy, guest.Player.Handle())
}

func TestTheStowawayComesThoughAPartnerStandsUnderTheLoad(t *testing.T) {
	host, guest := pair(t, "turbine")
	guest.place(vec{0, 0, 0})
	host.work("steam", atSteam)
	host.work("vacuum", atVacuum)
	host.work("start", atStart)
	host.Player.Leave(host.World) // the scene has lost the player who began it
	guest.Run(10)
	want(guest, "the stowaway's being out", guest.The("stowaway").IsMonster(), true)
	guest.Damage(guest.The("stowaway"), game.Hurt(guest.Player, game.Lethal, game.MeansUnknown))
	guest.Run(6)
	want(guest, "the gate's being open", guest.isOpen("gate"), true)
}

func TestTheBoatLeavesThoughAllHaveDiedAboard(t *testing.T) {
	host, guest := pair(t, "reactor")
	guest.place(atBoat)
	host.Player.Kill(host.World)
	guest.Player.Kill(guest.World)
	guest.Run(12)
	want(guest, "the exit", guest.Exit, "victory.pcx")
}
