package playtest_test

import (
	"cmp"
	"flag"
	"fmt"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
)

type level struct {
	name, exit string
	route      func(pilot) // up to the exit
	leave      func(pilot) // and through it
}

var campaign = []level{
	{"intake", "*turbine", pilot.playIntake, pilot.leaveIntake},
	{"turbine", "*reactor", pilot.playTurbine, pilot.leaveTurbine},
	{"reactor", "victory.pcx", pilot.playReactor, pilot.leaveReactor},
}

const lives = 4 // that a level may cost

var campaignSkill = flag.Int("skill", 0, "at which the campaign is played through")

func TestTheCampaignIsPlayedToItsEndByCommandsAlone(t *testing.T) {
	t.Parallel()
	var hero *player.Player
	for _, l := range campaign {
		p := l.finish(t, game.Rules{Skill: *campaignSkill}, hero)
		want(p, "the exit of "+l.name, p.Exit, l.exit)
		want(p, "the count of goals in "+l.name, p.Goals.Found, p.Goals.Total)
		want(p, "the count of secrets in "+l.name, p.Secrets.Found, 0)
		t.Logf("%s took %v s, and left %d health and %d armour", l.name, p.Time().Seconds(), p.Player.Health, p.Player.Armor)
		hero = p.Player
	}
}

// finish plays a level, and after a setback begins it again, as the autosave would. So one unlucky fight fails nothing.
func (l level) finish(t *testing.T, rules game.Rules, hero *player.Player) pilot {
	for life := range lives {
		p := l.begin(t, rules, hero, life)
		end := p.attempt(l.route, l.leave)
		if end == "" {
			return p
		}
		t.Logf("in %s, %s", l.name, end)
	}
	t.Fatalf("%s has cost %d lives", l.name, lives)
	return pilot{}
}

// begin brings a player from the level before, if there is one. With each seed the fights go another way.
func (l level) begin(t testing.TB, rules game.Rules, hero *player.Player, seed int) pilot {
	setup := gametest.Setup{Rules: rules}
	if hero != nil {
		setup.Player = hero.Travelled()
	}
	p := arrive(t, l.name, setup)
	p.Ticks(7 * seed)
	return p
}

// BenchmarkSkills counts how often a level kills the pilot or holds it up, and times the game's clock when it does neither.
// The next level begins with what the first winner had.
func BenchmarkSkills(b *testing.B) {
	for skill := range 3 {
		var hero *player.Player
		for _, l := range campaign {
			arriving := hero
			hero = nil
			b.Run(fmt.Sprint(skill, "/", l.name), func(b *testing.B) {
				var won, died, stuck, seconds float64
				for seed := 0; b.Loop(); seed++ {
					switch p := l.begin(b, game.Rules{Skill: skill}, arriving, seed); {
					case p.attempt(l.route, l.leave) == "":
						won, seconds, hero = won+1, seconds+p.Time().Seconds(), cmp.Or(hero, p.Player)
					case p.Player.Status == game.Alive:
						stuck++
					default:
						died++
					}
				}
				b.ReportMetric(died, "died")
				b.ReportMetric(stuck, "stuck")
				b.ReportMetric(seconds/max(won, 1), "s/win")
			})
		}
	}
}

// Where one stands to work the switches, and to leave.
var (
	atSteam, atVacuum, atStart = vec{1590, -800, 192}, vec{0, -598, -256}, vec{660, -56, 192}
	atHoist, atBreaker         = vec{-1398, -1210, 0}, vec{1270, -1650, 0}
	atBank                     = [...]vec{{-711, 0, 192}, {0, 711, 192}, {711, 0, 192}}
	atScram, atBoat            = vec{0, -154, 0}, vec{0, 2380, 0}
)

func (p pilot) playTurbine() {
	p = p.surveyed()
	p.forage(vec{-576, -2112, 0}, vec{-60, -1312, 64})
	p.goTo(vec{-368, -1200, 0})
	p.forage(vec{-576, -1280, 0}, vec{576, -300, 64})
	p.forage(vec{608, -1280, 0}, vec{1632, -320, 64})
	p.goTo(vec{1140, -1220, 0})
	p.operate("steam", atSteam)
	p.linger(4)
	p.forage(vec{720, -1280, 192}, vec{1632, -320, 256})
	p.goTo(vec{680, -380, 192}, vec{500, -496, 192})
	p.forage(vec{416, -1280, 192}, vec{576, 640, 256})

	p.goTo(vec{500, 980, 0}, vec{540, 1104, 0}, vec{660, 1170, 0}, vec{1080, 1100, -256})
	p.forage(vec{-430, -200, -256}, vec{1152, 1232, -200})
	p.operate("vacuum", atVacuum)
	p.linger(8)
	p.forage(vec{-1152, -640, -256}, vec{576, -400, -200})
	p.goTo(vec{-1080, -500, -256}, vec{-500, -496, 0})
	p.forage(vec{-576, -300, 0}, vec{576, 660, 64})

	p.goTo(vec{500, 980, 0}, vec{540, 224, 192})
	p.forage(vec{608, -256, 192}, vec{1056, 384, 256})
	p.operate("start", atStart)
	p.linger(10)
	p.goTo(vec{500, 224, 192})
	p.hunt("stowaway")
	p.forage(vec{-576, -300, 0}, vec{576, 1280, 64})
	p.goTo(vec{0, 1200, 0})
	p.forage(vec{-144, 1312, 0}, vec{144, 2200, 64})
	p.goTo(vec{0, 2180, 0})
}

func (p pilot) leaveTurbine() { p.walk(vec{0, 2280, 0}) }

func (p pilot) playReactor() {
	p = p.surveyed()
	p.forage(vec{-704, -3352, 0}, vec{430, -1900, 64})
	p.forage(vec{-384, -1868, 0}, vec{384, -816, 64})
	p.goTo(vec{-500, -1128, 0})
	p.forage(vec{-1440, -1400, 0}, vec{-416, -880, 64})
	p.operate("hoist", atHoist)
	p.linger(10)
	p.forage(vec{-1440, -1760, 0}, vec{-900, -880, 64})
	p.goTo(vec{-928, -1320, 0})
	p.walk(vec{-840, -1320, 0}, vec{-928, -1320, 0})

	p.goTo(vec{-300, -1128, 0}, vec{350, -1128, 0})
	p.forage(vec{416, -1760, 0}, vec{1312, -880, 64})
	p.operate("breaker", atBreaker)
	p.linger(4)
	p.forage(vec{1120, -1760, 160}, vec{1312, -880, 224})
	p.hunt("key_wave")
	p.forage(vec{-384, -1760, 0}, vec{1312, -816, 64})

	p.goTo(vec{0, -850, 0}, vec{0, -520, 0})
	for i, at := range atBank {
		p.forage(at.Sub(vec{400, 400, 0}), at.Add(vec{400, 400, 64}))
		p.operate(fmt.Sprint("bank", i+1), at)
		p.linger(3)
	}
	p.goTo(vec{560, 100, 0}) // the stairs leave no room to dodge
	p.await("the Warden", func() bool { return p.isOpen("warden_door") })
	p.hunt("warden")
	p.forage(vec{-784, -784, 0}, vec{784, 784, 64})
	p.operate("scram", atScram)
	p.goTo(vec{0, 700, 0}, vec{0, 2180, 0})
}

func (p pilot) leaveReactor() {
	p.walk(atBoat)
	p.await("the end", func() bool { return p.Exit != "" })
	p.wantTold("The boat has waited")
}
