package sky

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
)

type vec = mgl32.Vec3

// place is a level with a sky face, and a player who has changed nothing.
type place struct {
	*Site
	weather  Weather
	player   Settings
	warnings []string
}

func visit(library *assets.Library, entities ...bsp.Entity) *place {
	p := &place{player: Settings{Kind: Unset, Preset: Unset, Brightness: Unset, Angle: Unset, Speed: Unset, Clouds: Unset, Cover: Unset}}
	level := &assets.Level{Name: "test", Map: &bsp.Map{Entities: entities}}
	p.Site = NewSite(library, level, entities[0].Get("sky"), func(err error) { p.warnings = append(p.warnings, err.Error()) })
	p.Open(0)
	return p
}

func world(t *testing.T, files assettest.Files, keys ...string) *place {
	return visit(files.Library(t), assettest.Entity("worldspawn", keys...))
}

func (p *place) at(seconds float64) *scene.Frame {
	frame := new(scene.Frame)
	p.weather.Draw(frame, p.Site, p.player, time.Duration(seconds*float64(time.Second)), true)
	return frame
}

func near(t *testing.T, what string, got, want vec) {
	t.Helper()
	if !(got.Sub(want).Len() <= 0.002*want.Len()) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func filled(c color.Color) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 4, 2), color.Palette{c}))
	return file.Bytes()
}

// box is the sky "b": red overhead, and with the number of each other face in its green.
func box() assettest.Files {
	files := assettest.Files{"env/bup.png": filled(color.NRGBA{255, 0, 0, 255})}
	for side, number := range map[string]uint8{"rt": 0, "lf": 1, "bk": 2, "ft": 3, "dn": 5} {
		files["env/b"+side+".png"] = filled(color.NRGBA{0, number, 0, 255})
	}
	return files
}

func TestABoxShowsWithoutASun(t *testing.T) {
	p := world(t, box(), "sky", "b", "_sun_ambient", "10 20 40")
	frame := p.at(0)
	for _, face := range []uint8{0, 1, 2, 3, 5} {
		if got := frame.Sky.Faces[face].Pix[1]; got != face {
			t.Errorf("face %d shows picture %d", face, got)
		}
	}
	if frame.Sky.Radiance != 0.1 || frame.Sun != (scene.Sun{}) || frame.Fog != (scene.Fog{}) || p.warnings != nil || p.weather.easel.painter != nil {
		t.Errorf("got %+v and %q", frame, p.warnings)
	}
	// A dome of radiance L gives an irradiance of πL.
	near(t, "the ambient's irradiance", p.Open(0).Mul(math.Pi), vec{0.005, 0.01, 0.02})
	near(t, "the glow", p.Glow(4), vec{1, 0.5, 0.5})
}

func TestANightBoxIsDimmed(t *testing.T) {
	// sRGB 33 is 0.0152, whose root is half of a quarter.
	for top, want := range map[uint8]float32{0: 0.02, 33: 0.0493, 80: 0.1} {
		files := box()
		files["env/bup.png"] = filled(color.NRGBA{0, 0, top, 255})
		near(t, fmt.Sprint("white under a top of ", top), vec{world(t, files, "sky", "b").at(0).Sky.Radiance}, vec{want})
	}
}

func TestPanoramas(t *testing.T) {
	files := assettest.Files{
		"env/plain.png": filled(color.NRGBA{255, 188, 0, 255}), "env/high.png": filled(color.Black),
		"env/high.hdr": []byte("#?RADIANCE\n\n-Y 1 +X 2\n\x80\x40\x00\x81\xC0\x80\x20\x84"),
	}
	plain, high := world(t, files, "sky", "plain").at(0).Sky, world(t, files, "sky", "high", "sky_brightness", "5").at(0).Sky
	near(t, "an sRGB texel", plain.Panorama.Pixels[7].Mul(plain.Radiance), vec{0.1, 0.0503, 0})
	near(t, "an HDR texel", high.Panorama.Pixels[1].Mul(high.Radiance), vec{6, 4, 1})

	small := shrink(image.Pt(8, 4), 4, func(x, y int) vec { return vec{float32(x), float32(y), 1} })
	if small.Size != image.Pt(4, 2) || small.Pixels[5] != (vec{2.5, 2.5, 1}) {
		t.Errorf("shrunk to %+v", small)
	}
}

