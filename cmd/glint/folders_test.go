package main

import (
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
)

func TestTheGameStartsWithoutAHomeFolder(t *testing.T) {
	data := roomHome(t)
	got := glint("--headless", "--data", data, "--home", filepath.Join(data, "maps/room.bsp/home"), "+set", "r_norefresh", "1", "+map", "room")
	if got.status != 0 || !strings.Contains(got.err, "nothing can be saved") {
		t.Errorf("got %+v", got)
	}
}

func TestADedicatedServerTakesAMod(t *testing.T) {
	data := assettest.Files{"action/maps/a.bsp": {}, "action/rules.cfg": []byte("echo the mod's rules; quit")}.Folder(t)
	flags := []string{"--dedicated", "--home", t.TempDir(), "--data", data, "+set", "net_ip", "127.0.0.1", "+set", "net_port", "0", "+exec", "rules", "+set", "game"}
	if got := glint(append(flags, "Action")...); got.status != 0 || got.out != "the mod's rules\n" {
		t.Errorf("got %+v", got)
	}
	glint(append(flags, "nothing")...).want(t, 1, `a mod "nothing"`)
}

func TestSizeOverridesTheKeptDisplay(t *testing.T) {
	for args, want := range map[string]bool{"": true, "--size 640x360": false, "timedemo": false, "timedemo +set vid_display borderless": true} {
		if line, err := parseCommandLine(strings.Fields(args)); err != nil || line.keepsDisplay() != want {
			t.Errorf("%q: %v, or not %v", args, err, want)
		}
	}
}
