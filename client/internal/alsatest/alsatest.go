// Package alsatest gives a test its own configuration of ALSA, so that no real sound device is touched.
package alsatest

import (
	"path/filepath"
	"testing"

	"glint/assets/assettest"
)

// Unplug leaves the test without any device.
func Unplug(t testing.TB) { configure(t, "") }

func configure(t testing.TB, text string) {
	const name = "asound.conf"
	t.Setenv("ALSA_CONFIG_PATH", filepath.Join(assettest.Files{name: []byte(text)}.Folder(t), name))
}
