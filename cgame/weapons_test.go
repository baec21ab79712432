package cgame

import (
	"testing"

	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

func TestEveryWeaponIsHeardAndEveryDischargeIsAWeapons(t *testing.T) {
	for which, spec := range weapon.All() {
		if d := dischargeOf(which); d.fire == (sharedgame.Asset{}) && d.swing == (sharedgame.Asset{}) {
			t.Errorf("%s fires without a sound", spec.Name)
		}
	}
	if len(discharges) != 1+weapon.Count {
		t.Errorf("%d rows for %d weapons and the monsters", len(discharges), weapon.Count)
	}
}
