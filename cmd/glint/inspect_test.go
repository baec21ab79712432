package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

func TestOnlyAPackIsInspectedAboveTheLimitOfAFile(t *testing.T) {
	dir := assettest.Files{"big.pak": assettest.Files{"a": nil}.PAK(), "big.bsp": []byte("IBSP")}.Folder(t)
	for name, want := range map[string]string{"big.pak": `"kind":"pak","entries":1`, "big.bsp": "pass the limit of 256 MiB"} {
		path := filepath.Join(dir, name)
		if err := os.Truncate(path, vfs.MaxFileSize+1); err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := inspect([]string{path}, &out); !strings.Contains(out.String(), want) {
			t.Errorf("got %s and error %v, want %s", &out, err, want)
		}
	}
}
