package player

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// The classes of starts.
const (
	SingleStart = "info_player_start"
	MatchStart  = "info_player_deathmatch"
	CoopStart   = "info_player_coop"
	RedStart    = "info_player_team1"
	BlueStart   = "info_player_team2"
)

const intermissionPoint = "info_player_intermission"

func init() {
	for _, class := range [][2]string{
		{SingleStart, "Where a player starts, facing along angle: the one named after the $ of the level change, or else the first without a name."},
		{MatchStart, "One of a deathmatch's starts, on a pad. In other modes it is absent, but serves a map that has no other start."},
		{CoopStart, "Where the second and later players of a cooperative game start. In other modes it is absent."},
		{RedStart, "One of the red team's starts in capture the flag. In other modes it serves a map that has no other start."},
		{BlueStart, "One of the blue team's starts in capture the flag. In other modes it serves a map that has no other start."},
	} {
		game.Register(game.Class{Names: class[:1], Help: class[1], Box: StartBox(), New: func() game.Actor { return new(start) }})
	}
	game.Register(game.Class{
		Names: []string{intermissionPoint},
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
	if s.Classname == MatchStart {
		MakePad(w, &s.Entity, 1)
	}
	return nil
}

func isAbsent(class string, mode sharedgame.Mode) bool {
	return class == MatchStart && !mode.IsDeathmatch() || class == CoopStart && mode != sharedgame.ModeCoop
}

// place is where a player may start.
type place struct {
	class, name string
	origin      mgl32.Vec3
	yaw         float32
}

// startsOf returns all of a level's starts, those of other modes too.
func startsOf(w *game.World) (places []place) {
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
	return places
}

// rankStarts returns a player's starts in tiers, the best first in each. The first tier is its own kind at the way
// by which it has come in, or the nearest to that which the map has. A tier is left only when there is no room around it.
func (p *Player) rankStarts(w *game.World) (tiers [][]place) {
	places, starts := startsOf(w), w.Mode().Starts(w, p)
	wanted := w.Rules.SpawnPoint
	isWanted := func(at place) bool {
		return starts.Scattered && at.class != SingleStart || strings.EqualFold(at.name, wanted)
	}
	if wanted != "" && !slices.ContainsFunc(places, isWanted) {
		w.WarnOfLevel("start "+wanted, "no player start is named %q", wanted)
		wanted = ""
	}
	kinds := len(starts.Classes) + 1
	rank := func(at place) int {
		kind := (slices.Index(starts.Classes, at.class) + kinds) % kinds // one that is not listed comes last
		switch {
		case isWanted(at):
			return 2 * kind
		case wanted == "":
			return 2*kind + 1
		}
		return 2 * (kind + kinds) // it is at another way into the level
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(rank(a), rank(b)) })
	for len(places) > 0 {
		size := 1
		for size < len(places) && rank(places[size]) == rank(places[0]) {
			size++
		}
		if starts.Scattered {
			p.scatter(w, places[:size])
		}
		tiers, places = append(tiers, places[:size]), places[size:]
	}
	return tiers
}

// scatter puts first, in any order, the half of some places that is furthest from the living enemies.
func (p *Player) scatter(w *game.World, places []place) {
	safety := func(at place) float32 {
		nearest := float32(math.MaxFloat32)
		for other := range All(w) {
			if other.Status == game.Alive && p.Fights(w, other) {
				nearest = min(nearest, other.State.Origin.Sub(at.origin).LenSqr())
			}
		}
		return nearest
	}
	chance := rand.New(&w.Random)
	chance.Shuffle(len(places), reflect.Swapper(places))
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(safety(b), safety(a)) })
	chance.Shuffle((len(places)+1)/2, reflect.Swapper(places))
}
