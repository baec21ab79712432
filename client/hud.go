package client

import (
	"cmp"
	"math"

	"glint/client/internal/hud"
	"glint/renderer/scene"
	"glint/sharedgame/console"
)

type hudSettings struct {
	shown, entities, weapon *console.Var[bool]
	bob, sway, shake, tint  *console.Var[float32]
	scale, aspect           *console.Var[float32]
	teamColors              *console.Var[string]
	ping, inspect           *console.Var[int]

	painter   *hud.HUD
	inventory bool // is open
	scores    bool // their key is held
	chat      chat
}

func (c *Client) registerHUD() {
	con := c.console
	c.hud = hudSettings{
		shown:      con.Bool("scr_draw2d", true, kept("Shows the HUD. The crosshair and the tints have their own settings.")),
		entities:   con.Bool("clg_drawentities", true, help("With 0 only the world and the lights are drawn.")),
		weapon:     con.Bool("cl_gun", true, kept("Shows the weapon in the player's hands.")),
		shake:      con.Float("cl_shake", 1, 0, 2, kept("Scales how shots, blows, explosions and earthquakes shake the view.")),
		bob:        con.Float("cl_bob", 1, 0, 2, kept("Scales how the view bobs, leans into a sidestep and dips on landing.")),
		sway:       con.Float("cl_sway", 1, 0, 2, kept("Scales how the weapon swings with steps, falls and turns.")),
		tint:       con.Float("cl_blend", 1, 0, 1, kept("Scales the tints of damage, pickups, power-ups, liquids and death.")),
		scale:      con.Float("scr_scale", 1, 0.5, 3, kept("Scales the HUD, as far as it fits the picture.")),
		aspect:     con.Float("scr_aspect", 2.4, 1, 10, kept("Keeps the HUD within a middle part of the picture that is at most so many times as wide as high.")),
		teamColors: con.Choice("cl_teamcolors", "red", []string{"red", "yellow"}, kept("The colour in which the team that is not blue is shown.")),
		painter:    hud.New(c.options.Library, c.log),
		ping:       con.Int("ping", 0, 0, math.MaxInt32, help("The round trip to the server in milliseconds. The game sets it.")),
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
	for _, command := range []console.Command{
		{Name: "inven", Help: "Opens or closes the inventory.", Run: c.toggleInventory},
		{Name: "+scores", Help: "Shows the scoreboard. A single player has none, and it opens or closes the inventory.", Run: c.pressScores},
		{Name: "-scores", Help: "Lets go of +scores.", Run: func(*console.Call) error { c.hud.scores = false; return nil }},
		{Name: "score", Help: "Shows or hides the scoreboard.", Run: func(*console.Call) error { c.hud.scores = !c.hud.scores; return nil }},
		{Name: "+weaponwheel", Help: "Opens the wheel, on which the mouse or the stick chooses a weapon. A tap draws the weapon held before.", Run: c.pressWheel},
		{Name: "-weaponwheel", Help: "Lets go of +weaponwheel.", Run: c.releaseWheel},
	} {
		con.Register(command)
	}
	c.registerChat()
}

func (c *Client) toggleInventory(*console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	c.hud.inventory = !c.hud.inventory
	return nil
}

func (c *Client) pressScores(call *console.Call) error {
	if c.hud.scores = true; c.inWorld() && !c.inCompany() {
		return c.toggleInventory(call)
	}
	return nil
}

func (c *Client) drawHUD(frame *scene.Frame) {
	level := c.session.level()
	status := level.game.Status(level.drawnAt, level.drawnLead)
	c.hud.painter.Draw(frame, &status, &hud.Options{
		Scale: c.hud.scale.Get(), Aspect: c.hud.aspect.Get(), Tint: c.hud.tint.Get(),
		Crosshair: c.settings.showCrosshair.Get(), Texts: c.hud.shown.Get(), Inventory: c.hud.inventory,
		UseKey: c.keyFor("+usetarget"), ItemKey: cmp.Or(c.keyFor("+useitem"), c.keyFor("+use")),
		Match: hud.MatchOptions{
			Scores: c.hud.scores, Typing: c.hud.chat.typing(), YellowTeam: level.game.YellowTeam,
			FireKey: c.keyFor("+attack"), JumpKey: c.keyFor("+moveup"), JoinKey: c.keyFor("team play"),
		},
	}, c.now)
}
