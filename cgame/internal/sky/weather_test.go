package sky

import (
	"testing"
	"testing/synctest"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/renderer/scene"
)

func TestAMapWithoutSkyFacesComputesNothing(t *testing.T) {
	level := &assets.Level{Name: "test", Map: assettest.BoxMap(nil, nil)}
	site := NewSite(assettest.Files{}.Library(t), level, "gone", func(err error) { t.Error(err) })
	var weather Weather
	var frame scene.Frame
	if !weather.Draw(&frame, site, Settings{Kind: Earth}, 0, false) || frame.Sky != nil || frame.Sun != (scene.Sun{}) || weather.easel.painter != nil {
		t.Errorf("got %+v", frame)
	}
}

func TestWhereTheSunStands(t *testing.T) {
	// At an equinox it rises due east, and at noon is as far south of the zenith as the latitude says.
	east, south := vec{1, 0, 0}, vec{0, -0.5736, 0.8192}
	for _, c := range []struct {
		keys    []string
		seconds float64
		want    vec
	}{
		{[]string{"sun_preset", "noon"}, 0, vec{0.0449, -0.1677, 0.9848}},
		{[]string{"sun_preset", "7"}, 0, vec{-0.9513, -0.1677, 0.2588}},
		{[]string{"sun_elevation", "30", "sun_azimuth", "90"}, 0, vec{0, 0.866, 0.5}},
		{[]string{"sun_time", "6"}, 99, east},
		{[]string{"sun_time", "12"}, 0, south},
		{[]string{"sun_time", "6", "sun_animate", "3"}, 30, south},
		{[]string{"sun_preset", "clock"}, 0, south},
		{[]string{"sun_preset", "fastclock"}, 0, vec{}},
	} {
		p := world(t, box(), append(c.keys, "sky", "b")...)
		p.player.Hour = 12
		frame := p.at(c.seconds)
		if c.want == (vec{}) { // noon × 12 is midnight, and an hour later it is noon
			frame, c.want = p.at(3600), south
		}
		near(t, c.keys[0]+" "+c.keys[1], frame.Sun.Direction, c.want)
		if frame.Sky != p.picture || frame.Sun.Disc || frame.Sun.Irradiance.Len() == 0 {
			t.Errorf("%v: got %+v, want a sun without a disc under the box", c.keys, frame.Sun)
		}
	}
}

func TestAChangeOfSpeedMakesNoJump(t *testing.T) {
	p := world(t, box(), "sky", "b", "sun_time", "6")
	p.at(0)
	p.player.Speed = 1
	near(t, "the sun as it starts", p.at(100).Sun.Direction, vec{1, 0, 0})
	p.player.Speed = 10
	p.at(130)
	near(t, "the sun after 30° and 150°", p.at(145).Sun.Direction, vec{-1, 0, 0})
}

func TestThePlayerOverrulesTheMap(t *testing.T) {
	p := world(t, box(), "sky", "b", "_sun_light", "400", "physical_sky_cloud_cover", "1")
	p.player.Preset = Noon
	overcast := p.at(0)
	p.player.Clouds, p.player.Angle = 0, 4
	sunny := p.at(0)
	if overcast.Sky.Panorama == nil || overcast.Sun.Disc || !sunny.Sun.Disc || sunny.Sun.Radius != 2 || overcast.Sun.Irradiance[1] > sunny.Sun.Irradiance[1]/5 {
		t.Errorf("the sun is %+v under clouds and %+v without", overcast.Sun, sunny.Sun)
	}
	p.player.Brightness = 20
	bright := p.at(0)
	near(t, "a sun of twice the brightness", bright.Sun.Irradiance, sunny.Sun.Irradiance.Mul(2))
	if bright.Sky.Panorama != sunny.Sky.Panorama || bright.Sky.Radiance != 2 || sunny.Sky.Radiance != 1 {
		t.Errorf("the sky's radiance goes from %v to %v", sunny.Sky.Radiance, bright.Sky.Radiance)
	}
	p.player.Kind = Picture
	if p.at(0).Sky != p.picture {
		t.Error("physical_sky 0 does not bring the box back")
	}
}

func TestAMovingSunRepaintsOnlyWhenItHasMoved(t *testing.T) {
	p := world(t, nil, "sun_time", "9", "sun_animate", "1", "physical_sky_draw_clouds", "0")
	first, soon, later := p.at(0), p.at(0.3), p.at(0.6)
	if soon.Sky != first.Sky || soon.Sun.Direction == first.Sun.Direction || later.Sky == first.Sky {
		t.Errorf("the skies are %p, %p and %p", first.Sky, soon.Sky, later.Sky)
	}
	if n := testing.AllocsPerRun(10, func() { p.weather.Draw(later, p.Site, p.player, 700*time.Millisecond, false) }); n > 0 {
		t.Errorf("a steady frame allocates %v times", n)
	}
}

func TestFreeRunningPaintsBesideTheFrames(t *testing.T) {
	p := world(t, nil, "physical_sky_draw_clouds", "0")
	p.player.Fine = true
	synctest.Test(t, func(t *testing.T) {
		width := func() int {
			var frame scene.Frame
			if !p.weather.Draw(&frame, p.Site, p.player, 0, false) {
				return 0
			}
			return frame.Sky.Panorama.Size.X
		}
		expect := func(step string, want int) {
			if got := width(); got != want {
				t.Errorf("%s: the sky is %d wide, want %d", step, got, want)
			}
		}
		expect("at first", 0)
		synctest.Wait()
		expect("the draft", 1024)
		p.player.Preset = Night
		expect("the old sky, as its fine one is given up", 1024)
		synctest.Wait()
		expect("the new draft", 1024)
		synctest.Wait()
		expect("at last", 2048)
		if shown := p.weather.easel.shown.of; shown.Elevation > -89 || p.weather.easel.done != nil {
			t.Errorf("it shows %+v, or paints on", shown)
		}
	})
}
