package movers

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

// Door is what sliding doors, turning doors and water share. A class that embeds it calls setUp, sets Top, and calls hang.
type Door struct {
	Mover
	Options    DoorOptions // as they are now; the class reads those of the map
	Swapped    bool        // its bottom is the open end
	SwingsAway bool
	Sensor     game.Handle
	NextSense  sharedgame.Time
}

// DoorOptions are what a mapper chooses for a door.
type DoorOptions struct {
	game.UseKeyFlags
	Sounds int `key:"sounds" help:"1 silences it"`

	Locked     bool `flag:"xp=1" help:"starts locked"`
	StartOpen  bool `flag:"xp=2,q2=1" help:"starts at its far end; in q2 it then closes when used"`
	Crusher    bool `flag:"xp=8,q2=4" help:"does not turn back when blocked"`
	NoMonsters bool `flag:"xp=16,q2=8" help:"monsters cannot open it"`
	Proximity  bool `flag:"xp=32" help:"opens when someone comes near; in q2 any door does that has neither health nor a targetname"`
	Shootable  bool `flag:"xp=64" help:"opens when its health is gone; in q2 any door does that has health"`
	Toggles    bool `flag:"xp=128,q2=32" help:"stays open until it is used again"`
	Animated   bool `flag:"xp=256,q2=16" help:"cycles its textures"`
}

var doorVoice = Voice{"doors/dr1_strt.wav", "doors/dr1_mid.wav", "doors/dr1_end.wav"}

var (
	doorNotes = map[string]string{
		"wait":    "seconds that it stands open; -1 is for ever",
		"health":  "the damage that opens a shootable door",
		"message": "shown to whoever opens it; in q2, to whoever touches a named door before it has opened",
	}
	doorAccepts = []string{"Open", "Close", "Lock", "Unlock", "LockToggle"}
	doorReports = []string{"OnOpen", "OnOpened", "OnClose", "OnClosed", "OnPain", "OnKilled"}
)

// newDoor returns the defaults.
func newDoor() Door {
	return Door{Mover: Mover{Entity: game.Entity{Wait: 3 * sharedgame.Second}, Speed: 100, Damage: 2}}
}

type anyDoor interface{ asDoor() *Door }

func (d *Door) asDoor() *Door { return d }

// hangAsMapped is hang for a solid door: it adds its voice, and the options that Quake II infers.
func (d *Door) hangAsMapped(w *game.World, options DoorOptions) {
	if w.Dialect == sharedgame.DialectQ2 {
		options.Shootable, options.Proximity = d.Health > 0, d.Health <= 0 && d.Targetname == ""
	}
	if options.Sounds != 1 {
		d.Voice = doorVoice
	}
	d.hang(w, options)
}

// hang finishes a door whose ends are known.
func (d *Door) hang(w *game.World, options DoorOptions) {
	d.Options = options
	switch {
	case d.Options.Shootable:
		d.TakeDamage, d.Health = game.DamageYes, max(d.Health, 1)
	case !d.Options.Proximity:
		d.UseKey.Mode = d.Options.Mode()
	}
	switch {
	case d.Options.StartOpen && w.Dialect == sharedgame.DialectQ2:
		d.Bottom, d.Top, d.Swapped = d.Top, d.Bottom, true
		w.Place(d, d.Bottom)
	case d.Options.StartOpen:
		d.Position = AtTop
		w.Place(d, d.Top)
	}
	d.CycleTextures(options.Animated, false)
	d.Flags |= game.FlagKeepsPortals
}

// Use opens the team, or closes an open one that toggles.
func (d *Door) Use(w *game.World, use game.Use) {
	master, activator, byKey := d.master(w), w.Entity(use.Activator), w.Entity(use.Other).IsPlayer() && d.TakesUseKey()
	switch {
	case !byKey && d.followsNamesake(w):
		return // the same firing has reached the team already
	case d.UseKey.Mode&game.UseByHold != 0 && use.Type == game.UseSet && use.Value == 0, use.Repeated && master.Options.Toggles:
		return
	case master.Options.NoMonsters && activator.IsMonster():
		return
	case d.refuses(w, activator):
		d.refuse(w, activator)
		return
	}
	opens := !master.Options.Toggles || !master.raised()
	starts := opens && !master.raised()
	if master.send(w, opens, use.Activator); starts && byKey {
		w.CallScript(d, "Use", use)
	}
}

