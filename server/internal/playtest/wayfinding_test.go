package playtest_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// surveyed returns a pilot that can find its own way. Its mesh knows no doors, so a route names those that matter.
func (p pilot) surveyed() pilot {
	hull := nav.Hull{HalfWidth: 16, Height: 72, Medium: nav.Ground, Mask: sharedgame.MaskPlayerSolid}
	ground, err := nav.Load(p.Library.Cache, p.Level, collide.New(p.Level.Map), nil, hull)
	if err != nil {
		p.T.Fatal(err)
	}
	p.ground = ground
	return p
}

func (p pilot) route(from, to vec) nav.Route {
	return p.ground.Find(from, to, &nav.Traveller{MaxDrop: nav.StepHeight})
}

// goTo finds its way to each place in turn, and anew wherever a fight has left it.
func (p pilot) goTo(places ...vec) {
	p.T.Helper()
	for _, goal := range places {
		p.approach(goal, func() bool { return p.isAt(goal) })
	}
}

func (p pilot) approach(goal vec, done func() bool) {
	p.T.Helper()
	const passed, rethinkTicks = 6, 10
	var route nav.Route
	stalled, step, due := 0, 0, p.Tick
	p.until(fmt.Sprint("a way to ", goal), done, func() {
		if p.Tick >= due {
			route, step, due = p.route(p.feet(), goal), 0, p.Tick+rethinkTicks
		}
		for step < int(route.Count) && route.Steps[step].To.Sub(p.feet()).Vec2().Len() < passed {
			step++
		}
		if step < int(route.Count) {
			p.steer(route.Steps[step].To, &stalled)
		} else {
			p.steer(goal, &stalled)
		}
	})
}

// operate goes to a switch, and presses it once nothing is left to fight, unless it has done its work.
func (p pilot) operate(name string, from vec) {
	p.T.Helper()
	p.goTo(from)
	p.Run(0.2)
	if p.queue(from, p.The(name).TakesUseKey) {
		p.use(name)
	}
}

// forage steps on each item that lies in a box, and that the player can walk to. It is how a route takes a room's supplies.
func (p pilot) forage(mins, maxs vec) {
	p.T.Helper()
	const reach = 24
	var places []vec
	for actor := range p.Where(func(e *game.Entity) bool { return isSupply(e.Classname) }) {
		at := actor.Core().State.Origin
		inside := true
		for i := range at {
			inside = inside && mins[i] <= at[i] && at[i] <= maxs[i]
		}
		if inside {
			places = append(places, at.Sub(vec{0, 0, 16}))
		}
	}
	for len(places) > 0 {
		nearest := 0
		for i, at := range places {
			if at.Sub(p.feet()).Len() < places[nearest].Sub(p.feet()).Len() {
				nearest = i
			}
		}
		at := places[nearest]
		if places = slices.Delete(places, nearest, nearest+1); p.route(p.feet(), at).Reaches {
			p.approach(at, func() bool {
				way := at.Sub(p.feet())
				return way.Vec2().Len() < reach && mgl32.Abs(way[2]) < 3*reach // it may have been in the air
			})
		}
	}
}

func isSupply(class string) bool {
	family, _, _ := strings.Cut(class, "_")
	return family == "item" || family == "weapon" || family == "ammo" || family == "key"
}

// hunt goes after a monster until it is dead.
func (p pilot) hunt(name string) {
	p.T.Helper()
	if p.FirstNamed(name) == nil { // its corpse has gone
		return
	}
	prey := p.The(name)
	handle := prey.Handle()
	dead := func() bool { return p.Get(handle) == nil || prey.Health <= 0 }
	for end := p.Time() + patience; !dead(); {
		if p.Time() > end {
			p.giveUp("at %v s %s lives on at %v", p.Time().Seconds(), name, prey.State.Origin)
		}
		again := p.Time() + sharedgame.Second
		p.approach(prey.State.Origin.Add(vec{0, 0, prey.State.Box.Mins[2]}), func() bool { return dead() || p.Time() > again })
	}
}

// linger stands its ground for a time.
func (p pilot) linger(seconds float64) {
	p.T.Helper()
	end := p.Time() + sharedgame.Seconds(seconds)
	p.await("time to pass", func() bool { return p.Time() >= end })
}
