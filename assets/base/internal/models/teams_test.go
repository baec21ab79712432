package main

import "testing"

// The banners' sizes are those that maps for Quake II's capture the flag leave room for.
func TestFlagsAndBannersFitTheirPlacesAndWave(t *testing.T) {
	flag, banner, small := [2]xyz{{-43.5, -2.4, -16}, {2.4, 2.4, 48}}, [2]xyz{{-4, -64, 0}, {4, 64, 248}}, [2]xyz{{-2, -32, 0}, {2, 32, 124}}
	for name, want := range map[string][2]xyz{
		"item_flag_team1": flag, "item_flag_team2": flag,
		"ctf_banner_red": banner, "ctf_banner_blue": banner, "ctf_small_banner_red": small, "ctf_small_banner_blue": small,
	} {
		m := load(t, name)
		if m.Mins.Sub(want[0]).Len() > 4 || m.Maxs.Sub(want[1]).Len() > 4 {
			t.Errorf("%s spans %v to %v, want %v", name, m.Mins, m.Maxs, want)
		}
		if last := len(m.Joints) - 1; m.Clips[0].Name != "idle" || m.Poses[0][last] == m.Poses[len(m.Poses)/2][last] {
			t.Errorf("%s does not wave", name)
		}
	}
}
