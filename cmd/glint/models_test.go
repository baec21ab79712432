package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

func TestEveryWeaponAndItemHasABuiltInModel(t *testing.T) {
	files := builtIn(t)
	for which := range item.All() {
		var names []string
		if !weapon.Of(which).Bodily {
			names = append(names, item.Of(which).Model.BuiltIn)
		}
		if weapon.Is(which) {
			names = append(names, weapon.Of(which).View().BuiltIn)
		}
		for _, name := range names {
			if _, err := fs.Stat(files, name); err != nil {
				t.Errorf("%s: %v", item.Of(which).Class, err)
			}
		}
	}
}

func TestDecorationsWearBuiltInModelsWithoutQuakeIIsData(t *testing.T) {
	builtIn(t)
	for class, want := range map[string]string{
		"misc_banner": "banner", "misc_blackhole": "blackhole", "misc_bigviper": "bigviper", "misc_satellite_dish": "satellite_dish",
		"misc_deadsoldier": "deadsoldier", "misc_gib_arm": "arm", "misc_gib_leg": "leg", "misc_gib_head": "head",
		"light_mine1": "mine_light1", "light_mine2": "mine_light2", "misc_viper_bomb": "bomb",
		"misc_eastertank": "tank", "misc_easterchick": "soldier", "monster_commander_body": "tank", "monster_boss3_stand": "tank",
	} {
		home, use := roomHome(t), ""
		if class == "misc_viper_bomb" {
			use = "ent_use it;"
		}
		got := script(t, home, fmt.Sprintf("s_enable 0; map room; ent_create %s 300 0 100 targetname it; %s wait 4; dumpstate s.json", class, use))
		var seen struct {
			Snapshot struct{ Entities []struct{ Model string } }
		}
		data, err := os.ReadFile(filepath.Join(home, "s.json"))
		if err = cmp.Or(err, json.Unmarshal(data, &seen)); err != nil {
			t.Fatal(err)
		}
		worn := false
		for _, e := range seen.Snapshot.Entities {
			worn = worn || path.Base(path.Dir(e.Model)) == want
		}
		if !worn || strings.Contains(got.err, "models/") {
			t.Errorf("%s: the player sees %v\n%s", class, seen.Snapshot.Entities, got.err)
		}
	}
}
