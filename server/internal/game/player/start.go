package player

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	singleStart = "info_player_start"
	matchStart  = "info_player_deathmatch"
	coopStart   = "info_player_coop"
)

func init() {
	for _, class := range [][2]string{
		{singleStart, "Where a player starts, facing along angle: the one named after the $ of the level change, or else the first without a name."},
		{matchStart, "One of a deathmatch's starts, on a pad. In other modes it is absent, but serves a map that has no other start."},
		{coopStart, "Where the second and later players of a cooperative game start. In other modes it is absent."},
	} {
		game.Register(game.Class{Names: class[:1], Help: class[1], Box: StartBox(), New: func() game.Actor { return new(start) }})
	}
	game.Register(game.Class{
		Names: []string{"info_player_intermission"},
		Help:  "The camera for a match's scoreboard, along its angles. A player who sets it off is put there.",
		New:   func() game.Actor { return new(intermission) },
	})
}

type intermission struct{ game.Entity }

func (i *intermission) Use(w *game.World, use game.Use) {
	if who := w.Entity(use.Activator); who.IsPlayer() {
		w.Teleport(who, i.Pose())
	}
}

type start struct{ game.Entity }

func (s *start) Spawn(w *game.World) error {
	if isAbsent(s.Classname, w.Rules.Mode) {
		return game.ErrAbsent
	}
	if s.Classname == matchStart {
		MakePad(w, &s.Entity, 1)
	}
	return nil
}

func isAbsent(class string, mode sharedgame.Mode) bool {
	return class == matchStart && !mode.IsDeathmatch() || class == coopStart && mode != sharedgame.ModeCoop
}

// place is where a player may start.
type place struct {
	class, name string
	origin      mgl32.Vec3
	yaw         float32
}

// placesFor returns the starts of a player, the best first.
func placesFor(w *game.World, self *game.Entity) (places []place) {
	for actor := range w.All() {
		if s, ok := actor.(*start); ok {
			places = append(places, place{s.Classname, s.Targetname, s.State.Origin, s.State.Angles[sharedgame.Yaw]})
		}
	}
	for _, keys := range w.Level.Map.Entities {
		if class := keys.Get("classname"); isAbsent(class, w.Rules.Mode) {
			origin, _ := keys.Vector("origin", mgl32.Vec3{}) // a bad value was reported as it spawned
			yaw, _ := keys.Float("angle", 0)
			places = append(places, place{class, keys.Get("targetname"), origin, yaw})
		}
	}
	classes := []string{singleStart, matchStart, coopStart}
	if w.Rules.Mode.IsDeathmatch() {
		classes = []string{matchStart, singleStart, coopStart}
		rand.New(&w.Random).Shuffle(len(places), reflect.Swapper(places))
	} else if w.Rules.Mode == sharedgame.ModeCoop && self.State.Number > 1 {
		classes = []string{coopStart, singleStart, matchStart}
	}
	wanted := w.Rules.SpawnPoint
	isWanted := func(p place) bool {
		return p.class == matchStart && w.Rules.Mode.IsDeathmatch() || strings.EqualFold(p.name, wanted)
	}
	if wanted != "" && !slices.ContainsFunc(places, isWanted) {
		w.WarnOfLevel("start "+wanted, "no player start is named %q", wanted)
		wanted = ""
	}
	rank := func(p place) int {
		rank := slices.Index(classes, p.class)
		switch {
		case isWanted(p):
			return 2 * rank
		case wanted == "":
			return 2*rank + 1
		}
		return 2 * (rank + len(classes)) // it is at another way into the level
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(rank(a), rank(b)) })
	return places
}

// findStart returns where a hull stands at the best start that has room for it once what is there has been killed.
// Another player is killed only if no start is left.
func findStart(w *game.World, self *game.Entity, hull sharedgame.Box) (origin mgl32.Vec3, yaw float32) {
	places := placesFor(w, self)
	for _, spared := range []bsp.Contents{bsp.ContentsPlayer, 0} {
		for _, p := range places {
			for _, mask := range []bsp.Contents{bsp.ContentsMonster, 0} {
				if origin, ok := standAt(w, self, p.origin, hull, sharedgame.MaskDeadSolid|spared|mask); ok {
					return origin, p.yaw
				}
			}
		}
	}
	w.Warnf("no player start is free, so the player begins in the first open space")
	for _, leaf := range w.Level.Map.Leafs {
		centre := leaf.Mins.Add(leaf.Maxs).Mul(0.5)
		if leaf.Cluster == bsp.None || leaf.Contents&sharedgame.MaskPlayerSolid != 0 || !sharedgame.InWorld(centre) {
			continue
		}
		if origin, ok := standAt(w, self, centre, hull, sharedgame.MaskPlayerSolid); ok {
			return origin, 0
		}
	}
	return mgl32.Vec3{}, 0
}

// standAt lowers a hull onto the floor near a point. Mappers place starts a little into
// the floor or above it, against walls, and for either dialect's hull.
func standAt(w *game.World, self *game.Entity, point mgl32.Vec3, hull sharedgame.Box, mask bsp.Contents) (mgl32.Vec3, bool) {
	const maxDrop = 64
	for _, lift := range []float32{1, 8, 16, 40} {
		for _, aside := range []mgl32.Vec2{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			from, to := point.Add(aside.Vec3(lift)), point.Add(aside.Vec3(-maxDrop))
			switch hit := w.Trace(from, to, hull, mask, self); {
			case hit.StartSolid:
			case hit.Fraction < 1:
				return hit.End, true
			default:
				return from, true
			}
		}
	}
	return point, false
}
