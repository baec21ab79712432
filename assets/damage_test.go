package assets_test

import (
	"archive/zip"
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/model"
)

func sampleFiles(t testing.TB) assettest.Files {
	t.Helper()
	packed := assettest.Files{"a": []byte("text")}
	return assettest.Files{
		"s.md2": md2File(5, "a1", "a2"), "s.md3": md3File(), "s.iqm": iqmFile(), "s.bsp": bspFile(t),
		"s.wal": walFile(2, 2, 1, 255, 3, 4), "s.pcx": pcxFile(2, 2, 1, 2, 0xC3, 1, 2),
		"s.tga": tgaFile(10, 24, 0, 0x82, 1, 2, 3, 0, 4, 5, 6), "s.png": plainPNG(t, 2), "s.jpg": jpegFile(t),
		"s.pak": packed.PAK(), "s.pkz": packed.ZIP(t), "s.ent": []byte(`{"classname" "worldspawn"}`),
		"s.sp2": sp2File(), "s.spj": []byte(spjFile),
		"s.hdr": []byte("#?RGBE\n\n-Y 1 +X 8\n\x02\x02\x00\x08\x88\x80\x02\x10\x20\x86\x40\x88\x00\x88\x82"),
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for name, data := range sampleFiles(t) {
		if got, err := assets.Describe(name, data); err != nil || "s."+got.Kind != name {
			t.Errorf("%s: got kind %q and error %v", name, got.Kind, err)
		}
		for length := range len(data) {
			if _, err := assets.Describe(name, data[:length]); err == nil || !strings.HasPrefix(err.Error(), name+": ") {
				t.Errorf("%s cut to %d of %d bytes: got error %v", name, length, len(data), err)
			}
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	const md3MeshAt = 220
	md2, md3, iqm := md2File(5, "a"), md3File(), iqmFile()
	hugeBMP := slices.Concat([]byte("BM"), words(0, 0, 54, 40, 8192, 8192), shorts(1, 24), words(0, 0, 0, 0, 0, 0))
	for want, data := range map[string][]byte{
		"MD2 version 9":                 patched(md2, 4, words(9)),
		"cannot hold 5 vertices":        patched(md2, 24, words(5)),
		"frames pass the limit":         patched(md2, 40, words(1<<20)),
		"triangle 0: vertex 4":          patched(md2, 152, shorts(4)),
		"frame 0: vertex 0":             patched(md2, 176, floats(float32(math.NaN()))),
		"mesh 0: it has 3 frames":       patched(md3, md3MeshAt+72, words(3)),
		"mesh 0: triangle 0: vertex 3":  patched(md3, md3MeshAt+108, words(3)),
		"mesh 0: its size of 0":         patched(md3, md3MeshAt+104, words(0)),
		"vertices in all frames":        patched(patched(md2, 16, words(1<<20, 1, 1<<16)), 40, words(1<<10)),
		"257 joints pass the limit":     patched(iqm, 68, words(257, 0, 257)),
		"joints in all frames":          patched(patched(iqm, 68, words(256, 0, 256)), 92, words(1<<16)),
		"but the skeleton has 1":        patched(iqm, 68, words(1)),
		"joint 1: its parent 1":         patched(iqm, iqmJointsAt+48+4, words(1)),
		"joint 0: its bind pose":        patched(iqm, iqmJointsAt+36, floats(0)),
		"vertex 2: joint 2":             patched(iqm, iqmIndicesAt+8, []byte{2}),
		"vertex 0: -1 is not a weight":  patched(iqm, iqmWeightsAt, floats(-1)),
		"animate 2 channels":            patched(iqm, iqmPosesAt+4, words(1)),
		`animation "rise": 3 frames`:    patched(iqm, iqmClipsAt+8, words(3)),
		"frame 0: joint 1 reaches":      patched(iqm, iqmPosesAt+36, floats(1e6)),
		"a JPEG may have 256 scans":     append(jpegFile(t), strings.Repeat("\xFF\xDA", 256)...),
		"8192x8192 passes the limit":    hugeBMP,
		"65535x2 passes the limit":      patched(tgaFile(2, 24, 0), 12, shorts(65535)),
		"the PCX ends before":           pcxFile(4096, 4096, 1, 4096, 0xFF, 0),
		"lines of 1 bytes do not fit":   pcxFile(2, 1, 1, 1, 0, 0),
		"of 4 bits is not supported":    patched(pcxFile(1, 1, 1, 1, 0), 3, []byte{4}),
		"colour 7 is not in the TGA's ": patched(tgaFile(1, 8, 0, 0, 0, 0, 7, 7, 7, 7), 1, []byte{1, 1, 0, 0, 1, 0, 24}),
	} {
		if _, err := assets.Describe("file", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

// checkPromises tests what the documentation of model.Model lets its users rely on.
func checkPromises(t *testing.T, m *model.Model) {
	t.Helper()
	require := func(holds bool, promise string) {
		if !holds {
			t.Fatalf("a loaded model breaks the promise of %s: %+v", promise, m)
		}
	}
	covered := 0
	for _, mesh := range m.Meshes {
		require(mesh.FirstTriangle == covered && mesh.Triangles > 0, "meshes in order")
		covered += mesh.Triangles
	}
	require(covered == len(m.Triangles) && len(m.Frames) > 0, "meshes and frames")
	for _, triangle := range m.Triangles {
		require(int(slices.Max(triangle[:])) < len(m.UVs), "indices in range")
	}
	for _, frame := range m.Frames {
		require(len(frame.Positions) == len(m.UVs) && len(frame.Normals) == len(m.UVs), "whole frames")
		for i, p := range frame.Positions {
			require(mgl32.Abs(frame.Normals[i].Len()-1) < 1e-3 && m.UVs[i].Len() < 1e9, "unit normals and finite UVs")
			for axis, v := range p {
				require(m.Mins[axis] <= v && v <= m.Maxs[axis] && m.Maxs[axis]-m.Mins[axis] < 1e9, "bounds")
			}
		}
	}
	frames := len(m.Frames)
	if m.Skeletal() {
		frames = len(m.Poses)
	}
	for _, clip := range m.Clips {
		require(clip.Count > 0 && clip.First+clip.Count <= frames && clip.Rate > 0, "clips in range")
	}
	for _, influence := range m.Influences {
		w := influence.Weights
		require(int(w[0])+int(w[1])+int(w[2])+int(w[3]) == 255, "weights that add up")
		require(int(slices.Max(influence.Joints[:])) < len(m.Joints), "joints in range")
	}
	for _, pose := range m.Poses {
		require(len(pose) == len(m.Joints), "whole poses")
		for _, transform := range pose {
			require(mgl32.Abs(transform.Rotation.Len()-1) < 1e-3, "unit rotations")
		}
	}
}

// checkAnyFile reads a file that may be broken: it is refused by name, or is as good as any other.
func checkAnyFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if _, err := assets.Describe(name, data); err != nil && !strings.HasPrefix(err.Error(), name+": ") {
		t.Errorf("the error does not name %s: %v", name, err)
	}
	if m, err := assets.DecodeModel(name, data); err == nil {
		checkPromises(t, m)
	}
}

func TestAnyWordMayBeDamaged(t *testing.T) {
	for name, data := range sampleFiles(t) {
		for at := 0; at < len(data); at += 2 {
			for _, value := range []int{0, 1, 0xFFFF, 0x7F7FFFFF, 0x7FC00000, 0x7FFFFFFF, -1} {
				checkAnyFile(t, name, patched(data, at, words(value)))
			}
		}
	}
}

func TestRealModelsKeepThePromises(t *testing.T) {
	eachRealModel(t, func(_ *assets.Library, _ string, m *model.Model) { checkPromises(t, m) })
}

func FuzzFiles(f *testing.F) {
	for name, data := range sampleFiles(f) {
		f.Add(name, data)
	}
	f.Fuzz(checkAnyFile)
}

func TestAZIPThatUnpacksToTooMuchIsNotRead(t *testing.T) {
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for i := range 65 {
		if _, err := writer.CreateRaw(&zip.FileHeader{Name: strconv.Itoa(i), Method: zip.Deflate, UncompressedSize64: 256 << 20}); err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := assets.Describe("a.pkz", file.Bytes()); err == nil || !strings.Contains(err.Error(), "at most 16 GiB") {
		t.Errorf("got error %v", err)
	}
}
