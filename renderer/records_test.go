package renderer

import (
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/renderer/internal/bvh"
	"glint/renderer/internal/cards"
	"glint/renderer/internal/lighttree"
	"glint/renderer/internal/skylight"
)

// assembly is SPIR-V as text, which states the layout that the compiler has given each record.
type assembly string

func assembleResources(t *testing.T) assembly {
	t.Helper()
	const library = "../shaders/lib"
	if _, err := exec.LookPath("glslc"); err != nil {
		assettest.Skip(t, err.Error())
	}
	// The cache of go test does not see what glslc reads.
	if _, err := os.ReadDir(library); err != nil {
		t.Fatal(err)
	}
	glslc := exec.Command("glslc", "-S", "--target-env=vulkan1.2", "-std=460", "-fshader-stage=comp", "-I", library, "-o", "-", "-")
	glslc.Stdin = strings.NewReader(`#include "resources.glsl"
		layout(binding = 1) buffer Trees { TreeNode trees[]; };
		void main() {}`)
	text, err := glslc.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return assembly(text)
}

// number returns what follows the words of an instruction, or -1.
func (a assembly) number(words string) int {
	_, rest, _ := strings.Cut(string(a), words+" ")
	line, _, _ := strings.Cut(rest, "\n")
	if n, err := strconv.Atoi(strings.TrimSpace(line)); err == nil {
		return n
	}
	return -1
}

// offsets returns those of a record's members, by their names in lower case and Go's spelling.
func (a assembly) offsets(record string) map[string]int {
	offsets := map[string]int{}
	for _, member := range regexp.MustCompile(`OpMemberName (%`+record+` \d+) "(\w+)"`).FindAllStringSubmatch(string(a), -1) {
		offsets[strings.ReplaceAll(strings.ToLower(member[2]), "colour", "color")] = a.number("OpMemberDecorate " + member[1] + " Offset")
	}
	return offsets
}

func TestRecordsAreLaidOutAsTheirTwins(t *testing.T) {
	spirv := assembleResources(t)
	for name, record := range map[string]any{
		"Uniforms": uniforms{}, "Meter": meterRecord{}, "Camera": cameraRecord{}, "Vertex": vertexRecord{},
		"Triangle": triangleRecord{}, "Material": materialRecord{}, "Instance": instanceRecord{}, "Refit": refitRecord{},
		"Deformation": deformationRecord{}, "Bucket": bucketRecord{}, "Quad": quadRecord{}, "TreeNode": bvh.Node{},
		"LightNode": lighttree.Node{}, "Emitter": lighttree.Emitter{}, "SkyCell": skylight.Cell{}, "Card": cardRecord{}, "CardNode": cards.Node{},
	} {
		twin, offsets, blanks := reflect.TypeOf(record), spirv.offsets(name), map[int]bool{}
		for field := range twin.Fields() {
			member := strings.ToLower(field.Name)
			if want, found := offsets[member]; member == "_" {
				blanks[int(field.Offset)] = true
			} else if !found || want != int(field.Offset) {
				t.Errorf("%v.%s is at %d, and %s has %v", twin, field.Name, field.Offset, name, spirv.offsets(name))
			}
			delete(offsets, member)
		}
		for member, offset := range offsets {
			if !blanks[offset] {
				t.Errorf("%v lacks %s at %d", twin, member, offset)
			}
		}
		isAlone := name == "Uniforms" || name == "Meter"
		if stride := spirv.number("OpDecorate %_runtimearr_" + name + " ArrayStride"); !isAlone && stride != int(twin.Size()) {
			t.Errorf("%v has %d bytes, and %s has %d", twin, twin.Size(), name, stride)
		}
	}
}
