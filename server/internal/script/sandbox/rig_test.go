package sandbox

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxamacker/cbor/v2"
	lua "github.com/yuin/gopher-lua"
)

// rig is a machine with a small host around it.
type rig struct {
	*Machine
	t      testing.TB
	files  fstest.MapFS
	output strings.Builder
	source rand.PCG
	nested []error // what each Host.Call came to
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t, files: fstest.MapFS{}, source: *rand.NewPCG(1, 2)}
	read := func(path string) (string, error) {
		data, err := r.files.ReadFile(path)
		return string(data), err
	}
	r.Machine = New(Config{Read: read, Output: &r.output, Random: &r.source})
	var things *HandleKind
	things = r.HandleKind("thing", Functions{"__index": func(L *lua.LState) int {
		id, _ := things.ID(L.Get(1))
		return give(L, lua.LNumber(id))
	}})
	r.Library("Host", Functions{
		"Thing": func(L *lua.LState) int { return give(L, things.Value(uint64(L.CheckInt(1)))) },
		"Hold":  func(L *lua.LState) int { return give(L, lua.LNumber(r.Hold(L.Get(1)))) },
		"Held":  func(L *lua.LState) int { return give(L, r.Held(Ref(L.CheckInt(1)))) },
		"Panic": func(*lua.LState) int { panic("host bug") },
		"Call": func(L *lua.LState) int {
			for _, function := range arguments(L, 1) {
				_, err := r.Call(function)
				r.nested = append(r.nested, err)
			}
			return 0
		},
	})
	return r
}

func (r *rig) write(name, text string) { r.files[Path(name)] = &fstest.MapFile{Data: []byte(text)} }

func (r *rig) try(text string) error {
	r.write("map", text)
	return r.Run("map")
}

// run returns what the script prints, with spaces for tabs and newlines.
func (r *rig) run(text string) string {
	r.t.Helper()
	r.output.Reset()
	if err := r.try(text); err != nil {
		r.t.Errorf("%.200s\nfailed: %v", text, err)
	}
	return strings.NewReplacer("\t", " ", "\n", " ").Replace(strings.TrimSuffix(r.output.String(), "\n"))
}

func (r *rig) expect(text, want string) {
	r.t.Helper()
	if got := r.run(text); got != want {
		r.t.Errorf("%.300s\n got %q\nwant %q", text, got, want)
	}
}

func (r *rig) encode() []byte {
	r.t.Helper()
	snapshot, err := r.Save()
	if err != nil {
		r.t.Fatal(err)
	}
	data, err := cbor.Marshal(snapshot)
	if err != nil {
		r.t.Fatal(err)
	}
	return data
}

func (r *rig) decode(data []byte) error {
	var snapshot Snapshot
	if err := cbor.Unmarshal(data, &snapshot); err != nil {
		return err
	}
	return r.Restore(&snapshot)
}

// restored returns a new rig, with no files, that continues from r.
func (r *rig) restored() *rig {
	r.t.Helper()
	next := newRig(r.t)
	next.source = r.source
	if err := next.decode(r.encode()); err != nil {
		r.t.Fatal(err)
	}
	return next
}
