package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"glint/assets/assettest"
)

const refusal = "only a command that you type"

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s holds %q, want %q; error %v", folder, got, want, err)
	}
}

func TestContentNamesNoPathOutsideTheHomeFolder(t *testing.T) {
	home := roomHome(t)
	outside := assettest.Files{"a.cfg": []byte("echo read"), "maps/a.bsp": {}}.Folder(t)
	upward, err := filepath.Rel(home, outside)
	if err != nil {
		t.Fatal(err)
	}
	lines := []string{"exec " + outside + "/a.cfg", "demo " + outside + "/a.demo", "dumpstate autoexec.cfg", "s_record mounts.txt", "writeconfig bans.txt", "mat save a.cfg"}
	for _, command := range []string{"screenshot %s/x", "photo 1 %s/x.pfm", "dumpstate %s/x.json", "writeconfig %s/x.cfg", "mat save %s/x.mat", "s_record %s/x", "mount %s", "open %s/a.cfg"} {
		lines = append(lines, fmt.Sprintf(command, outside), fmt.Sprintf(command, upward))
	}
	lines = append(lines, "record "+outside+"/x", "record ../"+upward+"/x", "record fine; wait 8; stop; demo fine; demo_export "+outside+"/x", "demo_export ../"+upward+"/x")
	data := assettest.Files{"pak0.pak": assettest.Files{"theirs.cfg": []byte(strings.Join(lines, "\n") + "\ndumpstate " + home + "/fine.json")}.PAK()}.Folder(t)

	got := script(t, home, "map room; exec theirs", "--data", data)
	for i, line := range lines {
		if !regexp.MustCompile(fmt.Sprintf(`theirs.cfg:%d: .*%s`, i+1, refusal)).MatchString(got.err) {
			t.Errorf("%q is not refused:\n%s", line, got.err)
		}
	}
	wantFiles(t, outside, "a.cfg", "maps")
	wantFiles(t, home, "demos", "fine.json", "maps", "saves", "test.cfg")
}

func TestTheUserNamesAnyPath(t *testing.T) {
	outside := t.TempDir()
	script(t, roomHome(t), "map room; if 1 == 1 dumpstate "+outside+"/scripted", "+writeconfig", outside+"/typed").want(t, 0, "")
	wantFiles(t, outside, "scripted", "typed")
}

func TestADedicatedServerKeepsToTheSameRule(t *testing.T) {
	outside := t.TempDir()
	data := assettest.Files{"theirs.cfg": []byte("dumpstate " + outside + "/theirs.json")}.Folder(t)
	got := glint("--dedicated", "--home", roomHome(t), "--data", data, "+set", "net_ip", "127.0.0.1", "+set", "net_port", "0",
		"+map", "room", "+exec", "theirs", "+dumpstate", outside+"/typed", "+quit")
	if wantFiles(t, outside, "typed"); !strings.Contains(got.err, refusal) {
		t.Errorf("got %+v", got)
	}
}
