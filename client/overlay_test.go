package client

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/renderer/scene"
)

// overlay returns all that lies over a picture of 1280x360 after a script.
func (p *player) overlay(script string) []scene.Quad {
	p.t.Helper()
	p.do(script)
	frame := &scene.Frame{Size: image.Pt(1280, 360)}
	p.session.level().game.LoadLooks(true)
	p.drawWorld(frame)
	p.drawOverlay(frame, true)
	return frame.Quads
}

func reachOf(quads []scene.Quad) (all image.Rectangle) {
	for _, quad := range quads {
		all = all.Union(quad.Area)
	}
	return all
}

func TestSettingsSizeTheHUDAndItsTints(t *testing.T) {
	p := start(t)
	usual := reachOf(p.overlay("crosshair 0; map yard; wait 80"))
	// Each side has a margin of one letter.
	for script, width := range map[string]int{"scr_aspect 2.4": 864, "scr_aspect 2": 720, "scr_aspect 10": 1280} {
		if got := reachOf(p.overlay(script)).Dx(); got != width-2*10 {
			t.Errorf("with %s it is %d wide", script, got)
		}
	}
	if got := reachOf(p.overlay("scr_scale 1.5")).Dy(); got < usual.Dy()*14/10 || got > usual.Dy()*16/10 {
		t.Errorf("a height of %d is scaled to %d", usual.Dy(), got)
	}

	whole := p.overlay("scr_draw2d 0; give item_quad; use item_quad; wait 40")
	half, none := p.overlay("cl_blend 0.5"), p.overlay("cl_blend 0")
	if len(whole) != 1 || len(half) != 1 || half[0].Color[3] != whole[0].Color[3]/2 || len(none) != 0 {
		t.Errorf("the tints are %v, %v and %v", whole, half, none)
	}
}

func TestCommandsShowAndHidePanels(t *testing.T) {
	p := startMatch(t)
	bare := p.overlay("wait 200")
	for _, c := range [][2]string{{"inven", "inven"}, {"score", "score"}, {"+scores", "-scores"}, {"netgraph 1", "netgraph 0"}} {
		shown, hidden := p.overlay(c[0]), p.overlay(c[1])
		if !slices.ContainsFunc(shown, func(q scene.Quad) bool { return q.Area.Dx() > 150 && q.Area.Dy() > 60 }) || !slices.Equal(hidden, bare) {
			t.Errorf("%s shows no panel, or %s leaves it", c[0], c[1])
		}
	}
	if p.do("score; inven; map yard"); p.hud.scores || p.hud.inventory {
		t.Error("a panel is open in the next game")
	}
}

func TestAModsIconsShowFromTheNextMapOn(t *testing.T) {
	icon := func(c color.Color) assettest.Files {
		return assettest.Files{"pics/icons/weapon_blaster.png": filledPNG(t, c), "maps/a.bsp": nil}
	}
	green, red := color.NRGBA{G: 255, A: 255}, color.NRGBA{R: 255, A: 255}
	p := start(t)
	shown := func(script string, want color.NRGBA) scene.Texture {
		quads := p.overlay(script + "; map yard; wait 2")
		at := slices.IndexFunc(quads, func(q scene.Quad) bool { return q.Texture != nil && q.Texture.NRGBAAt(1, 1) == want })
		if at < 0 {
			t.Fatalf("after %q there is no icon of %v", script, want)
		}
		return quads[at].Texture
	}
	if shown("mount "+icon(green).Folder(t), green) != shown("", green) {
		t.Error("each level gives the renderer a new texture")
	}
	shown("mount "+icon(red).Folder(t), red)
}
