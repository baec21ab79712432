package server

import (
	"math"
	"slices"
	"strings"
	"testing"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func (p *peer) style(style sharedgame.LightStyle) string {
	return p.Gamestate.Configstrings.Get(protocol.ConfigLightStyle(style))
}

func TestNamedLightsSetTheirStyles(t *testing.T) {
	named := func(style string, more ...string) []string {
		return append([]string{"targetname", "a", "style", style}, more...)
	}
	for dialect, want := range map[string][]string{"q2": {"mamamamamama", "aaaaaaaazzzzzzzz", "a", "m", "abc"}, "xp": {"a", "aaaaaaaazzzzzzzz", "a", "m", "abc"}} {
		with := settings()
		with.Dialect = dialect
		p := serve(t, hall(start(), entity("light", named("4", "spawnflags", "1")...), entity("light", named("32", "spawnflags", "1")...),
			entity("light", named("33")...), entity("light", "style", "34", "customLightStyle", "ABC")), with).join()
		if got := []string{p.style(4), p.style(9), p.style(32), p.style(33), p.style(34)}; !slices.Equal(got, want) {
			t.Errorf("%s: the styles are %q, want %q", dialect, got, want)
		}
		if off := p.Snapshots.Newest().Entities[2].Light; off.Style != 32 || off.Strength != 300 {
			t.Errorf("%s: a light that its style darkens is sent as %+v", dialect, off)
		}
	}
}

func TestANamedLightAimsAtItsTarget(t *testing.T) {
	tb := serve(t, hall(start(), entity("light", "targetname", "a", "origin", "0 0 100", "target", "b", "_cone", "30"),
		entity("info_null", "targetname", "B", "origin", "0 50 50"), entity("info_camera"),
		entity("light", "targetname", "a", "target", "lost", "style", "256", "customLightStyle", "1")), settings())
	spot := tb.join().Snapshots.Newest().Entities[1]
	if spot.Angles.Sub(vec{45, 90, 0}).Len() > 0.001 || math.Abs(float64(spot.Light.Inner+spot.Light.Outer)-60) > 0.001 {
		t.Errorf("got %+v, want a cone of 30 that looks down along +Y", spot)
	}
	for _, want := range []string{`nothing is named "lost"`, "style 256", `pattern "1"`} {
		if !strings.Contains(tb.log.String(), want) {
			t.Errorf("the log lacks %q:\n%s", want, &tb.log)
		}
	}
	if unknown := tb.Report().UnknownClasses; len(unknown) > 0 {
		t.Errorf("%v are unknown", unknown)
	}
}

func TestASpotlightStepsThroughItsLetters(t *testing.T) {
	tb := serve(t, hall(start(), entity("light_spotlight", "angles", "90 0 0", "rgb", "255 0 51", "angle_width", "40", "angle_falloff", "20"),
		entity("light_spotlight", "customLightStyle", "aeb"), entity("light_spotlight", "spawnflags", "1")), settings())
	p := tb.join()
	for range 6 {
		tb.run(1)
		s := p.Snapshots.Newest()
		steady, stepped, off := s.Entities[1], s.Entities[2].Light, s.Entities[3].Light
		if l := steady.Light; steady.Angles[0] != 90 || l.Color != (vec{1, 0, 0.2}) || l.Inner != 20 || l.Outer != 40 || off.Strength != 0 {
			t.Fatalf("got %+v and %+v", steady, off)
		}
		// The letters stand for 0, 100 and 25, and the steady one has 100.
		if got, want := math.Pow(float64(stepped.Strength/steady.Light.Strength), 3), []float64{0, 1, 0.25}[s.Tick%3]; math.Abs(got-want) > 1e-5 {
			t.Errorf("at tick %d it gives %v of the steady light, want %v", s.Tick, got, want)
		}
	}
}