func TestAPictureTurns(t *testing.T) {
	near(t, "+X after 3 s", world(t, box(), "sky", "b", "skyrotate", "30").at(3).SkyAxes.Col(0), vec{0, 1, 0})
	fixed := world(t, box(), "sky", "b", "skyrotate", "90", "skyaxis", "5 0 0", "skyautorotate", "0")
	near(t, "+Y at a fixed angle", fixed.at(7).SkyAxes.Col(1), vec{0, 0, 1})
}

func TestTheSpellingsOfACompilersSun(t *testing.T) {
	library := box().Library(t)
	for _, keys := range [][]string{
		{"_sun_light", "400", "_sun_color", "200 100 0", "_sun_angle", "90 -30"},
		{"_sun_light", "400", "_sun_color", "1 .5 0", "_sun_mangle", "90 -30 0"},
		{"_sunlight", "400", "_sunlight_color", "200 100 0", "_sunlight_mangle", "90 -30 0"},
		{"_sun_light", "400", "_sun_color", "1 .5 0", "_sun_vector", "0 1.732 -1"},
		{"_sun_light", "400", "_sun_color", "1 .5 0", "_sun", "aim"},
	} {
		sun := visit(library, assettest.Entity("worldspawn", append(keys, "sky", "b")...),
			assettest.Entity("info_null", "targetname", "aim", "origin", "8 173.2 0"),
			assettest.Entity("light", "target", "aim", "origin", "8 0 100")).at(0).Sun
		near(t, keys[4], sun.Direction, vec{0, -0.866, 0.5})
		near(t, keys[0], sun.Irradiance, vec{0.2, 0.1, 0})
		if sun.Disc || sun.Radius != 0.5 {
			t.Errorf("%v: got %+v", keys, sun)
		}
	}
}

func TestCorpusMapsKeepTheirAuthorsSkies(t *testing.T) {
	library := assettest.Files{}.Library(t, assettest.Corpus(t, "aqtion"))
	newrok := visit(library, assettest.CorpusMap(t, "aqtion/maps/newrok.bsp").Entities...)
	if frame := newrok.at(0); frame.Sky.Faces[0] == nil || frame.Sun.Radius <= 0.5 || newrok.warnings != nil {
		t.Errorf("newrok has %+v and %q, want its box and a soft sun", frame.Sun, newrok.warnings)
	}

	// The box of storm is not in the corpus. Its sun is a weak blue one.
	storm := visit(library, assettest.CorpusMap(t, "aqtion/maps/storm.bsp").Entities...)
	frame := storm.at(0)
	near(t, "storm's moon", frame.Sun.Direction, vec{-0.5, -0.5, 0.7071})
	near(t, "its light", frame.Sun.Irradiance, vec{0, 0.0252, 0.05})
	if zenith := frame.Sky.Panorama.Pixels[0].Mul(frame.Sky.Radiance); zenith.Len() > 0.02 || !storm.weather.easel.shown.of.Moon || len(storm.warnings) != 1 {
		t.Errorf("storm has a zenith of %v and %q, want night and one warning", zenith, storm.warnings)
	}
}

func TestEachFaultGivesOneWarning(t *testing.T) {
	files := box()
	files["env/halfrt.png"], files["env/cut.hdr"] = files["env/bup.png"], []byte("#?RADIANCE\n\n-Y 1 +X 2\n")
	for _, c := range [][3]string{
		{"sky", "gone", "neither a box env/gonert nor a panorama env/gone"}, {"sky", "half", "env/halflf"}, {"sky", "cut", "ends before"},
		{"physical_sky", "mars", "one of picture, earth, stroggos"}, {"sun_preset", "9", "one of manual"},
		{"sun_time", "25", "from 0 to 24"}, {"sun_elevation", "NaN", "from -90 to 90"}, {"_sun_light", "-5", "from 0"},
		{"_sun_angle", "45", "a yaw and a pitch"}, {"_sun", "nobody", "targetname"}, {"_sun_color", "red", "three numbers"},
		{"skyaxis", "1", "three numbers"}, {"fog_color", "1 1 300", "255"}, {"fog_forward", "1", "0.9"},
	} {
		got := world(t, files, c[0], c[1]).warnings
		if len(got) != 1 || !strings.HasPrefix(got[0], "map test: ") || !strings.Contains(got[0], c[0]) || !strings.Contains(got[0], c[2]) {
			t.Errorf("%s %q: got %q, want one with %q", c[0], c[1], got, c[2])
		}
	}
}

