package hosting

import (
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// matchSettings are the cvars of a game of several players. They take effect at once.
type matchSettings struct {
	fragLimit, captureLimit                         *console.Var[int]
	timeLimit, forceRespawn                         *console.Var[float32]
	friendlyFire, weaponsStay, evenTeams, allowExit *console.Var[bool]
	mapList                                         *console.Var[string]
}

func newMatchSettings(con *console.Console, s *server.Server) *matchSettings {
	const mostPoints, mostMinutes, mostSeconds = 10000, 24 * 60, 600
	m := new(matchSettings)
	spec := func(help string) console.Spec {
		return console.Spec{Help: help, OnChange: func() { s.SetMatchRules(m.rules()) }}
	}
	*m = matchSettings{
		fragLimit:    con.Int("fraglimit", 30, 0, mostPoints, spec("The frags of a player, or of a team, that end a deathmatch. 0 is no limit.")),
		captureLimit: con.Int("capturelimit", 5, 0, mostPoints, spec("The captures that end capture the flag. 0 is no limit.")),
		timeLimit:    con.Float("timelimit", 15, 0, mostMinutes, spec("The minutes that a match lasts. 0 is no limit.")),
		forceRespawn: con.Float("sv_forcerespawn", 0, 0, mostSeconds, spec("The seconds after which a dead player lives again without a key. 0 is never.")),
		friendlyFire: con.Bool("sv_friendlyfire", false, spec("Lets the players of a team, or of a cooperative game, hurt each other.")),
		weaponsStay:  con.Bool("sv_weaponsstay", false, spec("Leaves a weapon in its place for the others when a player takes it in a match.")),
		evenTeams:    con.Bool("sv_eventeams", true, spec("Refuses a change to the larger team, and moves dead players to the smaller.")),
		allowExit:    con.Bool("sv_allowexit", false, spec("Has a level's exit end the match. Otherwise it kills whoever takes it.")),
		mapList:      con.String("sv_maplist", "", spec("The maps that matches go through, between spaces or commas. Without any, the map's nextmap follows, or the same map.")),
	}
	return m
}

func (m *matchSettings) rules() server.MatchRules {
	return server.MatchRules{
		FragLimit: m.fragLimit.Get(), CaptureLimit: m.captureLimit.Get(),
		TimeLimit: sharedgame.Seconds(60 * float64(m.timeLimit.Get())), ForceRespawn: sharedgame.Seconds(float64(m.forceRespawn.Get())),
		FriendlyFire: m.friendlyFire.Get(), WeaponsStay: m.weaponsStay.Get(), EvenTeams: m.evenTeams.Get(), AllowExit: m.allowExit.Get(),
		MapList: m.mapList.Get(),
	}
}
