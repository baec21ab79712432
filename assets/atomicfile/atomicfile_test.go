package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantAlone(t *testing.T, path, content string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	if string(data) != content || len(files) != 1 {
		t.Errorf("got %q among %v, want %q alone", data, files, content)
	}
}

func TestOldFileStaysUntilReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "file")
	must(t, Write(path, []byte("old"), 0o644))

	abandoned, err := Create(path, 0o644)
	must(t, err)
	_, err = abandoned.WriteString("half")
	must(t, err)
	must(t, abandoned.Cleanup())
	wantAlone(t, path, "old")

	must(t, Write(path, []byte("new"), 0o644))
	wantAlone(t, path, "new")
}

func TestPrivateFileStaysPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	path := filepath.Join(t.TempDir(), "key")
	must(t, Write(path, nil, 0o600))
	must(t, Write(path, nil, 0o644))
	info, err := os.Stat(path)
	must(t, err)
	if got := info.Mode().Perm(); got != 0o600 {
		t.Errorf("got %v, want 0600", got)
	}
}

func TestOnlyPlainFilesAreReplaced(t *testing.T) {
	dir := t.TempDir()
	if err := Write(dir, nil, 0o644); err == nil || !strings.Contains(err.Error(), dir+": not a plain file") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyOldLeftoversAreRemoved(t *testing.T) {
	dir, longAgo := t.TempDir(), time.Now().Add(-25*time.Hour)
	abandon := func() string {
		file, err := Create(filepath.Join(dir, "file"), 0o644)
		must(t, err)
		must(t, file.Close())
		return file.Name()
	}
	old, young, foreign := abandon(), abandon(), filepath.Join(dir, ".tmp-notes")
	must(t, errors.Join(os.WriteFile(foreign, nil, 0o600), os.Chtimes(foreign, longAgo, longAgo), os.Chtimes(old, longAgo, longAgo)))
	must(t, Write(filepath.Join(dir, "other"), nil, 0o644))
	for path, stays := range map[string]bool{old: false, young: true, foreign: true} {
		if _, err := os.Stat(path); (err == nil) != stays {
			t.Errorf("%s: staying is %t, and it gives %v", path, stays, err)
		}
	}
}
