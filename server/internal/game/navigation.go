package game

import (
	"glint/server/internal/nav"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

type (
	// Passage is a mover that may open a way between its two stops, such as a door or a lift.
	Passage interface {
		// Ends returns its two poses, a lift's lower one first.
		Ends() (poses [2]sharedgame.Pose, lift bool)
		// Presence says what it is at one of them to a monster.
		Presence(w *World, stop int) nav.Presence
		// Serve has it go to a stop for a monster, if it will, and reports whether it rests there.
		Serve(w *World, stop int, by *Entity) bool
	}
	// Gate is a door that may open for a player although it stays shut for monsters.
	Gate interface {
		// Admits reports whether it does so for one who comes up to it, and whether for one who works a Switch of it.
		Admits(w *World) (inPerson, bySwitch bool)
	}
	// Switch is a button.
	Switch interface {
		// Yields reports whether a player can work it by a touch or the use key at all, and whether now.
		Yields() (byHand, now bool)
	}
	// Hazard is a trigger that may hurt what enters it.
	Hazard interface{ Harms() bool }
	// Navigator is an entity that finds its own way, or makes those that do.
	Navigator interface {
		Hull(w *World) (hull nav.Hull, moves bool)
	}
)

// Fixture is one of the map's entities as it was when the level began, at one of its stops.
// Meshes are built from these and from the map alone, so that a restored world gets the same ones.
type Fixture struct {
	nav.Fixture
	Entity Handle
	Stop   uint8
}

// navigation is what a world derives from its Fixtures.
type navigation struct {
	meshes  []hullMesh
	hazards []int // indices of Fixtures
}

type hullMesh struct {
	hull nav.Hull
	mesh *nav.Mesh
}

func (w *World) listFixtures() {
	for actor := range w.Where(func(e *Entity) bool { return w.modelOf(e).brush > 0 && len(w.Fixtures) < nav.MaxFixtures-1 }) {
		e := actor.Core()
		fixture := Fixture{Fixture: nav.Fixture{Body: w.shapeOf(e)}, Entity: e.Handle()}
		switch self := actor.(type) {
		case Hazard:
			fixture.Volume, fixture.Body = true, collide.Body{Entity: e.State.Number, Box: e.Bounds, Contents: sharedgame.MaskSolid}
			w.Fixtures = append(w.Fixtures, fixture)
		case Passage:
			poses, lift := self.Ends()
			for stop, pose := range poses {
				fixture.Stop, fixture.Body.Origin, fixture.Body.Angles = uint8(stop), pose.Origin, pose.Angles
				if lift {
					fixture.Lift = int8(1 - 2*stop)
				}
				w.Fixtures = append(w.Fixtures, fixture)
			}
		default:
			if e.State.Type == sharedgame.EntityPusher && e.State.Solid != sharedgame.SolidTrigger {
				w.Fixtures = append(w.Fixtures, fixture)
			}
		}
	}
}

func (w *World) rebuildNavigation() {
	w.navigation = navigation{}
	for i := range w.Fixtures {
		if w.Fixtures[i].Volume {
			w.hazards = append(w.hazards, i)
		}
	}
}

// PrepareNavigation makes the meshes that the entities will need, so that play does not wait for them.
func (w *World) PrepareNavigation() {
	for actor := range w.All() {
		if navigator, ok := actor.(Navigator); ok {
			if hull, moves := navigator.Hull(w); moves {
				w.Nav(hull)
			}
		}
	}
}

// Nav returns the ways through the level for a hull. The world itself answers for a nav.Traveller's Fixtures.
func (w *World) Nav(hull nav.Hull) *nav.Mesh {
	for _, made := range w.meshes {
		if made.hull == hull {
			return made.mesh
		}
	}
	mesh, err := nav.Load(w.library.Cache, w.Level, w.scene.Map, w.navFixtures(), hull)
	w.warnUncached(err)
	w.meshes = append(w.meshes, hullMesh{hull, mesh})
	return mesh
}

func (w *World) navFixtures() []nav.Fixture {
	fixtures := make([]nav.Fixture, len(w.Fixtures))
	for i := range fixtures {
		fixtures[i] = w.Fixtures[i].Fixture
	}
	return fixtures
}

func (w *World) warnUncached(err error) {
	if err != nil {
		w.WarnOfLevel("nav", "its navigation will be built again next time: %v", err)
	}
}

// Presence says what one of the Fixtures is to a monster now.
func (w *World) Presence(fixture int) nav.Presence {
	f := &w.Fixtures[fixture]
	actor := w.Get(f.Entity)
	if hazard, ok := actor.(Hazard); ok && hazard.Harms() {
		return nav.Harms
	}
	if actor == nil || actor.Core().State.Solid != sharedgame.SolidBrush {
		return 0
	}
	if passage, ok := actor.(Passage); ok {
		return passage.Presence(w, int(f.Stop))
	}
	if s := &actor.Core().State; s.Origin == f.Body.Origin && s.Angles == f.Body.Angles {
		return nav.Blocks | nav.Bears
	}
	return 0
}

// Summon calls a lift to the stop that one of the Fixtures is, and reports whether it rests there.
func (w *World) Summon(fixture int, by *Entity) bool {
	if fixture >= len(w.Fixtures) {
		return false
	}
	f := &w.Fixtures[fixture]
	passage, ok := w.Get(f.Entity).(Passage)
	return ok && passage.Serve(w, int(f.Stop), by)
}

// Harmful reports whether a box touches a hazard that is on.
func (w *World) Harmful(box *sharedgame.Box) bool {
	for _, i := range w.hazards {
		if w.Fixtures[i].Body.Box.Touches(box) && w.Presence(i) == nav.Harms {
			return true
		}
	}
	return false
}

// Ways are those that a player can take through a level.
type Ways struct {
	*nav.Mesh
	world *World
	// The mesh has these after the world's Fixtures.
	props    []Fixture
	carriers []Handle
}

// PlayerWays builds or reads them anew, with the solid props, jump pads and teleporters that are there now.
func (w *World) PlayerWays() *Ways {
	ways, athlete := &Ways{world: w}, nav.Athlete{Dialect: w.Dialect, Gravity: float32(w.Gravity)}
	fixtures := w.navFixtures()
	for actor := range w.All() {
		e := actor.Core()
		if e.State.Solid == sharedgame.SolidBox && !e.IsCreature() && e.State.Contents&sharedgame.MaskPlayerSolid != 0 {
			// To a mesh it is a wall, since that knows nothing of creatures.
			prop := nav.Fixture{Body: collide.Body{Entity: e.State.Number, Box: e.Bounds, Contents: sharedgame.MaskSolid}}
			fixtures, ways.props = append(fixtures, prop), append(ways.props, Fixture{Fixture: prop, Entity: e.Handle()})
		}
		if teleports := e.State.Type == sharedgame.EntityTeleportTrigger; teleports || e.State.Type == sharedgame.EntityPushTrigger {
			athlete.Carriers = append(athlete.Carriers, nav.Carrier{Box: e.Bounds, Teleports: teleports, Velocity: e.State.Velocity, Arrival: e.State.Beam.End})
			ways.carriers = append(ways.carriers, e.Handle())
		}
	}
	var err error
	ways.Mesh, err = athlete.Load(w.library.Cache, w.Level, w.scene.Map, fixtures)
	w.warnUncached(err)
	return ways
}

// Presence says what a fixture of the mesh is to a player now.
func (ways *Ways) Presence(fixture int) nav.Presence {
	w := ways.world
	switch extra := fixture - len(w.Fixtures); {
	case extra >= len(ways.props):
		if e := w.Entity(ways.carriers[extra-len(ways.props)]); e != nil && e.State.Solid == sharedgame.SolidTrigger {
			return nav.Carries
		}
		return 0
	case extra >= 0:
		const nudge = 16
		prop := &ways.props[extra]
		if e := w.Entity(prop.Entity); e != nil && e.State.Solid == sharedgame.SolidBox && e.Bounds.Mins.Sub(prop.Body.Box.Mins).Len() < nudge {
			return nav.Blocks | nav.Bears
		}
		return 0
	}
	f, presence := &w.Fixtures[fixture], w.Presence(fixture)
	if door, ok := w.Get(f.Entity).(Gate); ok && presence&nav.Blocks != 0 && f.Stop == 0 {
		if inPerson, _ := door.Admits(w); inPerson {
			return nav.Delays
		}
	}
	return presence
}

// Fixtures returns how many the mesh has.
func (ways *Ways) Fixtures() int {
	return len(ways.world.Fixtures) + len(ways.props) + len(ways.carriers)
}
