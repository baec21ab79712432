package props

import (
	"errors"
	"fmt"
	"math"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"target_lightramp"}, Needs: []string{"target", "message"},
		Help:  "Fades lights when used.",
		New:   func() game.Actor { return &lightRamp{Length: sharedgame.Second} },
		Notes: map[string]string{"target": "the lights", "message": "two letters from a (dark) over m to z: where the fade starts, and where it ends"},
	})
}

const alphabet sharedgame.LightPattern = "abcdefghijklmnopqrstuvwxyz"

type lightRamp struct {
	game.Entity
	Length   sharedgame.Time `key:"speed" help:"seconds that the fade takes"`
	Reverses bool            `flag:"1" help:"each fade goes back the way that the last came"`

	From, To int // in the alphabet
	Started  sharedgame.Time
}

func (r *lightRamp) Spawn(*game.World) error {
	letters, err := sharedgame.ParseLightPattern(r.Message)
	if err != nil || len(letters) != 2 {
		return fmt.Errorf("its message %q is not two letters from a to z", r.Message)
	}
	r.From, r.To = int(letters[0]-'a'), int(letters[1]-'a')
	return nil
}

func (r *lightRamp) Check(w *game.World) error {
	if min(r.From, r.To) < 0 || max(r.From, r.To) >= len(alphabet) || r.Started < 0 || r.Started > w.Time() {
		return errors.New("its fade has left the alphabet, or has yet to begin")
	}
	return nil
}

func (r *lightRamp) PostSpawn(w *game.World) {
	for target := range w.Named(r.Target) {
		if _, ok := target.(lamp); ok {
			return
		}
	}
	w.WarnOnce(r, r.Target, "no light is named %q, its target", r.Target)
}

type lamp interface {
	show(w *game.World, pattern sharedgame.LightPattern)
}

func (r *lightRamp) Use(w *game.World, _ game.Use) {
	if !isAlwaysOn(w) {
		r.Started = w.Time()
		r.Think(w)
	}
}

func (r *lightRamp) Think(w *game.World) {
	share := min(float64(w.Time()-r.Started)/float64(max(r.Length, 1)), 1)
	letter := r.From + int(math.Round(share*float64(r.To-r.From)))
	for target := range w.Named(r.Target) {
		if l, ok := target.(lamp); ok {
			l.show(w, alphabet[letter:letter+1])
		}
	}
	if share < 1 {
		w.ThinkIn(r, 0)
	} else if r.Reverses {
		r.From, r.To = r.To, r.From
	}
}
