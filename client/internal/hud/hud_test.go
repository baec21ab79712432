package hud

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

var usual = Options{Scale: 1, Aspect: 2.4, Tint: 1, Crosshair: true, Texts: true, UseKey: "e", ItemKey: "f"}

// newHUD has a blank icon for every item, and the spare font.
func newHUD(t testing.TB) *HUD {
	var icon bytes.Buffer
	if err := png.Encode(&icon, image.NewNRGBA(image.Rect(0, 0, 8, 4))); err != nil {
		t.Fatal(err)
	}
	files := assettest.Files{}
	for which := range item.All() {
		files[iconFile(which)+".png"] = icon.Bytes()
	}
	return New(files.Library(t), log.New(io.Discard, "", 0))
}

func newFrame(size image.Point) *scene.Frame {
	return &scene.Frame{Size: size, Camera: scene.Camera{Axes: mgl32.Ident3(), FOV: 90}}
}

func (h *HUD) drawn(size image.Point, s *cgame.Status, options Options) *scene.Frame {
	frame := newFrame(size)
	h.Draw(frame, s, &options, time.Second)
	return frame
}

// texts returns what a frame has written, without spaces, in the order of writing.
func (h *HUD) texts(frame *scene.Frame) (texts []string) {
	runes := map[scene.Texture]rune{}
	glyphs := map[scene.Texture]*glyph{}
	for _, l := range []*letters{h.small, h.medium, h.huge} {
		for r, g := range l.glyphs {
			runes[g.ink.texture], glyphs[g.ink.texture] = r, g
		}
	}
	next := image.Pt(-99, -99)
	for _, quad := range frame.Quads {
		if g := glyphs[quad.Texture]; g != nil && quad.Texture != nil {
			origin := quad.Area.Min.Sub(g.ink.corner)
			if step := origin.Sub(next); step.Y != 0 || step.X < 0 || step.X > int(h.em)*3/4 {
				texts = append(texts, "")
			}
			texts[len(texts)-1] += string(runes[quad.Texture])
			next = origin.Add(image.Pt(g.advance, 0))
		}
	}
	return texts
}

func atRest() *cgame.Status {
	s := &cgame.Status{Health: 73, MaxHealth: 100, Air: 1, Arms: sharedgame.Arms{Held: sharedgame.ItemPistol, Loaded: 9}}
	s.Stock[sharedgame.ItemFists], s.Stock[sharedgame.ItemPistol], s.Stock[sharedgame.ItemPistolRounds] = 1, 1, 78
	return s
}

func shown(words string) cgame.Text { return cgame.Text{Words: words, Opacity: 1} }

// crowded has all that can be shown at once.
func crowded(words string) *cgame.Status {
	s := atRest()
	s.Health, s.Armor, s.ArmorKind, s.Shield, s.Selected = 9999, 200, sharedgame.ItemBodyArmor, sharedgame.ItemPowerShield, sharedgame.ItemBreather
	s.Air, s.Fuse, s.Changing, s.Hit, s.Kill, s.Pain, s.Arms.Quiet, s.Spread = 0.5, 0.5, 1, 1, 1, 1, 30, mgl32.Vec2{0.2, 0.06}
	s.Hint, s.Goal, s.Centre, s.Objective = "Pick up: Grenade launcher", words, shown(words), shown(words)
	for which := range item.All() {
		s.Stock[which] = 200
	}
	for i := range s.Prints {
		s.Prints[i].Text, s.Deaths[i].Text, s.Powers[i] = shown(words), shown(words), time.Minute
		s.Wounds[i] = cgame.Wound{From: mgl32.Vec3{cos(float32(i)), sin(float32(i)), 0}, Opacity: 1}
		s.Pickups[i] = cgame.Pickup{Item: sharedgame.ItemGrenades + sharedgame.Item(i), Amount: 250, Opacity: 1}
	}
	return s
}

