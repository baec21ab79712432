package triggers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

const usualWait = 200 * sharedgame.Millisecond

func init() {
	const facing = " With angle, the toucher must face within 90 degrees of that; 360 is +X."
	game.Register(game.Class{
		Names: []string{"trigger_multiple"}, Brushes: true,
		Help:  "Fires when a player touches it or it is used, and then rests." + facing,
		New:   func() game.Actor { return &Multiple{Volume: Volume{Entity: game.Entity{Wait: usualWait}}} },
		Notes: map[string]string{"wait": "seconds that it rests; -1 removes it"},
	})
	game.Register(game.Class{
		Names: []string{"trigger_once"}, Brushes: true,
		Help: "Fires when a player touches it or it is used, and is removed. In q2 its flag 1 means what 4 does." + facing,
		New:  func() game.Actor { return new(once) },
	})
}

// Multiple is a trigger_multiple.
type Multiple struct {
	Volume
	Sounds     int  `key:"sounds" help:"with its message: 1 a secret, 2 a beep, 3 a large switch"`
	Monsters   bool `flag:"1" help:"monsters set it off too"`
	NotPlayers bool `flag:"2" help:"players do not set it off"`
	Inactive   bool `flag:"4" help:"does nothing until it is used"`

	Facing mgl32.Vec3 // zero for any way
	Ready  sharedgame.Time
}

// Spawn sets it up.
func (m *Multiple) Spawn(w *game.World) error {
	if m.State.Angles != (mgl32.Vec3{}) {
		m.Facing = m.TakeDirection()
	}
	return m.setUp(w, !m.Inactive)
}

// Touch fires it for the living who count.
func (m *Multiple) Touch(w *game.World, touch game.Touch) {
	who := touch.Other
	counts := who.IsPlayer() && !m.NotPlayers || who.IsMonster() && m.Monsters
	if counts && who.Status == game.Alive && sharedgame.Rotation(who.State.Angles).Col(0).Dot(m.Facing) >= 0 {
		m.fire(w, who.Handle())
	}
}

// Use fires it, or wakes one that is inactive.
func (m *Multiple) Use(w *game.World, use game.Use) {
	if m.isOn() {
		m.fire(w, use.Activator)
	} else {
		m.turn(w, true)
	}
}

func (m *Multiple) fire(w *game.World, activator game.Handle) {
	if w.Time() < m.Ready {
		return
	}
	if m.Ready = w.Time() + m.Wait; m.Wait < 0 {
		w.Retire(m)
	}
	firing := m.Firing(game.Toggle(activator))
	if sounds := [...]string{1: "misc/secret.wav", "misc/talk.wav", "misc/trigger1.wav"}; m.Sounds > 0 && m.Sounds < len(sounds) {
		firing.Sound = sounds[m.Sounds]
	}
	w.Fire(m, firing, m.Delay)
}

type once struct{ Multiple }

func (o *once) Spawn(w *game.World) error {
	if o.Wait = -sharedgame.Second; o.Monsters && w.Dialect == sharedgame.DialectQ2 {
		o.Monsters, o.Inactive = false, true
	}
	return o.Multiple.Spawn(w)
}
