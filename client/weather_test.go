package client

import (
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
)

func (p *player) weatherAfter(script string) *scene.Frame {
	p.t.Helper()
	p.do(script)
	frame := new(scene.Frame)
	if !p.session.level().game.LoadLooks(true) || !p.drawWeather(frame, 0, false) {
		p.t.Fatal("the sky was not waited for")
	}
	return frame
}

func TestWeatherFollowsTheConsole(t *testing.T) {
	room := assettest.Room(vec{-256, -256, 0}, vec{256, 256, 256})
	room[1].Surface = bsp.SurfaceSky
	entities := []bsp.Entity{assettest.Entity("worldspawn", "fog_distance", "800"), assettest.Entity("info_player_start", "origin", "0 0 40")}
	p := start(t, assettest.Files{"maps/court.bsp": assettest.Encode(t, assettest.BoxMap(entities, room))}.Folder(t))
	if p.try("fog") {
		t.Error("there is fog without a map")
	}

	first := p.weatherAfter("physical_sky_draw_clouds 0; map court")
	if morning := (vec{0.8754, -0.2346, 0.4226}); first.Sky == nil || first.Sun.Direction.Sub(morning).Len() > 0.001 {
		t.Errorf("the usual sun is %+v", first.Sun)
	}
	if sun := p.weatherAfter("sun_preset 0; sun_elevation 30; sun_azimuth 90").Sun; sun.Direction.Sub(vec{0, 0.866, 0.5}).Len() > 0.001 {
		t.Errorf("the manual sun is %+v", sun)
	}
	if sun := p.weatherAfter("sun_angle 8").Sun; first.Sun.Radius != 0.5 || sun.Radius != 4 {
		t.Errorf("the sun's radius goes from %v to %v", first.Sun.Radius, sun.Radius)
	}
	for _, want := range []int{3, 4, 5, 6, 7, 8, 3} {
		if p.do("next_sun"); p.weather.preset.Get() != want {
			t.Errorf("next_sun gives %d, want %d", p.weather.preset.Get(), want)
		}
	}

	fog := p.weatherAfter("fog distance 400; fog color 1 0.5 0; fog").Fog
	if fog.Density != 2*first.Fog.Density || fog.Color != (vec{1, 0.5, 0}) || !strings.Contains(p.out.String(), `"fog_distance" "400"`) {
		t.Errorf("the fog is %+v, and printed as %s", fog, &p.out)
	}
	for _, bad := range []string{"fog distance", "fog distance far", "fog depth 1", "fog color 1 1"} {
		if p.try(bad) {
			t.Errorf("%q is taken", bad)
		}
	}
	if again := p.weatherAfter("fog reset").Fog; again != first.Fog {
		t.Errorf("the fog is reset to %+v, want %+v", again, first.Fog)
	}
}