func TestAMapsScriptsAreReadAndNotRun(t *testing.T) {
	p := world(t, assettest.Files{
		"maps/default.cfg": []byte("physical_sky 2; sun_animate 3\r\nsun_preset 6\nsun_brightness 1\nquit"),
		"maps/test.cfg":    []byte("reset sun_animate\nseta SUN_PRESET \"7\" // sun_preset 3\nset fog_distance 5"),
	}, "sun_brightness", "20")
	if s := p.wishes; s.Kind != Stroggos || s.Preset != Evening || s.Speed != 0 || s.Brightness != 20 || p.fog.Density != 0 || p.warnings != nil {
		t.Errorf("got %+v, %+v and %q", s, p.fog, p.warnings)
	}
}

func TestAMapsScriptTellsOfADecimalComma(t *testing.T) {
	p := world(t, assettest.Files{"maps/test.cfg": []byte("// old line ends\rsun_brightness 2\rsun_brightness 0,5")})
	if want := `maps/test.cfg: line 3: key "sun_brightness"`; p.wishes.Brightness != 2 || len(p.warnings) != 1 || !strings.Contains(p.warnings[0], want) {
		t.Errorf("got %+v and %q", p.wishes, p.warnings)
	}
}

func TestAMapsScriptIsReadAsTheConsoleWouldReadIt(t *testing.T) {
	p := world(t, assettest.Files{
		"maps/default.cfg": []byte("s\x00u\x00n\x00"),
		"maps/test.cfg":    []byte("// /*\n\uFEFFsun_brightness /* dim */ 2\n/*\nsun_brightness 3\n*/\nsun_angle 0,5"),
	})
	if w := p.warnings; p.wishes.Brightness != 2 || len(w) != 2 || !strings.Contains(w[0], "default.cfg: it is not text") || !strings.Contains(w[1], "line 6") {
		t.Errorf("got %+v and %q", p.wishes, w)
	}
}

func FuzzScript(f *testing.F) {
	f.Add("physical_sky 2; sun_animate 3\nseta SUN_PRESET \"7\" // x\nreset sun_animate\nsun_azimuth 1,5")
	f.Fuzz(func(t *testing.T, source string) {
		found, _ := skyAssignments(source)
		if got := (keys{found, func(error) {}}).settings().Brightness; !(got >= 0 && got < math.MaxFloat32) {
			t.Errorf("the sun's brightness is %v", got)
		}
	})
}

func TestFog(t *testing.T) {
	left := func(fog scene.Fog, distance float64) vec {
		return vec{float32(math.Exp(-float64(fog.Density) * distance))}
	}
	own := world(t, box(), "sky", "b", "fog_distance", "500", "fog_color", "255 51 0", "fog_base", "-64", "fog_height", "128", "fog_forward", "0.7").at(0).Fog
	near(t, "the light after twice the distance", left(own, 1000), vec{0.25})
	near(t, "the colour", own.Color, vec{1, 0.2, 0})
	near(t, "base, height and forward", vec{own.Base, own.Height, own.Forward * 100}, vec{-64, 128, 70})

	// exp(-(0.032 × 1665 / 64)²) is a half.
	near(t, "the light in the re-release's fog", left(world(t, nil, "fog_density", "0.032").fog, 1665), vec{0.5})
	layer := world(t, nil, "heightfog_density", "0.002", "heightfog_falloff", "0.01", "heightfog_start_dist", "-200").fog
	near(t, "its layer", vec{layer.Density * 1e5, layer.Base, layer.Height}, vec{200, -200, 100})

	printed, _, err := bsp.ParseEntityFile([]byte("{\n" + FogKeys(own) + "}"))
	if err != nil {
		t.Fatal(err)
	}
	again := visit(box().Library(t), printed...).fog
	near(t, "the printed colour", again.Color, own.Color)
	near(t, "the printed numbers", vec{again.Density * 1e5, again.Base, again.Height}, vec{own.Density * 1e5, own.Base, own.Height})
}
