package probe

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/assettest"
	"glint/renderer/internal/gpu"
	"glint/renderer/internal/vk"
)

const library = "../../../shaders/lib"

// The twins of bindings in resources.glsl and probe.glsl.
const (
	bindCalls      = 1
	bindLightNodes = 11
	bindEmitters   = 12
	bindSkyCells   = 13
	bindings       = 15
)

const groupSize = 64

type call struct{ argument, a, b mgl32.Vec4 }

type result struct{ a, b mgl64.Vec4 }

// shader runs the probes of one file in testdata, and fails its test at any word of the validation layer.
type shader struct {
	t         *testing.T
	source    string
	gpu       *gpu.GPU
	layout    *vk.Layout
	recorder  *vk.Recorder
	pipelines map[string]vk.Pipeline
	bound     [bindings]vk.Buffer
}

func open(t *testing.T, name string) *shader {
	t.Helper()
	if _, err := exec.LookPath("glslc"); err != nil {
		assettest.Skip(t, err.Error())
	}
	g, err := gpu.Open(gpu.Compute, nil, func(message string) { t.Error(message) })
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	s := &shader{t: t, source: filepath.Join("testdata", name+".comp"), gpu: g, pipelines: map[string]vk.Pipeline{}}
	t.Cleanup(s.close)
	// The cache of go test does not see what glslc reads.
	for _, folder := range []string{library, "testdata"} {
		_, err = os.ReadDir(folder)
		s.must(err)
	}
	s.layout, err = g.NewLayout(slices.Repeat([]vk.DescriptorKind{vk.KindBuffer}, bindings), 1)
	s.must(err)
	s.recorder, err = g.NewRecorder()
	s.must(err)
	return s
}

func (s *shader) close() {
	for _, pipeline := range s.pipelines {
		s.gpu.DestroyPipeline(pipeline)
	}
	for _, buffer := range s.bound {
		s.gpu.DestroyBuffer(buffer)
	}
	if s.recorder != nil {
		s.recorder.Destroy()
	}
	if s.layout != nil {
		s.gpu.DestroyLayout(s.layout)
	}
	s.gpu.Close()
}

func (s *shader) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *shader) pipeline(probe string) vk.Pipeline {
	s.t.Helper()
	if _, ok := s.pipelines[probe]; !ok {
		var messages bytes.Buffer
		glslc := exec.Command("glslc", "-O", "-Werror", "--target-env=vulkan1.2", "-std=460", "-I", library, "-DPROBE="+probe, "-o", "-", s.source)
		glslc.Stderr = &messages
		spirv, err := glslc.Output()
		if err != nil {
			s.t.Fatalf("%s: %v\n%s", probe, err, &messages)
		}
		s.pipelines[probe], err = s.gpu.NewComputePipeline(s.layout, spirv)
		s.must(err)
	}
	return s.pipelines[probe]
}

func (s *shader) bind(binding int, data []byte) {
	s.t.Helper()
	buffer, err := s.gpu.NewBuffer(len(data), vk.UsageStorage, vk.HostCached)
	s.must(err)
	copy(buffer.Mapped, data)
	s.gpu.DestroyBuffer(s.bound[binding])
	s.bound[binding] = buffer
}

// run calls a probe with each argument. given is the twin of the shader's Given. No result may be NaN or infinite.
func (s *shader) run(probe string, given any, arguments []mgl64.Vec4) []result {
	s.t.Helper()
	calls := make([]call, len(arguments))
	for i, argument := range arguments {
		calls[i].argument = mgl32.Vec4{float32(argument[0]), float32(argument[1]), float32(argument[2]), float32(argument[3])}
	}
	header, err := binary.Append(nil, binary.NativeEndian, given)
	s.must(err)
	start := gpu.AlignUp(len(header), 16)
	s.bind(bindCalls, slices.Concat(header, make([]byte, start-len(header)), gpu.Bytes(calls)))
	s.dispatch(s.pipeline(probe), len(calls))
	copy(gpu.Bytes(calls), s.bound[bindCalls].Mapped[start:])

	results := make([]result, len(calls))
	for i, c := range calls {
		r := &results[i]
		for k := range 4 {
			r.a[k], r.b[k] = float64(c.a[k]), float64(c.b[k])
		}
		if size := r.a.LenSqr() + r.b.LenSqr(); math.IsNaN(size) || math.IsInf(size, 0) {
			s.t.Fatalf("%s%v = %v, given %+v", probe, c.argument, *r, given)
		}
	}
	return results
}

func (s *shader) dispatch(pipeline vk.Pipeline, calls int) {
	s.t.Helper()
	var descriptors [bindings]vk.Descriptor
	for i, buffer := range s.bound {
		descriptors[i] = buffer.Descriptor()
	}
	s.gpu.Write(s.layout.Sets[0], descriptors[:])
	s.must(s.recorder.Begin())
	s.recorder.Bind(pipeline, s.layout.Sets[0], 0)
	s.recorder.Dispatch(gpu.AlignUp(calls, groupSize)/groupSize, 1)
	s.must(s.recorder.Submit(vk.Semaphore{}))
	s.must(s.recorder.Wait())
}
