package hud

import (
	"image"
	"log"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/sharedgame/item"
)

func TestTheBuiltInGameHasAnIconOfEachItem(t *testing.T) {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked; run make test")
	}
	h := New(assettest.Files{}.Library(t, "../../../assets/base/baked"), log.New(t.Output(), "", 0))
	for which, spec := range item.All() {
		if icon := h.icons.source(which); icon == nil || icon.Opaque() || icon.Rect.Dx() < 16 || icon.Rect.Dy() < 16 {
			t.Errorf("%s has no icon on a clear ground", spec.Class)
		}
	}
}

func TestABrokenIconWarnsOnceAndHasAStandIn(t *testing.T) {
	var warnings strings.Builder
	h := New(assettest.Files{"pics/icons/weapon_pistol.png": []byte("\x89PNG\r\n\x1a\nrubbish")}.Library(t), log.New(&warnings, "", 0))
	h.drawn(image.Pt(320, 180), atRest(), usual)
	texts := h.texts(h.drawn(image.Pt(640, 360), atRest(), usual))
	if !slices.Contains(texts, "P") || strings.Count(warnings.String(), "\n") != 1 || !strings.Contains(warnings.String(), "weapon_pistol.png") {
		t.Errorf("it writes %q and warns %q", texts, &warnings)
	}
}
