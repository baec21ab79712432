package client

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/client/internal/keys"
)

const pathRefusal = "is outside the home folder"

func TestAKeyNamesNoPathOutsideTheHomeFolder(t *testing.T) {
	outside := t.TempDir()
	p := start(t, assettest.Files{"theirs.cfg": []byte(`bind o "dumpstate ` + outside + `/a.json; dumpstate fine.json"`)}.Folder(t))
	p.do("map yard; exec theirs")
	p.tap("o", 0)
	if written, err := os.ReadDir(outside); err != nil || len(written) > 0 || !strings.Contains(p.log.String(), pathRefusal) {
		t.Errorf("it has written %v, with the error %v:\n%s", written, err, &p.log)
	}
	if fileText(p.folder, "fine.json") == "" {
		t.Errorf("the rest of the binding has not run:\n%s", &p.log)
	}
}

func TestTheMenuIsTheUsersOnlyIfTheUserPressesItsKeys(t *testing.T) {
	outside := assettest.Files{"maps/a.bsp": yard(t)}.Folder(t)
	p := atMainMenu(t)
	assettest.Files{"mod/theirs.cfg": []byte("menu_press ENTER")}.Write(t, p.folder)
	p.choose("Game data", "Choose a folder or pack")
	p.seek("Path")
	p.menus.Handle(&keys.Event{Kind: keys.KindKey, Key: "u", Ctrl: true, Down: true})
	p.write(outside)
	p.choose("Path")
	p.seek("Use this folder")
	p.try("exec " + filepath.Join("mod", "theirs") + "; wait 2")
	if len(p.mounted()) > 0 || !strings.Contains(p.log.String(), pathRefusal) {
		t.Fatalf("%q are mounted:\n%s", p.mounted(), &p.log)
	}
	p.stroke(keys.Escape) // the dialog of the failure
	if p.do("menu_press ENTER; wait 2"); len(p.mounted()) != 1 {
		t.Errorf("%q are mounted:\n%s", p.mounted(), &p.log)
	}
}

func TestOnlyTheUserReplacesAScriptWithTheSettings(t *testing.T) {
	const script = "echo mine"
	p := start(t)
	assettest.Files{"mine.cfg": []byte(script)}.Write(t, p.folder)
	p.do(`alias theirs "writeconfig $1"; theirs settings.cfg; theirs settings.cfg`)
	if p.try("theirs mine.cfg") || fileText(p.folder, "mine.cfg") != script {
		t.Errorf("the script has become %q", fileText(p.folder, "mine.cfg"))
	}
	if p.do("writeconfig mine.cfg"); fileText(p.folder, "mine.cfg") != fileText(p.folder, "settings.cfg") {
		t.Errorf("the user's own command leaves %q", fileText(p.folder, "mine.cfg"))
	}
}
