package bot

import (
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

// maxButtons is how many of a level's buttons bots know.
const maxButtons = 32

// button is one that opens doors. Its field leads through no door that needs a button.
type button struct {
	site
	doors []game.Handle
}

// chore is a bot's turning aside for a button.
type chore struct {
	door     game.Handle // that it has last done so for
	attempts int         // at that door, in a row
	deadline sharedgame.Time
	resumes  errand
}

// addButtons comes before all other surveys, since it decides which doors are ways.
func (a *atlas) addButtons(w *game.World) {
	switched := make([]bool, a.Fixtures())
	for actor := range w.All() {
		s, ok := actor.(game.Switch)
		if !ok || len(a.buttons) == maxButtons {
			continue
		}
		e := actor.Core()
		b := button{site{entity: e.Handle()}, doorsOf(w, e.Target, 0)}
		if byHand, _ := s.Yields(); !byHand || len(b.doors) == 0 {
			continue
		}
		if b.feet, ok = a.standBefore(w, e); ok {
			a.surveyor.Survey(&b.field, b.feet, &a.who)
			a.buttons = append(a.buttons, b)
			for i, f := range w.Fixtures {
				switched[i] = switched[i] || f.Stop == 0 && slices.Contains(b.doors, f.Entity)
			}
		}
	}
	a.switched = switched
}

// doorsOf returns the doors that a firing opens, by way of a few relays too.
func doorsOf(w *game.World, target string, relays int) (doors []game.Handle) {
	const maxRelays = 2
	for actor := range w.Named(target) {
		if _, ok := actor.(game.Gate); ok {
			for leaf := range w.Team(actor) {
				doors = append(doors, leaf.Core().Handle())
			}
		} else if e := actor.Core(); e.Classname == "trigger_relay" && relays < maxRelays {
			doors = append(doors, doorsOf(w, e.Target, relays+1)...)
		}
	}
	return doors
}

// standBefore returns a place beside a button, or else on it, from which nothing hides it.
func (a *atlas) standBefore(w *game.World, e *game.Entity) (feet vec, found bool) {
	const gap, waist, reach = 20, 32, 40
	centre, half := e.Bounds.Centre(), e.Bounds.Size().Mul(0.5)
	for _, side := range [...]vec{{half[0] + gap, 0, 0}, {-half[0] - gap, 0, 0}, {0, half[1] + gap, 0}, {0, -half[1] - gap, 0}, {0, 0, half[2] + waist}} {
		before := centre.Add(side)
		if feet, found = a.Nearest(a.Locate(raised(before, -waist), &a.who)); found && distance(raised(feet, waist), before) < reach {
			if hit := w.Ray(raised(feet, waist), centre, sharedgame.MaskDeadSolid, nil); w.EntityHit(&hit) == e && !hit.StartSolid {
				return feet, true
			}
		}
	}
	return feet, false
}

// Presence makes a way of a shut door that a button opens.
func (a *atlas) Presence(fixture int) nav.Presence {
	presence := a.Ways.Presence(fixture)
	if presence&nav.Blocks != 0 && fixture < len(a.switched) && a.switched[fixture] {
		if door, ok := a.world.Get(a.world.Fixtures[fixture].Entity).(game.Gate); ok {
			if _, bySwitch := door.Admits(a.world); bySwitch {
				return nav.Delays
			}
		}
	}
	return presence
}

// seekButton turns aside for the nearest button of a door that bars the way. It reports whether it does.
func (b *Bot) seekButton(door *game.Entity) bool {
	const mostAttempts, slowest, grace = 3, 150, 5 * sharedgame.Second
	var nearest *button
	here, least := b.atlas.Locate(b.feet, &b.atlas.who), float32(0)
	for i := range b.atlas.buttons {
		if c := &b.atlas.buttons[i]; slices.Contains(c.doors, door.Handle()) {
			if far, found := b.atlas.Distance(here, &c.field); found && b.yields(c.entity) && (nearest == nil || far < least) {
				nearest, least = c, far
			}
		}
	}
	if b.chore.door != door.Handle() || b.now > b.chore.deadline+grace {
		b.chore.door, b.chore.attempts = door.Handle(), 0
	}
	if nearest == nil || b.chore.attempts == mostAttempts || b.errand.purpose == toButton {
		return false // it stalls there, as at any door that stays shut
	}
	b.chore.attempts, b.chore.resumes, b.chore.deadline = b.chore.attempts+1, b.errand, b.now+grace+sharedgame.Seconds(float64(least/slowest))
	b.errand = errand{purpose: toButton, feet: nearest.feet, field: &nearest.field, thing: nearest.entity, pressing: true}
	b.setOut()
	return true
}

func (b *Bot) yields(button game.Handle) bool {
	s, now := b.world.Get(button).(game.Switch)
	if now {
		_, now = s.Yields()
	}
	return now
}

// keepToChore reports whether the bot is still on its way to a button. If that is over, it takes up what it had left.
func (b *Bot) keepToChore() bool {
	const commitment = 3 * sharedgame.Second // a door does not stay open for long
	if b.errand.purpose != toButton {
		return false
	}
	if !b.yields(b.errand.thing) || b.now > b.chore.deadline {
		b.errand, b.nextChoice = b.chore.resumes, b.now+commitment
		b.setOut()
	}
	return true
}

// buttonAtHand returns the one that the bot has come to, or nil.
func (b *Bot) buttonAtHand() *game.Entity {
	if b.errand.purpose != toButton || distance(b.feet, b.errand.feet) > there {
		return nil
	}
	return b.world.Entity(b.errand.thing)
}

// work presses against a thing, and presses the use key while that is under the crosshair.
func (b *Bot) work(e *game.Entity, move, look vec) intent {
	const armsLength = 48
	will := intent{move: move, look: look, needsView: true}
	if e.TakesUseKey() && b.self.LookingAt(b.world, armsLength) == e {
		will.buttons = b.tap(sharedgame.ButtonUseTarget)
	}
	return will
}
