package download

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"glint/assets/assettest"
)

func manifestOf(mapData []byte, more ...entry) []byte {
	m := manifest{Level: "duel", Files: append([]entry{{Path: "maps/duel.bsp", Size: int64(len(mapData)), Hash: sha256.Sum256(mapData)}}, more...)}
	return must(m.encode())
}

func pieceOf(block []byte) []byte {
	packed := must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))).EncodeAll(block, nil)
	return append(binary.LittleEndian.AppendUint32([]byte{messagePiece}, uint32(len(packed))), packed...)
}

func TestBadPathsAreRefused(t *testing.T) {
	for why, paths := range map[string][]string{
		"outside": {"", "../a.png", "textures/../../a.png", "/textures/a.png", "c:/textures/a.png", "textures//a.png", "a.png",
			"screenshots/a.png", `textures\a.png`, "textures/\xff.png"},
		"never downloaded": {"maps/duel.cfg", "maps/duel.lua", "maps/duel.map", "maps/a.pak", "maps/a.pkz", "models/game.so", "models/a.dll",
			"models/a.png.exe", "sound/a.sh", "pics/a.ttf", "textures/a", "textures/a.png ", "textures/a.png.", "textures/a.cfg\x00.png\x00"},
		"plain": {"textures/con.png", "textures/nul/a.png", "sound/com1.x.wav", "sound/lpt² .wav", `textures/..\..\a.png`, "textures/a.cfg:b.png",
			"textures/A.png", "textures/a./b.png", "textures/a /b.png", "textures/\x1b[2j.png", "textures/a\n.png", "textures/\u202egfc.png"},
		"over 200 bytes": {"textures/" + strings.Repeat("a", 188) + ".png"},
	} {
		for _, path := range paths {
			if err := checkPath(path); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("%q: got %v, want %q", path, err, why)
			}
			if _, err := parseManifest(manifestOf(nil, entry{Path: path})); err == nil || strings.ContainsAny(err.Error(), "\x1b\n\x00") {
				t.Errorf("%q in a manifest: %q", path, err)
			}
		}
	}
	for _, path := range []string{"textures/e1u1/+0button.wal", "textures/console.png", "models/metal.001/größe 2.png", "sound/com10.wav"} {
		if err := checkPath(path); err != nil {
			t.Errorf("%q: %v", path, err)
		}
	}
}

func manyFiles(count int, size int64) (files []entry) {
	for i := range count {
		files = append(files, entry{Path: fmt.Sprintf("textures/%0187d.png", i), Size: size})
	}
	return files
}

func TestBadManifestsAreRefusedBeforeAnythingIsWritten(t *testing.T) {
	for why, message := range map[string][]byte{
		"another kind":     {messagePiece, 0},
		"EOF":              manifestOf(nil)[:20],
		"begin with":       must((&manifest{Level: "duel", Files: manyFiles(1, 0)}).encode()),
		"outside":          must((&manifest{Level: "../x", Files: []entry{{Path: "maps/../x.bsp"}}}).encode()),
		"twice":            manifestOf(nil, entry{Path: "maps/duel.bsp"}),
		"-1 bytes":         manifestOf(nil, manyFiles(1, -1)...),
		"128 MiB a file":   manifestOf(nil, manyFiles(1, 128<<20+1)...),
		"1024 MiB in all":  manifestOf(nil, manyFiles(9, 128<<20)...),
		"of elements 8192": manifestOf(nil, manyFiles(8192, 0)...),
	} {
		folder := t.TempDir()
		if _, err := NewFetcher(assettest.Files{}.Library(t), folder, message); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want %q", err, why)
		}
		if made := must(os.ReadDir(folder)); len(made) > 0 {
			t.Errorf("%s: made %v", why, made)
		}
	}
	largest := manifestOf(nil, manyFiles(8191, 128<<10)...)
	if _, err := parseManifest(largest); err != nil || len(largest) > 2<<20 {
		t.Errorf("the largest manifest has %d bytes: %v", len(largest), err)
	}
}

