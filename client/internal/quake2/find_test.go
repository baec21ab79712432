//go:build !windows

package quake2

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"glint/assets/assettest"
)

func TestFind(t *testing.T) {
	const (
		steam   = ".local/share/Steam"
		flatpak = ".var/app/com.valvesoftware.Steam/.local/share/Steam"
		game    = "/steamapps/common/Quake 2"
	)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_HOME", "")
	if found := Find(); found != nil {
		t.Errorf("an empty home has %v", found)
	}
	assettest.Files{
		steam + "/steamapps/libraryfolders.vdf": []byte("\"libraryfolders\"\r\n{\r\n\t\"0\"\r\n\t{\r\n\t\t\"path\"\t\t\"" + home + "/" + steam +
			"\"\r\n\t\t\"apps\"\r\n\t\t{\r\n\t\t\t\"2320\"\t\t\"123\"\r\n\t\t}\r\n\t}\r\n\t\"1\"\r\n\t{\r\n\t\t\"path\"\t\t\"" + home + "/Jeux vidéo\"\r\n\t}\r\n}\r\n"),
		flatpak + "/steamapps/libraryfolders.vdf": []byte(`"LibraryFolders" { "1" "` + home + `/old" }`),

		steam + game + "/baseq2/pak0.pak":                              {},
		steam + game + "/Rogue/pak0.pak":                               {},
		steam + game + "/ctf/maps/a.bsp":                               {},
		steam + game + "/music/track02.ogg":                            {},
		steam + game + "/rerelease/baseq2/pak0.pak":                    {},
		steam + "/steamapps/common/Quake III/baseq2/pak0.pak":          {},
		"Jeux vidéo/steamapps/common/Quake II RTX/baseq2/a.pkz":        {},
		flatpak + game + "/baseq2/config.cfg":                          {}, // what uninstalling leaves
		"old" + game + "/BASEQ2/PAK0.PAK":                              {},
		"GOG Games/Quake II/baseq2/pak0.pak":                           {},
		"Games/gog/quake-ii/drive_c/GOG Games/Quake 2/baseq2/pak0.pak": {},
	}.Write(t, home)
	if err := os.Symlink(filepath.Join(home, steam), filepath.Join(home, ".steam")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(".", filepath.Join(home, steam, "root")); err != nil {
		t.Fatal(err)
	}
	want := []Installation{
		{home + "/" + steam + game, "Steam"},
		{home + "/Jeux vidéo/steamapps/common/Quake II RTX", "Steam"},
		{home + "/old" + game, "Steam"},
		{home + "/GOG Games/Quake II", "GOG"},
		{home + "/Games/gog/quake-ii/drive_c/GOG Games/Quake 2", "GOG"},
	}
	if diff := cmp.Diff(want, Find()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// FuzzLibraries checks that whatever a file holds, it names a few full paths, and that a good entry before it is found.
func FuzzLibraries(f *testing.F) {
	f.Add("\"libraryfolders\"\n{\n\t\"0\"\n\t{\n\t\t\"path\"\t\t\"/a \\\"b\\\\\"\n\t}\n}")
	f.Add(`"LibraryFolders" { "1" "/old" "2" "/old" "3" "relative" }`)
	f.Fuzz(func(t *testing.T, file string) {
		found := addLibraries(nil, strings.Split(`"Path" "/c \"d\" \\"`+file, "\n"))
		if len(found) == 0 || found[0] != `/c "d" \` || len(found) > 256 {
			t.Fatalf("found %q", found)
		}
		for i, path := range found {
			if !filepath.IsAbs(path) || slices.Contains(found[:i], path) {
				t.Errorf("found %q", found)
			}
		}
	})
}
