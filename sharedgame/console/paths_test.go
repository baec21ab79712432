package console

import (
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

// pathRig has the command "write", which prints whether it may write to its argument.
func pathRig(t *testing.T, content, home assettest.Files) *rig {
	r, homeFolder := newRig(t), home.Folder(t)
	files, err := vfs.Open(content.Folder(t), homeFolder)
	if err == nil {
		err = files.Mount(vfs.Mounts{Mod: "mod"})
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { files.Close() })
	r.options.Home, r.options.ReadFile = homeFolder, files.ReadNamed
	r.Register(Command{Name: "write", MaxArgs: 1, Run: func(call *Call) error {
		call.Printf("%t\n", call.CheckOutput(call.Args[0], ".json") == nil)
		return nil
	}})
	return r
}

func TestWhoMayNameAPathOutside(t *testing.T) {
	const write = "write ../a.json"
	elsewhere := filepath.Join(assettest.Files{"any.cfg": []byte(write)}.Folder(t), "any.cfg")
	r := pathRig(t, assettest.Files{
		"theirs.cfg": []byte(write), "runs.cfg": []byte("exec mine"),
		"traps.cfg": []byte(`alias trap "` + write + `"; bind w "` + write + `"; seta line "` + write + `"`),
	}, assettest.Files{
		"Mine.cfg": []byte(write), "nested.cfg": []byte("exec mine; exec theirs; " + write), "dump.json": []byte(write),
		"sub/deep.cfg": []byte(write), "hidden.cfg": []byte("echo"), "mod/hidden.cfg": []byte(write),
	})
	r.expect("exec traps")
	for script, want := range map[string]string{
		write: "true", "if 1 == 1 " + write: "true", "exec mine": "true", "exec nested": "true false true",
		"exec theirs": "false", "exec runs": "false", "exec " + quote(elsewhere): "false",
		"exec dump.json": "false", "exec sub/deep": "false", "exec hidden": "false",
		"trap": "false", "$line": "false", "if 1 == 1 trap": "false", "if 1 == 1 $line": "false", `if 1 == 1 "$line"`: "false",
	} {
		r.expect(script, strings.Fields(want)...)
	}
	r.Key("w", true)
	r.expect("", "false")
	if _, err := r.AppendConfig("Mine.cfg", []byte(write)); err != nil {
		t.Fatal(err)
	}
	r.expect("", "false")
}

func TestWhatOtherCommandsMayWrite(t *testing.T) {
	r := pathRig(t, nil, nil)
	r.expect(`alias theirs "write $1"`)
	for path, want := range map[string]string{
		"a.json": "true", "b/../c/A.JSON": "true", r.options.Home + "/a.json": "true",
		"a.cfg": "false", "a": "false", "b/../../a.json": "false", r.options.Home + "2/a.json": "false", r.options.Home + "/../a.json": "false",
	} {
		r.expect("theirs "+path, want)
	}
}

func TestAFileFindsOnlyScriptsUnderItsOwnFolder(t *testing.T) {
	folder := assettest.Files{
		"above.cfg": []byte("echo above"), "in/notes.txt": []byte("echo notes"), "in/beside.cfg": []byte("echo beside"),
		"in/main.cfg": []byte("exec ../above; exec notes.txt; exec beside"),
	}.Folder(t)
	r := pathRig(t, nil, nil)
	r.options.OnError = func(error) { r.log.WriteString("refused\n") }
	r.expect("exec "+quote(filepath.Join(folder, "in", "main.cfg")), "refused", "refused", "beside")
}
