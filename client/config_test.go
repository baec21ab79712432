package client

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/sharedgame/item"
)

// runAt plays a script in a home folder as a player would, whose settings are saved at the end.
func runAt(t *testing.T, home, script string) *player {
	t.Helper()
	p := newPlayer(t, func(o *Options) { o.Home = home }, home)
	p.try(script)
	p.options.Batch = false
	p.close()
	return p
}

func fileText(folder, name string) string {
	data, _ := os.ReadFile(filepath.Join(folder, name)) // a missing one is empty
	return string(data)
}

func TestAConfigOfTheFirstFormatGetsTheNewKeys(t *testing.T) {
	home := assettest.Files{configFile: []byte("// Glint's settings, format 1. The game rewrites this file.\nunbindall\nbind k \"+forward\"\nbind g \"kill\"\n")}.Folder(t)
	runAt(t, home, "unbind F12")
	p := runAt(t, home, "")
	for key, want := range map[string]string{"k": "+forward", "w": "", "g": "kill", "q": "+weaponwheel", "PAD_A": "+moveup", "F12": ""} {
		if got := p.console.Binding(key); got != want {
			t.Errorf("%s runs %q, not %q", key, got, want)
		}
	}
}

func TestAConfigThatCannotBeReadIsLeftAlone(t *testing.T) {
	const damaged = "seta fov 100\n\x00\x00\x00\x00sensitivity 9\n"
	for name, want := range map[string]string{configFile: "is not text", configFile + "/inner": "is not a plain file"} {
		home := assettest.Files{name: []byte(damaged)}.Folder(t)
		p := runAt(t, home, "fov 80; map yard")
		if log := p.log.String(); p.failed || !strings.Contains(log, configFile+" "+want) || fileText(home, name) != damaged {
			t.Errorf("%s holds %q after: %s", name, fileText(home, name), log)
		}
	}
}

func TestSkippedLinesOfTheConfigAreKeptInACopy(t *testing.T) {
	const cut = "seta fov \"100\"\nseta sensitivity \"1."
	home := assettest.Files{configFile: []byte(cut), configFile + ".old1": []byte("earlier")}.Folder(t)
	p := runAt(t, home, "")
	if log := p.log.String(); p.failed || !strings.Contains(log, configFile+":2: skipped") || !strings.Contains(log, ".old2") {
		t.Errorf("the log: %s", log)
	}
	if fileText(home, configFile+".old1") != "earlier" || fileText(home, configFile+".old2") != cut {
		t.Error("a copy is wrong")
	}
	if p = runAt(t, home, ""); p.settings.fov.Get() != 100 || strings.Contains(p.log.String(), "warning") {
		t.Errorf("the next run has fov %v, and: %s", p.settings.fov.Get(), &p.log)
	}
}

func TestSettingsThatCannotBeSavedAreToldOfOnce(t *testing.T) {
	p := newPlayer(t, func(o *Options) { o.Home = filepath.Join(o.Home, "maps/yard.bsp/home") })
	p.do("map yard")
	p.options.Batch = false
	if p.saveSettings(); p.failed {
		t.Errorf("with nothing to save: %s", &p.log)
	}
	p.settings.fov.Set(100)
	p.saveSettings()
	if p.close(); strings.Count(p.log.String(), configFile) != 1 {
		t.Errorf("the log: %s", &p.log)
	}
}

func TestAQuakeIIConfigPlays(t *testing.T) {
	p := start(t)
	config := assettest.Corpus(t, "felixhummel-cfg/baseq2/config.cfg")
	p.do(`map yard; give all; open "` + config + `"`)
	if !strings.Contains(p.log.String(), "unknown settings have no effect: adr0") || p.settings.fov.Get() != 112 || p.console.Binding("PAD_A") == "" {
		t.Errorf("fov is %v after: %s", p.settings.fov.Get(), &p.log)
	}
	for key, want := range map[string]string{"1": "weapon_blaster", "r": "weapon_supershotgun", "8": "weapon_hyperblaster", "0": "weapon_bfg"} {
		p.do(p.console.Binding(key) + "; wait 100")
		if arms, _ := p.arms(); item.Of(arms.Held).Class != want {
			t.Errorf("%s draws %s", key, item.Of(arms.Held).Class)
		}
	}
	if p.do(p.console.Binding("F1")); !strings.Contains(p.out.String(), "There is no objective") {
		t.Errorf("F1 prints: %s", &p.out)
	}
}
