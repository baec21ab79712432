package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// FuzzBans checks that a file is either refused, or written again without loss.
func FuzzBans(f *testing.F) {
	f.Add([]byte("\xef\xbb\xbf# caf\xe9\r\n192.0.2.0/24 # all\r\n\r\n[2001:db8::1]:27910\r192.0.2.7"))
	file := filepath.Join(f.TempDir(), "bans.txt")
	f.Fuzz(func(t *testing.T, data []byte) {
		read := func(data []byte) (b bans, err error) {
			if err := os.WriteFile(file, data, 0o600); err != nil {
				t.Fatal(err)
			}
			b.file = file
			err = b.read()
			return b, err
		}
		first, err := read(data)
		if err != nil {
			return
		}
		second, err := read([]byte(strings.Join(append(first.texts(), ""), "\n")))
		if err != nil || len(second.lines) != len(first.lines) {
			t.Fatalf("%q reads back as %q, with error %v", first.texts(), second.texts(), err)
		}
		for i, line := range first.lines {
			if second.lines[i].banned != line.banned {
				t.Errorf("%v became %v", line.banned, second.lines[i].banned)
			}
		}
	})
}
