package vfs_test

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

func mount(t *testing.T, files *vfs.FS, mounts vfs.Mounts) {
	t.Helper()
	if err := files.Mount(mounts); err != nil {
		t.Fatal(err)
	}
}

func TestPriorityOfMounts(t *testing.T) {
	ascending := []string{"quake/baseq2", "quake/Rogue", "extra", "data/baseq2", "data/rogue", "home", "home/rogue"}
	// Each folder has the files of its own number and all higher ones.
	content := assettest.Files{}
	for i, folder := range ascending {
		for _, name := range ascending[:i+1] {
			content[name+"/maps/"+strings.ReplaceAll(folder, "/", "-")] = []byte(name)
		}
	}
	root := content.Folder(t)
	files := open(t, filepath.Join(root, "data"), filepath.Join(root, "home"))
	withFallback := files.WithFallback(nil)
	mount(t, files, vfs.Mounts{Paths: []string{filepath.Join(root, "extra"), filepath.Join(root, "quake")}, Mod: "rogue"})
	for _, folder := range ascending {
		wantFile(t, withFallback, "maps/"+strings.ReplaceAll(folder, "/", "-"), folder)
	}
	if mods := files.Mods(); !slices.Equal(mods, []string{"rogue"}) {
		t.Errorf("the mods are %q", mods)
	}
	mount(t, files, vfs.Mounts{})
	wantAbsent(t, withFallback, "maps/extra")
	wantFile(t, files, "maps/home-rogue", "home")
}

func TestAFailedMountChangesNothing(t *testing.T) {
	root := assettest.Files{"good.pak": assettest.Files{"a": []byte("kept")}.PAK(), "bad.pak": []byte("PACK"), "letters/a.txt": {}}.Folder(t)
	files := open(t)
	mount(t, files, vfs.Mounts{Paths: []string{filepath.Join(root, "good.pak")}})
	if err := files.Mount(vfs.Mounts{Paths: []string{filepath.Join(root, "bad.pak")}}); err == nil || !strings.Contains(err.Error(), "bad.pak") {
		t.Errorf("got %v", err)
	}
	wantFile(t, files, "a", "kept")
	for name, want := range map[string]string{"bad.pak": "bad.pak", "letters": "holds no game files", "nowhere": "nowhere"} {
		if err := vfs.Check(filepath.Join(root, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestNoPackIsClosedUnderAReader(t *testing.T) {
	mounts := vfs.Mounts{Paths: []string{assettest.Files{"pak0.pak": assettest.Files{"a": []byte("whole")}.PAK()}.Folder(t)}}
	files := open(t)
	mount(t, files, mounts)
	var readers sync.WaitGroup
	defer readers.Wait()
	readers.Go(func() {
		for range 3000 {
			wantFile(t, files, "a", "whole")
		}
	})
	for range 100 {
		mount(t, files, mounts)
	}
}

func TestAVisitedMapBringsWhatBelongsToIt(t *testing.T) {
	root := assettest.Files{
		"home/maps/base1.bsp": []byte("own"),
		"loose/Base1.BSP":     []byte("dropped"), "loose/base1@12ab.ent": []byte("entities"), "loose/other.bsp": {},
		"quake/baseq2/textures/a.wal": []byte("base"), "quake/mod/textures/b.wal": []byte("mod"), "quake/mod/maps/base1.bsp": []byte("the mod's"),
	}.Folder(t)
	files := open(t, filepath.Join(root, "home"))
	mount(t, files, vfs.Mounts{Visited: filepath.Join(root, "loose/Base1.BSP")})
	wantFile(t, files, "maps/base1.bsp", "dropped")
	wantFile(t, files, "maps/base1@12ab.ent", "entities")
	wantAbsent(t, files, "maps/other.bsp")

	mount(t, files, vfs.Mounts{Visited: filepath.Join(root, "quake/mod/maps/base1.bsp")})
	wantFile(t, files, "maps/base1.bsp", "the mod's")
	wantFile(t, files, "textures/a.wal", "base")
	wantFile(t, files, "textures/b.wal", "mod")

	mount(t, files, vfs.Mounts{Paths: []string{filepath.Join(root, "loose")}})
	wantFile(t, files, "maps/other.bsp", "")
	wantFile(t, files, "maps/base1.bsp", "own")
}
