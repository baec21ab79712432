package modes

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

func init() {
	for _, side := range sharedgame.Sides() {
		game.Register(game.Class{
			Names: []string{liveryOf(side).class}, Box: flagBox(),
			Help: fmt.Sprintf("The %v team's flag, at its base. Only capture the flag has it.", side),
			New:  func() game.Actor { return &flagStand{Side: side} },
		})
	}
	game.Register(game.Class{
		Names: []string{"dropped_flag"}, Internal: true,
		Help: "A flag that its carrier has lost.",
		New:  func() game.Actor { return new(fallenFlag) },
	})
	game.Register(game.Class{
		Names: []string{"misc_ctf_banner", "misc_ctf_small_banner"},
		Help:  "A large or a small banner in a team's colour.",
		New:   func() game.Actor { return new(banner) },
	})
	game.Register(game.Class{
		Names: []string{"item_tech1", "item_tech2", "item_tech3", "item_tech4", "weapon_grapple"},
		Help:  "One of Quake II CTF's techs, or its grapple. The game has neither, and leaves them out with a warning.",
		New:   func() game.Actor { return new(foreignItem) },
	})
}

// livery is how a side's flag is named and shown.
type livery struct {
	class, flag string
	glow        sharedgame.EntityEffects
}

func liveryOf(side sharedgame.Team) livery {
	if side == sharedgame.TeamRed {
		return livery{"item_flag_team1", "models/items/item_flag_team1/tris.iqm", sharedgame.EffectsFlag1}
	}
	return livery{"item_flag_team2", "models/items/item_flag_team2/tris.iqm", sharedgame.EffectsFlag2}
}

// flagBox is no wider or taller than the smallest player, so that it fits wherever that has been.
func flagBox() sharedgame.Box {
	return sharedgame.Box{Mins: mgl32.Vec3{-15, -15, -16}, Maxs: mgl32.Vec3{15, 15, 8}}
}

// wave gives an entity a model that plays its idle clip, out of step with others.
func wave(w *game.World, e *game.Entity, model string) error {
	const clip = "idle"
	_, err := w.SetModel(e, model)
	if err == nil && w.Figure(e).Has(clip) {
		w.Animate(e, clip, skeleton.How{})
		e.State.Layers[0].Start -= sharedgame.Time(w.Random.IntN(2000))
	}
	return err
}

func hoist(w *game.World, e *game.Entity, side sharedgame.Team) error {
	s := &e.State
	s.Type, s.Solid, s.Box, s.Effects = sharedgame.EntityItem, sharedgame.SolidTrigger, flagBox(), liveryOf(side).glow
	return wave(w, e, liveryOf(side).flag)
}

func checkSide(side sharedgame.Team) error {
	if !side.IsSide() {
		return errors.New("it is of neither side")
	}
	return nil
}

// livingPlayer returns who has touched, or nil.
func livingPlayer(w *game.World, touch game.Touch) *player.Player {
	if p, ok := w.Get(touch.Other.Handle()).(*player.Player); ok && p.Status == game.Alive {
		return p
	}
	return nil
}

// flagStand stays at the base, and is seen while the flag is there.
type flagStand struct {
	game.Entity
	Side sharedgame.Team
}

func (s *flagStand) Check(*game.World) error { return checkSide(s.Side) }

func (s *flagStand) Spawn(w *game.World) error {
	f := flagOf(w, s.Side)
	switch {
	case w.Rules.Mode != sharedgame.ModeCTF:
		return game.ErrAbsent
	case w.Get(f.Stand) != nil:
		return fmt.Errorf("the %v team has a flag already", s.Side)
	}
	f.Stand = s.Handle()
	return hoist(w, &s.Entity, s.Side)
}

// PostSpawn sets it down, now that the doors and lifts are there. It reaches up as far as its cloth, for those who jump.
func (s *flagStand) PostSpawn(w *game.World) {
	const lift, reach, height = 16, 128, 48
	from := s.State.Origin
	if hit := w.Trace(from.Add(mgl32.Vec3{0, 0, lift}), from.Sub(mgl32.Vec3{0, 0, reach}), s.State.Box, sharedgame.MaskSolid, &s.Entity); !hit.StartSolid && hit.Fraction < 1 {
		s.State.Origin = hit.End
	}
	s.State.Box.Maxs[2] = height
	w.Link(s)
	f := flagOf(w, s.Side)
	f.Base = s.State.Origin
	f.goHome()
}

func (s *flagStand) Touch(w *game.World, touch game.Touch) {
	if p, f := livingPlayer(w, touch), flagOf(w, s.Side); p != nil && f.State == sharedgame.FlagHome {
		f.touch(p)
	}
}

type fallenFlag struct {
	game.Entity
	Side    sharedgame.Team
	Dropper game.Handle
}

func (d *fallenFlag) Check(*game.World) error { return checkSide(d.Side) }

func (d *fallenFlag) Spawn(w *game.World) error {
	d.MoveType, d.ClipMask = game.MoveToss, sharedgame.MaskDeadSolid // it lands where players walk
	return hoist(w, &d.Entity, d.Side)
}

func (d *fallenFlag) Touch(w *game.World, touch game.Touch) {
	const dropperWait = 2 * sharedgame.Second
	switch p := livingPlayer(w, touch); {
	case touch.Sky && touch.Normal[2] > 0: // the bottom of a pit
		w.Remove(d)
	case p != nil && (p.Handle() != d.Dropper || w.Time() >= d.Timestamp+dropperWait):
		flagOf(w, d.Side).touch(p)
	}
}

type banner struct {
	game.Entity
	Blue bool `flag:"1" help:"is blue, not red"`
}

func (b *banner) Spawn(w *game.World) error {
	side := sharedgame.TeamRed
	if b.Blue {
		side = sharedgame.TeamBlue
	}
	return wave(w, &b.Entity, fmt.Sprintf("models/decor/%s_%v/tris.iqm", strings.TrimPrefix(b.Classname, "misc_"), side))
}

type foreignItem struct{ game.Entity }

func (f *foreignItem) Spawn(w *game.World) error {
	w.WarnOfLevel(f.Classname, "%s is left out: this game has no techs and no grapple", f.Classname)
	return game.ErrAbsent
}