func (d *Door) refuses(w *game.World, user *game.Entity) bool {
	master := d.master(w)
	return (d.Options.Locked || master.Options.Locked) && master.atRest() && user.IsCreature()
}

// send moves the whole team, so that all of it arrives together.
func (d *Door) send(w *game.World, open bool, activator game.Handle) {
	master := d.master(w)
	if master.Position == AtTop && open {
		master.closeLater(w)
	}
	var length sharedgame.Time
	d.eachDoor(w, func(door *Door) {
		if user := w.Entity(activator); door.SwingsAway && open && door.Position == AtBottom && user.IsCreature() {
			door.swingAway(user)
		}
		if w.Dialect == sharedgame.DialectQ2 && open {
			door.Message = "" // it told of what would open the door
		}
		length = max(length, door.timeTo(w, open))
	})
	// All set off before any tells of it, since a listener may send the team back.
	var buffer [8]*Door
	started := buffer[:0]
	d.eachDoor(w, func(door *Door) {
		if door.raised() != open {
			door.Activator, started = activator, append(started, door)
			door.depart(w, open, length)
			door.holdPortals(w, true)
		}
	})
	for _, door := range started {
		if open {
			w.UseTargets(door, game.Toggle(activator))
			w.Report(door, "OnOpen", activator)
		} else {
			w.Report(door, "OnClose", activator)
		}
	}
}

func (d *Door) closeLater(w *game.World) {
	if !d.Options.Toggles && d.Wait >= 0 && d.master(w) == d {
		w.ThinkIn(d, d.Wait)
	}
}

// Think closes the team when it has stood open for its wait.
func (d *Door) Think(w *game.World) {
	if d.Position == AtTop {
		d.send(w, false, d.Activator)
	}
}

// Arrived ends a move.
func (d *Door) Arrived(w *game.World) {
	d.settle(w)
	d.holdPortals(w, d.raised() != d.Swapped)
	if d.raised() {
		d.closeLater(w)
		w.Report(d, "OnOpened", d.Activator)
		return
	}
	if d.Options.Shootable {
		d.TakeDamage, d.Health = game.DamageYes, d.MaxHealth
	}
	w.Report(d, "OnClosed", d.Activator)
}

// Blocked hurts the blocker and turns the team back.
func (d *Door) Blocked(w *game.World, by *game.Entity) {
	if !d.crush(w, by, hurtPeriod) && !d.Options.Crusher && d.Wait >= 0 && !d.atRest() {
		d.send(w, !d.raised(), d.Activator)
	}
}

// Touch shows the message of a Quake II door that something else must open.
func (d *Door) Touch(w *game.World, touch game.Touch) {
	if w.Dialect == sharedgame.DialectQ2 {
		d.explain(w, touch.Other)
	}
}

// Pain is reported by the whole team.
func (d *Door) Pain(w *game.World, damage game.Damage) {
	d.eachDoor(w, func(door *Door) { w.ReportPain(door, damage) })
}

// Die opens the team, which takes no more damage until it has closed. A lock holds against shots too.
func (d *Door) Die(w *game.World, damage game.Damage) {
	if attacker := w.Entity(damage.Attacker); d.refuses(w, attacker) {
		d.Health = d.MaxHealth
		d.refuse(w, attacker)
		return
	}
	d.eachDoor(w, func(door *Door) { door.TakeDamage = game.DamageNo })
	d.eachDoor(w, func(door *Door) { w.Report(door, "OnKilled", damage.Attacker) })
	master := d.master(w)
	master.send(w, !master.Options.Toggles || !master.raised(), damage.Attacker)
}

// OnSignal moves the team, or works this door's lock.
func (d *Door) OnSignal(w *game.World, signal game.Signal) {
	switch {
	case signal.Is("Open") || signal.Is("Close"):
		if !d.Options.Locked && !d.master(w).Options.Locked {
			d.send(w, signal.Is("Open"), signal.Activator)
		}
	case d.atRest():
		workLock(&d.Options.Locked, signal)
	}
}

// Hint says whether the use key would open or close it.
func (d *Door) Hint(w *game.World) sharedgame.UseHint {
	switch master := d.master(w); {
	case !master.raised():
		return sharedgame.HintOpen
	case master.Options.Toggles:
		return sharedgame.HintClose
	}
	return sharedgame.HintNone
}
