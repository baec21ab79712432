package player

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"glint/assets"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/skeleton"
	"glint/sharedgame/weapon"
)

const (
	defaultFigure = "models/players/ranger/tris.iqm"
	// figureHeight is that for which a skeletal figure is made. It is scaled to the dialect's hull.
	figureHeight = 72
)

// uniforms are the skins that the sides wear, whatever their players ask for.
var uniforms = sharedgame.BySide[string]{"ranger/red", "ranger/blue"}

// Outfit is how a player looks to others.
type Outfit struct {
	// Skin is the figure that its client asks for, as "model" or "model/skin". "" is the built-in one.
	Skin string

	Dressed bool            // the model is that of Worn
	Worn    string          // its Skin or its uniform, as of the last tick
	Shown   sharedgame.Item // the weapon whose model is attached
}

// ModelOf returns the model that a skin stands for.
func ModelOf(w *game.World, skin string) (string, error) {
	const longest = 64
	folder, picture, _ := strings.Cut(strings.ToLower(skin), "/")
	switch {
	case skin == "":
		return defaultFigure, nil
	case len(skin) > longest || folder == "" || strings.ContainsAny(folder+picture, `/\.:`):
		return "", fmt.Errorf("%.64q is not MODEL or MODEL/SKIN, in up to %d letters", skin, longest)
	}
	for _, name := range []string{"models/players/" + folder + "/tris.iqm", "players/" + folder + "/tris.iqm", "players/" + folder + "/tris.md2"} {
		// Only what is there is looked up and named, since a client can make up names without end.
		files := w.FilesIn(path.Dir(name))
		if !slices.Contains(files, path.Base(name)) || !w.HasModel(name) {
			continue
		}
		if !slices.ContainsFunc(files, func(file string) bool { return strings.HasPrefix(file, picture+".") }) {
			picture = ""
		}
		return assets.Wearing(name, picture), nil
	}
	return "", fmt.Errorf("players/%s has no tris.iqm or tris.md2 that can be read", folder)
}

// dress gives the player its figure, and puts the weapon in the hand that others see.
func (p *Player) dress(w *game.World) {
	skin := p.Skin
	if p.Side.IsSide() {
		skin = *uniforms.Of(p.Side)
	}
	changed := !p.Dressed || p.Worn != skin
	if p.Status == game.Gibbed {
		p.State.Model, p.State.Attached[0], p.Dressed = 0, 0, false
		return
	}
	if changed {
		name, err := ModelOf(w, skin)
		if err != nil {
			name = defaultFigure
		}
		if p.State.Model = 0; w.HasModel(name) {
			p.State.Model, _ = w.ModelIndex(name) // a level without room for it does without
		}
		p.Dressed, p.Worn = true, skin
		w.Bone(p, skeleton.Torso) // warns of a figure without one
		hull := pmove.Hull(&sharedgame.MoveState{Dialect: w.Dialect})
		p.State.Scale = (hull.Maxs[2] - hull.Mins[2]) / figureHeight
		w.Link(p)
	}
	if changed || p.Shown != p.Arms.Held {
		p.Shown = p.Arms.Held
		p.State.Attached[0], _ = w.ModelIndex(p.heldModel(w)) // without a model the hand is empty
	}
}

// heldModel is, for a Quake II player, one that lies beside its own.
func (p *Player) heldModel(w *game.World) string {
	spec := weapon.Of(p.Shown)
	switch {
	case !weapon.Is(p.Shown) || spec.Bodily:
		return ""
	case p.State.Model == 0 || w.Figure(p).Skeletal():
		return spec.Model().BuiltIn
	}
	for _, file := range []string{spec.Classic.Held, "weapon"} {
		if name := path.Dir(w.ModelName(p.State.Model)) + "/" + file + ".md2"; file != "" && w.HasModel(name) {
			return name
		}
	}
	return ""
}