func TestBadPiecesEndTheDownloadAndLeaveNothing(t *testing.T) {
	promised := []byte("the map")
	for why, piece := range map[string][]byte{
		"the server promised": pieceOf([]byte("a virus")),
		"unpacks to 3 bytes":  pieceOf([]byte("the")),
		"exceed":              pieceOf(make([]byte, 16<<20)),
		"damaged":             {messagePiece, 4, 0, 0, 0, 1, 2, 3, 4},
		"the limit is":        {messagePiece, 0xff, 0xff, 0xff, 0xff},
		"malformed":           {messagePiece},
	} {
		folder := t.TempDir()
		f := must(NewFetcher(assettest.Files{}.Library(t), folder, manifestOf(promised)))
		if err := f.Handle(piece); err == nil || !strings.Contains(err.Error(), why) || !strings.Contains(err.Error(), "maps/duel.bsp") {
			t.Errorf("got %v, want %q", err, why)
		}
		if left := must(os.ReadDir(filepath.Join(folder, "downloads"))); len(left) > 0 || f.Handle(pieceOf(promised)) == nil || f.Done() {
			t.Errorf("%s: the download goes on, or left %v", why, left)
		}
	}
}

func TestServerMustSendTheMapThatItPlaysAndNoMore(t *testing.T) {
	room := roomOf(t, "wall")
	f := must(NewFetcher(assettest.Files{}.Library(t), t.TempDir(), manifestOf(room)))
	must(0, f.Handle(pieceOf(room)))
	if _, _, err := f.Finish(); err == nil || !strings.Contains(err.Error(), "not the one that the server plays") {
		t.Errorf("a map with another hash: %v", err)
	}
	if err := f.Handle(pieceOf(room)); err == nil || !strings.Contains(err.Error(), "more than was asked for") {
		t.Errorf("a piece too many: %v", err)
	}
}

func TestSenderAnswersOneWellFormedRequest(t *testing.T) {
	c, all := offer(t, smallGame(t).Library(t), Names{}), []byte{messageRequest, 0xff}
	s := c.NewSender()
	if s.Handle(all) == nil || must(s.Next(0)) != nil {
		t.Error("served before the manifest, or without a budget")
	}
	must(s.Next(2))
	for _, bad := range [][]byte{nil, {messageRequest}, {messageRequest, 1, 1}, {messagePiece, 1}} {
		if s.Handle(bad) == nil || s.Busy() {
			t.Errorf("took %v", bad)
		}
	}
	must(0, s.Handle(all))
	for s.Busy() {
		if piece := must(s.Next(1 << 30)); len(piece) > 64<<10 {
			t.Errorf("a piece of %d bytes", len(piece))
		}
	}
	if s.Handle(all) == nil || s.Busy() {
		t.Error("took a second request")
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(manifestOf([]byte("map"), entry{Path: "textures/a.png", Size: 3}))
	f.Fuzz(func(t *testing.T, message []byte) {
		m, err := parseManifest(message)
		if err != nil {
			return
		}
		for _, file := range m.Files {
			if !filepath.IsLocal(file.Path) || slices.Contains([]string{".cfg", ".lua"}, filepath.Ext(file.Path)) || file.Size < 0 {
				t.Errorf("took %+v", file)
			}
		}
	})
}

func FuzzPieces(f *testing.F) {
	promised := bytes.Repeat([]byte("map "), 100)
	f.Add(pieceOf(promised)[1:], uint8(7))
	library := assettest.Files{}.Library(f)
	f.Fuzz(func(t *testing.T, stream []byte, cut uint8) {
		fetcher := must(NewFetcher(library, t.TempDir(), manifestOf(promised)))
		for piece := range slices.Chunk(stream, int(cut)+1) {
			_ = fetcher.Handle(append([]byte{messagePiece}, piece...))
		}
		fetcher.Close()
		for _, stored := range must(filepath.Glob(filepath.Join(fetcher.cache.folder, "*"))) {
			if !bytes.Equal(must(os.ReadFile(stored)), promised) {
				t.Errorf("stored %s", stored)
			}
		}
	})
}
