package vfs_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

func open(t *testing.T, dirs ...string) *vfs.FS {
	t.Helper()
	files, err := vfs.Open(dirs...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := files.Close(); err != nil {
			t.Error(err)
		}
	})
	return files
}

func wantFile(t *testing.T, files *vfs.FS, name, want string) {
	t.Helper()
	if got, err := files.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s: got %q and error %v, want %q", name, got, err, want)
	}
}

func wantAbsent(t *testing.T, files *vfs.FS, name string) {
	t.Helper()
	if got, err := files.ReadFile(name); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%q: got %q and error %v, want no such file", name, got, err)
	}
}

func TestPriority(t *testing.T) {
	ascending := []string{
		"game/BaseQ2/pak0.pak", "game/BaseQ2/PAK2.PKZ", "game/BaseQ2/pak10.pak", "game/BaseQ2/a.pkz", "game/BaseQ2/B.pak",
		"game/BaseQ2/", "game/baseq2rtxp/", "game/", "home/pak0.pak", "home/",
	}
	// Each place holds its own numbered file and all that follow, so file i comes from place i.
	tree := assettest.Files{}
	for i, place := range ascending {
		held := assettest.Files{}
		for j := i; j < len(ascending); j++ {
			held[fmt.Sprint("f", j)] = []byte(place)
		}
		switch strings.ToLower(filepath.Ext(place)) {
		case ".pak":
			tree[place] = held.PAK()
		case ".pkz":
			tree[place] = held.ZIP(t)
		default:
			for name, data := range held {
				tree[place+name] = data
			}
		}
	}
	root := tree.Folder(t)
	files := open(t, filepath.Join(root, "game"), filepath.Join(root, "home"))
	for i, place := range ascending {
		wantFile(t, files, fmt.Sprint("f", i), place)
	}
	var want []string
	for _, dir := range []string{"home", "game", "game/baseq2rtxp", "game/BaseQ2"} {
		want = append(want, filepath.Join(root, dir))
	}
	if got := files.Searched(); !slices.Equal(got, want) {
		t.Errorf("searched %q, want %q", got, want)
	}
}

func TestSpellings(t *testing.T) {
	root := assettest.Files{
		"outside.txt": nil, "game/Maps/É.BSP": []byte("upper"), "game/maps/b.bsp": []byte("lower"), "game/maps/sub/c.bsp": nil,
		"game/._pak0.pak": []byte("attributes"), "game/folder.pak/x": nil,
		"game/p.pkz": assettest.Files{`MAPS\Zip.bsp`: []byte("zip"), "maps/B.bsp": nil, "maps/empty/": nil}.ZIP(t),
	}.Folder(t)
	files := open(t, filepath.Join(root, "game"))
	wantFile(t, files, "maps/é.bsp", "upper")
	wantFile(t, files, `\MAPS\\.\B.bsp`, "lower")
	wantFile(t, files, "../../other/../maps/ZIP.BSP", "zip")
	for _, name := range []string{"../outside.txt", filepath.Join(root, "outside.txt"), "maps", "", "maps/b.bsp/x", "a\x00\xff", "maps/empty"} {
		wantAbsent(t, files, name)
	}
	if got, want := files.Existing([]string{"maps/a.bsp", "maps/ZIP.bsp", "maps/sub", "../outside.txt", "maps/é.bsp"}), []string{"maps/ZIP.bsp", "maps/é.bsp"}; !slices.Equal(got, want) {
		t.Errorf("%q exist, want %q", got, want)
	}
	if got, want := files.List("MAPS/"), []string{"b.bsp", "zip.bsp", "é.bsp"}; !slices.Equal(got, want) {
		t.Errorf("listed %q, want %q", got, want)
	}
}

