package assets_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/sprite"
)

const spjFile = `{
	"version": 2,
	"frameCount": 2,
	"frames": [
		{"name": "sprites/a.png", "width": 32, "height": 16, "origin_x": 8, "origin_y": -4},
		{"name": "sprites/b.png", "width": 2, "height": 3, "origin_x": 0, "origin_y": 1}
	]
}`

func sp2File() []byte {
	name := func(s string) []byte { return append([]byte(s), make([]byte, 64-len(s))...) }
	return slices.Concat([]byte("IDS2"), words(2, 2, 32, 16, 8, -4), name("sprites/a.png"), words(2, 3, 0, 1), name("sprites/b.png"))
}

func TestBothFormatsOfSpritesGiveTheSameFrames(t *testing.T) {
	files := assettest.Files{
		"a.sp2": sp2File(), "trailing.sp2": append(sp2File(), 1, 2, 3), "binary.spj": sp2File(), "a.spj": []byte(spjFile),
		"windows.spj": []byte("\xEF\xBB\xBF" + strings.ReplaceAll(spjFile, "\n", "\r\n")), "uncounted.spj": []byte(strings.Replace(spjFile, `"frameCount": 2,`, "", 1)),
		"points.spj": []byte(strings.ReplaceAll(spjFile, "2,", "2.0,")),
	}
	library := files.Library(t)
	want := []sprite.Frame{{Picture: "sprites/a.png", Width: 32, Height: 16, OriginX: 8, OriginY: -4}, {Picture: "sprites/b.png", Width: 2, Height: 3, OriginY: 1}}
	for name := range files {
		if got, err := library.Sprite(strings.ToUpper(name)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v and error %v", name, got, err)
		}
	}
	if _, err := library.Sprite("absent.sp2"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing sprite gives the error %v", err)
	}
}

func TestABrokenSpriteIsRefusedWithItsCause(t *testing.T) {
	json := func(old, replacement string) []byte { return []byte(strings.Replace(spjFile, old, replacement, 1)) }
	for want, data := range map[string][]byte{
		"version 3 is not supported":      patched(sp2File(), 4, words(3)),
		"it has 0 frames":                 patched(sp2File(), 8, words(0)),
		"it has 4294967295 frames":        patched(sp2File(), 8, words(-1)),
		"frames: 240 bytes":               patched(sp2File(), 8, words(3)),
		"frame 0: its size is -1x16":      patched(sp2File(), 12, words(-1)),
		"frame 1: it names no picture":    json("sprites/b.png", ""),
		"frame 0: its origin (99999, -4)": json("8", "99999"),
		"frameCount is 5, but it lists 2": json(`Count": 2`, `Count": 5`),
		"line 5: ":                        json("32", `"wide"`),
		"line 6: ":                        json("},", "}"),
	} {
		_, err := assettest.Files{"s.spj": data}.Library(t).Sprite("s.spj")
		if err == nil || !strings.HasPrefix(err.Error(), "s.spj: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func FuzzSprites(f *testing.F) {
	f.Add(sp2File())
	f.Add([]byte(spjFile))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, decode := range []func([]byte) ([]sprite.Frame, error){sprite.DecodeSP2, sprite.DecodeSPJ} {
			frames, err := decode(data)
			unfit := func(f sprite.Frame) bool {
				return !(f.Width > 0 && f.Height > 0 && f.Width+f.Height+f.OriginX*f.OriginX+f.OriginY*f.OriginY < 1e9)
			}
			if err == nil && (len(frames) == 0 || slices.ContainsFunc(frames, unfit)) {
				t.Errorf("it accepts %v", frames)
			}
		}
	})
}
