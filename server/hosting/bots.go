package hosting

import (
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// botSettings are the cvars of bots. They take effect at once.
type botSettings struct{ skill, fill *console.Var[int] }

func newBotSettings(con *console.Console, s *server.Server) *botSettings {
	b := new(botSettings)
	spec := func(help string) console.Spec {
		return console.Spec{Help: help, OnChange: func() { s.SetBots(b.get()) }}
	}
	*b = botSettings{
		skill: con.Int("bot_skill", server.UsualBotSkill, 0, server.MaxBotSkill, spec("How fast and true the bots that join from now on are.")),
		fill:  con.Int("bot_fill", 0, 0, sharedgame.MaxClients, spec("Has bots join and leave so that a game has so many players.")),
	}
	return b
}

func (b *botSettings) get() server.BotSettings {
	return server.BotSettings{Skill: b.skill.Get(), Fill: b.fill.Get()}
}
