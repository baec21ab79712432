package ui

import "testing"

func TestAHeldDemoShowsTheSpeedAtWhichItWillGoOn(t *testing.T) {
	for want, status := range map[string]PlaybackStatus{"2×": {Speed: 2}, "Paused": {Speed: 1, Held: true}, "Paused 0.5×": {Speed: 0.5, Held: true}} {
		if got := status.state(); got != want {
			t.Errorf("%+v shows as %q, and not %q", status, got, want)
		}
	}
}
