package assettest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// BuiltIn returns the folder of the built-in game, as it was last baked.
func BuiltIn(t testing.TB) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	folder := filepath.Join(filepath.Dir(source), "..", "base", "baked")
	if _, err := os.Stat(filepath.Join(folder, "maps")); err != nil {
		Skip(t, "the built-in game is not baked; run make test")
	}
	return folder
}