func TestEachPartOfAStatusIsWritten(t *testing.T) {
	h := newHUD(t)
	for want, change := range map[string]func(*cgame.Status, *Options){
		"73 /78 9":              func(*cgame.Status, *Options) {},
		"":                      func(_ *cgame.Status, o *Options) { o.Texts = false },
		"73 41 /78 9":           func(s *cgame.Status, _ *Options) { s.Armor = 41 },
		"73 13 /78 9":           func(s *cgame.Status, _ *Options) { s.Powers[0] = 12100 * time.Millisecond },
		"73":                    func(s *cgame.Status, _ *Options) { s.Arms.Held = sharedgame.ItemFists },
		"73 0":                  func(s *cgame.Status, _ *Options) { s.Arms.Held = sharedgame.ItemRailgun },
		"73 /78 9 E Open":       func(s *cgame.Status, _ *Options) { s.Hint = "Open" },
		"73 /78 9 AIR":          func(s *cgame.Status, _ *Options) { s.Air = 0.5 },
		"73 /78 9 Über 100%d?":  func(s *cgame.Status, _ *Options) { s.Centre = shown("Über\n\n100%d字") },
		"OBJECTIVE Go 73 /78 9": func(s *cgame.Status, _ *Options) { s.Objective = shown("Go") },
		"73 Shells+20 /78 9": func(s *cgame.Status, _ *Options) {
			s.Pickups[4] = cgame.Pickup{Item: sharedgame.ItemShells, Amount: 20, Opacity: 1}
		},
		"73 /78 9 1 Pistol 1 87":             func(s *cgame.Status, _ *Options) { s.Changing = 1 },
		"YOU DIED adrowned.":                 func(s *cgame.Status, _ *Options) { s.Fallen, s.Deaths[3].Text = 1, shown("a drowned.") },
		"73 /78 9 +usetargetisnotbound Open": func(s *cgame.Status, o *Options) { s.Hint, o.UseKey = "Open", "" },
		"73 /78 9 WEAPONS 1 Fists 1 Pistol AMMUNITION /120 78 Pistolrounds EQUIPMENT KEYS Redkey OBJECTIVE Go": func(s *cgame.Status, o *Options) {
			s.Stock[sharedgame.ItemRedKey], s.Goal, o.Inventory = 1, "Go", true
		},
	} {
		s, options := atRest(), usual
		change(s, &options)
		if got := strings.Join(h.texts(h.drawn(image.Pt(1280, 720), s, options)), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// middleOf returns where a quad's middle comes to lie, from that of the picture.
func middleOf(frame *scene.Frame, quad *scene.Quad) mgl32.Vec2 {
	twice := quad.Area.Min.Add(quad.Area.Max).Sub(frame.Size)
	return mgl32.Rotate2D(quad.Turn).Mul2x1(mgl32.Vec2{float32(twice.X) / 2, float32(twice.Y) / 2})
}

func TestAllStaysInAPictureOfAnyShape(t *testing.T) {
	h, s := newHUD(t), crowded(strings.Repeat("word ", 200)+strings.Repeat("x", 1000))
	for _, size := range []image.Point{{320, 180}, {320, 240}, {400, 800}, {600, 600}, {2560, 720}, {3840, 2160}} {
		for _, scale := range []float32{0.5, 1, 3} {
			for _, state := range []string{"playing", "inventory", "wheel", "dead"} {
				if size.Y > 1000 && scale != 1 {
					continue
				}
				options := usual
				options.Scale, options.Inventory, h.Wheel.held, s.Fallen = scale, state == "inventory", state == "wheel", 0
				if s.MayRespawn = state == "dead"; s.MayRespawn {
					s.Fallen = 1
				}
				frame := h.drawn(size, s, options)
				outside := slices.IndexFunc(frame.Quads, func(q scene.Quad) bool { return !q.Area.In(image.Rectangle{Max: size}) })
				if outside >= 0 || len(frame.Quads) < 40 {
					t.Errorf("%s at %v and scale %v: quad %d of %d is outside", state, size, scale, outside, len(frame.Quads))
				}
			}
		}
	}
	for _, size := range []image.Point{{1, 1}, {64, 36}, {5, 900}} {
		for _, h.Wheel.held = range []bool{false, true} {
			if len(h.drawn(size, crowded("word"), usual).Quads) == 0 {
				t.Errorf("nothing is drawn at %v", size)
			}
		}
	}
}

func TestAWidePictureKeepsTheHUDNearItsMiddle(t *testing.T) {
	options, all := usual, image.Rectangle{}
	options.Aspect = 2
	for _, quad := range newHUD(t).drawn(image.Pt(3000, 500), atRest(), options).Quads {
		all = all.Union(quad.Area)
	}
	if all.Min.X < 1000 || all.Min.X > 1030 || all.Max.X > 2000 || all.Max.X < 1970 {
		t.Errorf("it takes %v", all)
	}
}

func TestAWoundIsMarkedTowardItsSource(t *testing.T) {
	h, s, frame := newHUD(t), atRest(), newFrame(image.Pt(640, 360))
	frame.Camera.Axes = sharedgame.Rotation(mgl32.Vec3{80, 90, 0}) // north, and steeply down
	for from, want := range map[mgl32.Vec3]mgl32.Vec2{{0, 1, 0}: {0, -1}, {1, 0, 0}: {1, 0}, {0, -1, 0}: {0, 1}, {-0.6, 0.8, 0}: {-0.6, -0.8}} {
		s.Wounds[0], frame.Quads = cgame.Wound{From: from, Opacity: 1}, nil
		h.Draw(frame, s, &usual, 0)
		mark := slices.IndexFunc(frame.Quads, func(q scene.Quad) bool { return q.Texture == h.shapes.wound.texture })
		if got := middleOf(frame, &frame.Quads[mark]).Normalize(); got.Sub(want).Len() > 0.02 {
			t.Errorf("a blow from %v is marked toward %v, want %v", from, got, want)
		}
	}
}

func TestTheCrosshairOpensAsFarAsShotsStray(t *testing.T) {
	s, options := atRest(), Options{Scale: 1, Crosshair: true}
	s.Spread = mgl32.Vec2{0.2, 0.1} // at 90 degrees, 100 and 50 of 500 pixels
	frame, nearest := newHUD(t).drawn(image.Pt(1000, 600), s, options), image.Pt(math.MaxInt, math.MaxInt)
	for _, quad := range frame.Quads {
		if from := quad.Area.Min.Sub(image.Pt(500, 300)); quad.Color[0] == 1 && from.X > 0 {
			nearest.X = from.X
		} else if quad.Color[0] == 1 && from.Y > 0 {
			nearest.Y = from.Y
		}
	}
	if nearest != image.Pt(100, 50) {
		t.Errorf("its arms begin at %v", nearest)
	}
}

func TestTheWheelChoosesTheNearestWeaponThatCanFire(t *testing.T) {
	s := crowded("")
	s.Arms.Last, s.Stock[sharedgame.ItemSlugs] = sharedgame.ItemChaingun, 0
	for _, c := range []struct {
		held        time.Duration
		right, down float32
		want        sharedgame.Item
	}{
		{100 * time.Millisecond, 0, 0, sharedgame.ItemChaingun},
		{time.Second, 1, 1, sharedgame.ItemNone},
		{time.Second, 0, -5, sharedgame.ItemFists},
		{time.Second, 500, 0, sharedgame.ItemShotgun},        // 90 degrees is place 3.25 of 13
		{time.Second, -5, -3.3, sharedgame.ItemHyperblaster}, // place 10.96, which is the empty railgun's
	} {
		var w Wheel
		w.Press(time.Minute)
		w.Point(c.right, c.down)
		if got := w.Release(time.Minute+c.held, &s.Arms, &s.Stock); got != c.want || w.IsOpen(time.Hour) {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	h, s, frame, options := newHUD(t), crowded("Some words"), newFrame(image.Pt(640, 360)), usual
	if allocations := testing.AllocsPerRun(10, func() {
		s.Armor, s.At, frame.Quads = s.Armor-7, s.At+time.Second/7, frame.Quads[:0]
		for state := range 3 {
			options.Inventory, h.Wheel.held = state == 1, state == 2
			h.Draw(frame, s, &options, time.Second)
		}
	}); allocations != 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

func BenchmarkCrowdedHUD(b *testing.B) {
	h, s, frame := newHUD(b), crowded("The pump in the hall below has to be started"), newFrame(image.Pt(3840, 2160))
	h.Draw(frame, s, &usual, 0)
	start := cputime.Used()
	for b.Loop() {
		frame.Quads = frame.Quads[:0]
		h.Draw(frame, s, &usual, 0)
	}
	b.ReportMetric(float64(cputime.Used()-start)/float64(b.N), "cpu-ns/op")
	b.ReportMetric(float64(len(frame.Quads)), "quads")
}

func TestAFreeNumberOfAnItemIsDrawnWithoutAnInitial(t *testing.T) {
	h, s, free := newHUD(t), atRest(), sharedgame.Items-1
	s.Armor, s.ArmorKind, s.Selected, s.Arms.Held, s.Stock[free] = 5, free, free, free, 1
	s.Shield, s.Pickups[0].Item, s.Pickups[0].Opacity = free, free, 1
	if texts := h.texts(h.drawn(image.Pt(640, 360), s, usual)); !slices.Equal(texts, []string{"73", "5", "0", "F"}) {
		t.Errorf("it writes %q, want only the health, the armour, the cells and the item's key", texts)
	}
}