func TestLooseFilesAppearAndVanishWhileOthersRead(t *testing.T) {
	dir := assettest.Files{"old.cfg": []byte("old"), "pak0.pak": assettest.Files{"p": []byte("packed")}.PAK()}.Folder(t)
	// An old folder is one whose listing is remembered.
	if err := os.Chtimes(dir, time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	files := open(t, dir)
	var readers sync.WaitGroup
	for i := range 8 {
		readers.Go(func() {
			name := fmt.Sprint("New", i)
			wantAbsent(t, files, name)
			if err := os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600); err != nil {
				t.Error(err)
			}
			wantFile(t, files, strings.ToUpper(name), name)
			wantFile(t, files, "p", "packed")
		})
	}
	readers.Wait()
	if err := os.Remove(filepath.Join(dir, "old.cfg")); err != nil {
		t.Fatal(err)
	}
	wantAbsent(t, files, "old.cfg")
}

// zipClaiming returns a ZIP of a megabyte of zeros, with one field of its directory entry changed.
func zipClaiming(t *testing.T, field int, value uint32) []byte {
	t.Helper()
	data := assettest.Files{"bomb": make([]byte, 1<<20)}.ZIP(t)
	binary.LittleEndian.PutUint32(data[bytes.LastIndex(data, []byte("PK\x01\x02"))+field:], value)
	return data
}

// Offsets in a ZIP's directory entry.
const zipChecksum, zipPackedSize, zipSize = 16, 20, 24

func TestOpenNamesWhatIsWrong(t *testing.T) {
	pak := assettest.Files{"a": []byte("text")}.PAK()
	for name, data := range map[string][]byte{
		"empty.pak":       nil,
		"cut.pak":         pak[:len(pak)-1],
		"overlong.pak":    append(pak[:len(pak)-1:len(pak)-1], 1),
		"cut.pkz":         assettest.Files{"a": nil}.ZIP(t)[:40],
		"overlapping.pkz": zipClaiming(t, zipPackedSize, 1<<20),
	} {
		dir := assettest.Files{name: data}.Folder(t)
		if _, err := vfs.Open(dir); err == nil || !strings.Contains(err.Error(), filepath.Join(dir, name)) {
			t.Errorf("%s: got error %v, want one that names the pack", name, err)
		}
	}
	missing := filepath.Join(t.TempDir(), "missing")
	if _, err := vfs.Open(missing); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), missing) {
		t.Errorf("got error %v, want one that names the folder", err)
	}
}

func TestReadFileRefusesBombsAndDamage(t *testing.T) {
	for want, data := range map[string][]byte{
		"pass the limit":  zipClaiming(t, zipSize, vfs.MaxFileSize+1),
		"not a valid zip": zipClaiming(t, zipSize, 100),
		"unexpected EOF":  zipClaiming(t, zipSize, 2<<20),
		"checksum":        zipClaiming(t, zipChecksum, 1),
	} {
		_, err := open(t, assettest.Files{"p.pkz": data}.Folder(t)).ReadFile("bomb")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "p.pkz: bomb") {
			t.Errorf("got error %v, want one with the pack, the file and %q", err, want)
		}
	}
}

func TestAHugeSideFileIsNotRead(t *testing.T) {
	huge := make([]byte, 16<<20+1)
	loose := assettest.Files{"a.WAL_JSON": huge, "a.tga": huge}
	loose["p.pkz"] = assettest.Files{"b.skc": huge}.ZIP(t)
	files := open(t, loose.Folder(t))
	for name, refused := range map[string]bool{"a.wal_json": true, "b.skc": true, "a.tga": false} {
		if _, err := files.ReadFile(name); refused != (err != nil) || refused && !strings.Contains(err.Error(), "limit of 16 MiB") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestANamedFileIsOnTheSearchPathOrAPlainFileAnywhere(t *testing.T) {
	files, err := vfs.Open(assettest.Files{"a.cfg": []byte("searched")}.Folder(t))
	if err != nil {
		t.Fatal(err)
	}
	defer files.Close()
	elsewhere := assettest.Files{"a.cfg": []byte("elsewhere")}.Folder(t)
	for name, want := range map[string]string{"a.cfg": "searched", filepath.Join(elsewhere, "a.cfg"): "elsewhere"} {
		if got, err := files.ReadNamed(name); string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
	if _, err := files.ReadNamed(os.DevNull); err == nil || !strings.Contains(err.Error(), "not a plain file") {
		t.Errorf("a device gives %v", err)
	}
}
