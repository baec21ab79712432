package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestAnArchiveHoldsTodaysFilesWhateverCameBefore(t *testing.T) {
	packed := func(files fstest.MapFS, previous []byte) []byte {
		data, err := pack(files, previous)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	large := &fstest.MapFile{Data: bytes.Repeat([]byte("brush"), 10000)}
	before := fstest.MapFS{"maps/same.bsp": large, "edited.png": {Data: []byte("old")}, "gone.wav": large}
	today := fstest.MapFS{"maps/same.bsp": large, "edited.png": {Data: []byte("new")}, ".stamp": {}}
	fresh := packed(today, nil)
	if !bytes.Equal(packed(today, packed(before, nil)), fresh) || !bytes.Equal(packed(today, []byte("broken")), fresh) {
		t.Error("the previous archive shows in the new one")
	}
	archive, err := zip.NewReader(bytes.NewReader(fresh), int64(len(fresh)))
	if err != nil || len(archive.File) != 2 || len(fresh) > 1000 {
		t.Fatalf("%d bytes hold %v, %v", len(fresh), archive, err)
	}
	for _, name := range []string{"maps/same.bsp", "edited.png"} {
		if got, err := fs.ReadFile(archive, name); !bytes.Equal(got, today[name].Data) {
			t.Errorf("%s holds %.20q, %v", name, got, err)
		}
	}
}
