package playtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

func TestEachSkillAddsMonstersAndAllHaveRoom(t *testing.T) {
	for _, l := range campaign {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			fewer := 11
			for skill := range 3 {
				p, count := arrive(t, l.name, gametest.Setup{Rules: game.Rules{Skill: skill}}), 0
				for actor := range p.Where(func(e *game.Entity) bool { return strings.HasPrefix(e.Classname, "monster_") }) {
					e := actor.Core()
					if count++; p.Trace(e.State.Origin, e.State.Origin, e.State.Box, sharedgame.MaskDeadSolid, e).StartSolid {
						t.Errorf("%s at %v is in a wall", e.Classname, e.State.Origin)
					}
				}
				if t.Logf("skill %d has %d", skill, count); count <= fewer {
					t.Errorf("want more than %d", fewer)
				}
				fewer = count
			}
		})
	}
}

func TestEightPlayersStartEachLevelTogether(t *testing.T) {
	for _, l := range campaign {
		t.Run(l.name, func(t *testing.T) {
			p := enter(t, l.name, game.Rules{Mode: sharedgame.ModeCoop, MaxClients: 8})
			for slot := sharedgame.EntityNumber(2); slot <= 8; slot++ {
				if err := player.New().Enter(p.World, slot); err != nil {
					t.Fatal(err)
				}
			}
			p.Run(1)
			for mate := range player.All(p.World) {
				at := mate.Move.Origin
				drop := p.Trace(at, at.Sub(vec{0, 0, 4}), mate.State.Box, sharedgame.MaskPlayerSolid, &mate.Entity)
				if mate.Status != game.Alive || drop.StartSolid || drop.Fraction == 1 || at.Sub(p.Player.Move.Origin).Len() > 256 {
					t.Errorf("player %d is %v at %v: %+v", mate.State.Number, mate.Status, at, drop)
				}
			}
		})
	}
}

func (p pilot) isOpen(door string) bool { return p.The(door).State.Origin[2] > 100 }

// work puts the player at a switch, and presses it.
func (p pilot) work(name string, from vec) {
	p.T.Helper()
	p.place(from)
	p.use(name)
	p.Run(1.5)
}

var locks = []struct {
	level, door string
	key, sill   vec
	along       vec // the sill, by a player's width
}{
	{"turbine", "blue_door", vec{1560, -390, 200}, vec{540, 1104, 0}, vec{0, 32, 0}},
	{"turbine", "red_door", vec{380, -570, -248}, vec{540, 224, 192}, vec{0, 32, 0}},
	{"reactor", "blue_door", vec{-836, -1320, -188}, vec{350, -1128, 0}, vec{0, 32, 0}},
	{"reactor", "red_door", vec{1220, -1680, 168}, vec{0, -850, 0}, vec{32, 0, 0}},
}

// A player who joins late has no key.
func TestAKeyOpensItsDoorForGood(t *testing.T) {
	for _, c := range locks {
		t.Run(c.level+" "+c.door, func(t *testing.T) {
			p := sneak(t, c.level)
			p.Player.Flags |= game.FlagGod
			p.place(c.sill)
			p.Run(3)
			p.wantTold("You need the " + strings.Replace(c.door, "_door", " key", 1))
			want(p, "the door's being open without the key", p.isOpen(c.door), false)
			p.place(c.key)
			p.place(c.sill)
			p.Run(1)
			p.place(c.key)
			p.Run(12)
			want(p, "the door's being open", p.isOpen(c.door), true)
		})
	}
}

func TestTheGateNeedsSteamAVacuumAndTheStowawaysEnd(t *testing.T) {
	p := sneak(t, "turbine")
	p.Player.Flags |= game.FlagGod
	p.work("start", atStart)
	p.wantTold("No steam")
	p.work("steam", atSteam)
	p.work("start", atStart)
	p.wantTold("No vacuum")
	want(p, "the rotor's angles", p.The("rotor2").State.Angles, vec{})
	p.work("vacuum", atVacuum)
	p.work("start", atStart)
	p.Run(12)
	want(p, "the rotor's turning", p.The("rotor2").State.Angles != vec{}, true)
	p.WantAt("crane", vec{0, 640, 0})
	want(p, "the load's being gone", p.FirstNamed("load") == nil, true)
	want(p, "the gate's being open", p.isOpen("gate"), false)
}

func TestTheCoreCannotBeShutDownBeforeTheWardenIs(t *testing.T) {
	p := sneak(t, "reactor")
	p.Player.Flags |= game.FlagGod
	p.work("scram", atScram)
	p.wantTold("Drop the rods first")
	for i, at := range slices.Backward(atBank[:]) {
		p.work(fmt.Sprint("bank", i+1), at)
	}
	p.work("scram", atScram)
	p.wantTold("The Warden holds this switch")
	p.Run(17)
	want(p, "the Warden's door's being open", p.isOpen("warden_door"), true)
	want(p, "the sea door's being open", p.isOpen("sea_door"), false)
}

func (p pilot) shoot(at vec) {
	for range 6 {
		p.look(at)
		p.Press(sharedgame.ButtonAttack)
		p.Run(0.3)
	}
}

// leap jumps onto a ledge from where the player stands.
func (p pilot) leap(to vec) {
	p.T.Helper()
	stalled := 0
	p.until("a ledge", func() bool { return p.isAt(to) }, func() {
		p.steer(to, &stalled)
		if p.Input.Buttons = 0; p.feet()[2] < to[2]-nav.StepHeight && p.Tick%2 == 0 {
			p.Input.Buttons = sharedgame.ButtonJump
		}
	})
	p.Input.Buttons = 0
	p.Run(0.5)
}

func TestTurbinesSecretsCanBeReached(t *testing.T) {
	p := sneak(t, "turbine")
	p.Player.Flags |= game.FlagGod
	p.place(vec{-60, -1400, 0})
	p.shoot(vec{0, -1400, 50})
	p.walk(vec{110, -1400, 0})
	p.place(vec{790, -1240, 0})
	p.leap(vec{704, -1240, 32})
	p.leap(vec{650, -1226, 64})
	p.leap(vec{640, -1160, 96})
	p.leap(vec{650, -1100, 128})
	p.place(vec{-530, 1000, -256})
	p.walk(vec{-540, 1190, -256})
	want(p, "the count of secrets", p.Secrets.Found, p.Secrets.Total)
}

func TestReactorsSecretsCanBeReachedAndItsPoolsLeft(t *testing.T) {
	p := sneak(t, "reactor")
	p.Player.Flags |= game.FlagGod
	p.place(vec{660, -2100, 0})
	p.walk(vec{664, -2170, 12}, vec{676, -2400, 12}, vec{672, -2765, 12})
	p.place(vec{560, -1700, 0})
	p.shoot(vec{560, -1760, 50})
	p.walk(vec{560, -1870, 0})
	p.place(vec{-1222, -1200, -224})
	p.walk(vec{-1222, -1100, -224})
	want(p, "the count of secrets", p.Secrets.Found, p.Secrets.Total)
	p.place(vec{-930, -1536, -224})
	p.walk(vec{-560, -1536, 0})
	p.place(vec{88, -180, -80})
	p.walk(vec{88, -340, 0})
}
