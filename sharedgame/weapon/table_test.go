package weapon

import (
	"testing"

	"glint/sharedgame"
)

// The rules that a row has to keep for Step, and for the tables that go by its name or its number.
func TestEveryRowCanBeWielded(t *testing.T) {
	names, magazines := map[string]bool{}, 0
	for which, spec := range All() {
		if Of(which) != spec || which >= sharedgame.Items || spec.Name == "" || names[spec.Name] {
			t.Errorf("%q, number %d: a weapon needs a name and a number below %d of its own", spec.Name, which, sharedgame.Items)
		}
		names[spec.Name] = true
		for _, attack := range []Attack{spec.First, spec.Second} {
			if attack.Delay%sharedgame.CommandLength != 0 || attack.Mode != 0 && attack.Delay >= attack.Length {
				t.Errorf("%s: its shot does not land at the end of one of its commands", spec.Name)
			}
			if (attack.Mode == Launch) != (attack.Missile != sharedgame.MissileNone) || (attack.Mode == Bullets) != (attack.Pellets > 0) {
				t.Errorf("%s: its missile or its pellets do not fit its mode", spec.Name)
			}
		}
		if blasts := MissileOf(spec.First.Missile).Radius+MissileOf(spec.Second.Missile).Radius > 0; spec.Hit.Alone == "" || blasts && spec.Blast.Alone == "" {
			t.Errorf("%s lacks an obituary", spec.Name)
		}
		if spec.Magazine > 0 {
			magazines++
		}
	}
	if magazines > 1 {
		t.Errorf("%d weapons share the one magazine of Arms", magazines)
	}
}
