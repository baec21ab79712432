package client

import (
	"cmp"
	"math"
	"time"

	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

type hudSettings struct {
	shown, entities, weapon *console.Var[bool]
	shake                   *console.Var[float32]
	ping, inspect           *console.Var[int]
}

func (c *Client) registerHUD() {
	con := c.console
	c.hud = hudSettings{
		shown:    con.Bool("scr_draw2d", true, kept("Shows health, hints and messages.")),
		entities: con.Bool("clg_drawentities", true, help("With 0 only the world and the lights are drawn.")),
		weapon:   con.Bool("cl_gun", true, kept("Shows the weapon in the player's hands.")),
		shake:    con.Float("cl_shake", 1, 0, 2, kept("Scales how earthquakes and shots shake the view.")),
		ping:     con.Int("ping", 0, 0, math.MaxInt32, help("The round trip to the server in milliseconds. The game sets it.")),
		inspect: con.Int("ent_debug", 0, 0, 2,
			help("1 shows the entity under the crosshair, what it fires and what fires it, and the latest uses and signals. 2 also outlines the triggers and points nearby.")),
	}
	con.Register(console.Command{Name: "objective", Help: "Shows and prints the present objective.", Run: func(call *console.Call) error {
		if !c.inWorld() {
			return errNoLevel
		}
		call.Printf("%s\n", cmp.Or(c.session.level().game.RecallObjective(), "There is no objective."))
		return nil
	}})
}

// notice passes on what a message has for the player.
func (c *Client) notice(update protocol.Update) {
	if game := c.session.level().game; game != nil {
		game.Take(update)
	}
	if update.Kind == protocol.UpdatePrint {
		c.log.Print(update.Print.Text)
	}
	if live, ok := c.session.(*connection); ok && update.Kind == protocol.UpdateSnapshot && update.Snapshot.Time()%sharedgame.Second == 0 {
		c.hud.ping.Set(int(live.channel.RoundTrip()))
	}
}

// ownView returns what the player sees with their own eyes, and the server's time for it.
func (c *Client) ownView() (cgame.View, time.Duration) {
	view, at := c.session.view(c.played)
	return c.session.level().game.Feel(view, at, c.hud.shake.Get()), at
}

func (c *Client) drawHUD(frame *scene.Frame) {
	level := c.session.level()
	status := level.game.Status(level.drawnAt)
	if c.settings.showCrosshair.Get() && status.Fallen == 0 {
		cgame.DrawCrosshair(frame)
	}
	if c.hud.shown.Get() {
		c.dropDown.DrawStatus(frame, &status, c.console.KeyFor("+usetarget"))
	}
}
