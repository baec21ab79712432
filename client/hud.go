package client

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame"
	"glint/client/internal/hud"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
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

func (c *Client) pressWheel(*console.Call) error {
	if arms, _ := c.arms(); arms != nil && !c.standsStill() {
		c.hud.painter.Wheel.Press(c.now)
	}
	return nil
}

func (c *Client) releaseWheel(*console.Call) error {
	wheel := &c.hud.painter.Wheel
	if arms, stock := c.arms(); arms != nil {
		c.input.Weapon = cmp.Or(wheel.Release(c.now, arms, stock), c.input.Weapon)
	}
	wheel.Cancel()
	return nil
}

// pointWheel gives counts of the mouse to the wheel, and reports whether that is open.
func (c *Client) pointWheel(dx, dy float64) bool {
	_, yaw := c.input.MouseTurn(1, 0)
	return c.moveWheelPointer(mgl32.Vec2{float32(dx * math.Abs(yaw)), float32(dy * math.Abs(yaw))})
}

func (c *Client) moveWheelPointer(degrees mgl32.Vec2) (open bool) {
	wheel := &c.hud.painter.Wheel
	arms, stock := c.arms()
	if !wheel.IsOpen(c.now) || arms == nil || c.session.player().Mode == sharedgame.MoveDead {
		return false
	}
	before := wheel.Choice(arms, stock)
	wheel.Point(degrees[0], degrees[1])
	if wheel.Choice(arms, stock) != before {
		c.playInterface("hud/select.wav")
	}
	return true
}

// notice passes on what a message has for the player.
func (c *Client) notice(update protocol.Update) {
	if game := c.session.level().game; game != nil {
		game.Take(update)
	}
	if update.Kind == protocol.UpdatePrint {
		c.logPrint(update.Print)
	}
	c.noticeRefusedChat()
	if live, ok := c.session.(*connection); ok && update.Kind == protocol.UpdateSnapshot && update.Snapshot.Time()%sharedgame.Second == 0 {
		c.hud.ping.Set(int(live.channel.RoundTrip()))
	}
}

func (c *Client) logPrint(p sharedgame.Print) {
	if p.Kind == sharedgame.PrintTeamChat {
		p.Text = "[team] " + p.Text
	}
	c.log.Print(p.Text)
}

// ownView returns what the player sees with their own eyes, and the server's time for it.
func (c *Client) ownView() (cgame.View, time.Duration) {
	view, at := c.session.view(c.played)
	game := c.session.level().game
	game.Motion = cgame.Motion{Bob: c.hud.bob.Get(), Sway: c.hud.sway.Get(), Shake: c.hud.shake.Get()}
	return game.Feel(view, at), at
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
