package mapc_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/vfs"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func corpusSources(t testing.TB, folder string) []string {
	paths, err := filepath.Glob(filepath.Join(assettest.Corpus(t, folder), "maps", "*.map"))
	if len(paths) == 0 {
		t.Fatalf("no sources in %s: %v", folder, err)
	}
	return paths
}

func openFolder(t testing.TB, dir string) *vfs.FS {
	content, err := vfs.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { content.Close() })
	return content
}

func openSource(t testing.TB, path string) (string, *vfs.FS) {
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(source), openFolder(t, filepath.Dir(filepath.Dir(path)))
}

func TestCorpusSourcesAreSealedAndPlayable(t *testing.T) {
	t.Parallel()
	for _, path := range slices.Concat(corpusSources(t, "q2rtxp-src"), corpusSources(t, "jake2"), corpusSources(t, "qengine")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, content := openSource(t, path)
			m := compileCleanly(t, source, content)
			for _, e := range m.Entities {
				origin, _ := e.Vector("origin", mgl32.Vec3{})
				body := sharedgame.Box{Mins: mgl32.Vec3{-15, -15, 0}, Maxs: mgl32.Vec3{15, 15, 30}}
				if e.Get("classname") == "info_player_start" && collide.New(m).Trace(origin, origin, body, sharedgame.MaskPlayerSolid).StartSolid {
					t.Errorf("the start at %v is blocked", origin)
				}
			}
			checkSightLines(t, newRandom(1), m, widen(m.Models[0].Mins), widen(m.Models[0].Maxs), 20000)
		})
	}
}

// eachReference compiles every source of which the corpus has another compiler's map.
func eachReference(t *testing.T, folder string, check func(t *testing.T, ours, theirs *bsp.Map)) {
	for _, path := range corpusSources(t, folder) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			data, err := os.ReadFile(strings.TrimSuffix(path, ".map") + ".bsp")
			if err != nil {
				t.Fatal(err)
			}
			theirs, err := bsp.Decode(data)
			if err != nil {
				t.Fatal(err)
			}
			source, content := openSource(t, path)
			check(t, compileCleanly(t, source, content), theirs)
		})
	}
}

func TestSolidsAndAreasAgreeWithEricwTools(t *testing.T) {
	eachReference(t, "ericw-tools", func(t *testing.T, ours, theirs *bsp.Map) {
		if len(ours.Areas) != len(theirs.Areas) || len(ours.Models) != len(theirs.Models) {
			t.Fatalf("%d areas and %d models, want %d and %d", len(ours.Areas), len(ours.Models), len(theirs.Areas), len(theirs.Models))
		}
		a, b, r := collide.New(ours), collide.New(theirs), newRandom(1)
		theirArea := map[int32]int32{}
		for range 20000 {
			p := narrow(pointIn(r, widen(theirs.Models[0].Mins), widen(theirs.Models[0].Maxs)))
			got, want := a.Leaf(p), b.Leaf(p)
			// Their solid leaves have no other bits.
			bothSolid := got.Contents&want.Contents&bsp.ContentsSolid != 0
			if !bothSolid && (got.Contents^want.Contents)&^(bsp.ContentsDetail|bsp.ContentsTranslucent) != 0 {
				t.Fatalf("contents %#x at %v, want %#x", got.Contents, p, want.Contents)
			}
			if want.Contents&(bsp.ContentsSolid|bsp.ContentsAreaPortal) != 0 {
				continue
			}
			if known, ok := theirArea[got.Area]; ok && known != want.Area {
				t.Fatalf("our area %d holds parts of their areas %d and %d", got.Area, known, want.Area)
			}
			theirArea[got.Area] = want.Area
		}
		for area, same := range theirArea {
			got, want := bsp.Slice(ours.AreaPortals, ours.Areas[area].Portals), bsp.Slice(theirs.AreaPortals, theirs.Areas[same].Portals)
			for _, portal := range got {
				portal.OtherArea = uint32(theirArea[int32(portal.OtherArea)])
				if !slices.Contains(want, portal) {
					t.Errorf("their area %d has the portals %v, without %v", same, want, portal)
				}
			}
			if len(got) != len(want) {
				t.Errorf("their area %d has %d portals, ours %d", same, len(want), len(got))
			}
		}
	})
}

func TestFacesAndTexelsAgreeWithOtherCompilers(t *testing.T) {
	for _, folder := range []string{"ericw-tools", "jake2", "qengine", "bsp_tool"} {
		eachReference(t, folder, func(t *testing.T, ours, theirs *bsp.Map) {
			for model := range theirs.Models {
				faces := facesOf(ours, model)
				for _, want := range facesOf(theirs, model) {
					if want.Flags&bsp.SurfaceNoDraw != 0 && want.Flags&bsp.SurfaceSky == 0 {
						continue
					}
					p := centreOf(want.corners)
					same := func(got face) bool {
						return got.Texture == want.Texture && got.Flags == want.Flags && got.texel(p).Sub(want.texel(p)).Len() < 0.01
					}
					if found := facesAt(faces, p, want.normal, -0.01); !slices.ContainsFunc(found, same) {
						t.Errorf("model %d at %v facing %v: none of %q is %s with flags %#x at texel %v",
							model, p, want.normal, texturesOf(found), want.Texture, want.Flags, want.texel(p))
					}
				}
			}
		})
	}
}
