package client

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/client/internal/keys"
)

func TestMountsAndTheModLastUntilUnmount(t *testing.T) {
	home := t.TempDir()
	quake := filepath.Join(assettest.Files{
		"Quake 2/baseq2/pak0.pak":      assettest.Files{"maps/base1.bsp": yard(t)}.PAK(),
		"Quake 2/rogue/maps/rbase.bsp": yard(t),
	}.Folder(t), "Quake 2")
	if p := runAt(t, home, "map yard; mount "+quake+"; wait 2; map base1; game Rogue; map rbase"); p.failed || !slices.Equal(p.mods(), []string{"rogue"}) {
		t.Fatalf("the mods are %q after: %s", p.mods(), &p.log)
	}

	// A disk that is away for one run is not forgotten.
	if err := os.Rename(quake, quake+" away"); err != nil {
		t.Fatal(err)
	}
	if p := runAt(t, home, "mount "+assettest.Files{"maps/other.bsp": {}}.Folder(t)); p.failed || !strings.Contains(p.log.String(), "not mounted: stat "+quake) {
		t.Errorf("without the disk: %s", &p.log)
	}
	if err := os.Rename(quake+" away", quake); err != nil {
		t.Fatal(err)
	}

	if p := runAt(t, home, "map rbase; unmount "+quake+"; wait 2"); p.failed {
		t.Errorf("with the disk again: %s", &p.log)
	}
	if p := runAt(t, home, "map base1"); !p.failed || len(p.mounted()) != 1 || p.desktop.mounts.game.Get() != "" {
		t.Errorf("%q are mounted after: %s", p.mounted(), &p.log)
	}
}

func TestBadMountsSayWhy(t *testing.T) {
	p := start(t)
	assettest.Files{"junk/bad.pak": []byte("PACK"), "letters/a.txt": {}}.Write(t, p.folder)
	for script, want := range map[string]string{
		"mount nowhere": "nowhere", "mount letters": "holds no game files", "mount junk/bad.pak": "bad.pak: ", "unmount maps": "is not mounted",
		"game ../x": "a mod's folder", "game junk": "game: " + p.folder, "open letters/a.txt": "a.txt is no folder, pack",
	} {
		if p.try(script) || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s: the log lacks %q: %s", script, want, &p.log)
		}
	}
	if p.do("map yard"); len(p.mounted()) > 0 || p.desktop.mounts.game.Get() != "" {
		t.Errorf("%q are mounted, and game is %q", p.mounted(), p.desktop.mounts.game.Get())
	}
}

func TestDroppedFiles(t *testing.T) {
	p := start(t)
	p.do("map yard; record walk; wait 10; stop; disconnect")
	downloads := assettest.Files{
		"My Map; $1.BSP": yard(t), "walk.demo": []byte(fileText(p.folder, "demos/walk.demo")),
		"pack.zip": assettest.Files{"maps/zipped.bsp": yard(t)}.ZIP(t), "Mes cartes à moi/maps/loose.bsp": yard(t),
	}.Folder(t)
	drop := func(name string) {
		p.takeDesktopEvents([]keys.Event{{Kind: keys.KindDrop, Path: filepath.Join(downloads, name)}})
		p.frames(5)
	}
	if drop("My Map; $1.BSP"); p.report().Map != "my map; $1" {
		t.Errorf("the map is %q after: %s", p.report().Map, &p.log)
	}
	drop("walk.demo")
	if _, playing := p.session.(*playback); !playing {
		t.Errorf("no demo plays after: %s", &p.log)
	}
	if drop("pack.zip"); !strings.Contains(p.log.String(), "with the map zipped") || p.do("map zipped").Map != "zipped" {
		t.Errorf("the log: %s", &p.log)
	}
	if kept := fileText(p.folder, mountsFile); kept != mountsHeader+"\n"+filepath.Join(downloads, "pack.zip")+"\n" {
		t.Errorf("%s holds %q", mountsFile, kept)
	}
	if drop("Mes cartes à moi"); !strings.Contains(p.log.String(), "with the map loose") || p.do("map loose").Map != "loose" {
		t.Errorf("the log: %s", &p.log)
	}
}

func TestADroppedConfigurationLeavesNoActionKeylessUnsaid(t *testing.T) {
	p := start(t)
	folder := assettest.Files{"config.cfg": []byte("unbindall\nbind UPARROW +forward\nbind e \"use shotgun\"\n")}.Folder(t)
	p.do("open " + filepath.Join(folder, "config.cfg"))
	if w, e, r := p.console.Binding("w"), p.console.Binding("e"), p.console.Binding("r"); w != "" || e != "use shotgun" || r != "+reload" {
		t.Errorf("w, e and r are bound to %q, %q and %q", w, e, r)
	}
	if !strings.Contains(p.log.String(), "leaves no key for Use: choose") {
		t.Errorf("the log: %s", &p.log)
	}
}

func TestMountsAsPeopleListThem(t *testing.T) {
	lines := []string{"# mine", "", "\t/a b ", `"C:\Quake 2"`, `"/ends in a space "`, `/12"`}
	if got, want := parseMounts(lines), []string{"/a b", `C:\Quake 2`, "/ends in a space ", `/12"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	many := strings.Repeat("a\n", 257)
	home := assettest.Files{mountsFile: []byte(many)}.Folder(t)
	if p := runAt(t, home, "unmount"); !strings.Contains(p.log.String(), "has 257 paths, and may have 256") || fileText(home, mountsFile) != many {
		t.Errorf("with too many: %s", &p.log)
	}
}

// FuzzMounts checks that rewriting the file loses no path.
func FuzzMounts(f *testing.F) {
	f.Add("# mine\n\n\t/a b \n\"C:\\Quake 2\"\n\"# \"\n~/é")
	f.Fuzz(func(t *testing.T, file string) {
		paths := parseMounts(strings.Split(file, "\n"))
		if again := parseMounts(formatMounts(paths)); !slices.Equal(again, paths) {
			t.Errorf("%q reads back as %q", paths, again)
		}
	})
}
