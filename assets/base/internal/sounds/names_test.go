package main

import (
	"io/fs"
	"os"
	paths "path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// soundName finds a quoted name, or the end of one that follows a monster's folder.
	soundName = regexp.MustCompile(`"([*\w/-]*\w)\.wav"|"noise" "([^".]+)"`)
	musicName = regexp.MustCompile(`"music(?:track)?" "([^"]+)"`)
)

// namesIn returns the sounds that a text names, as the catalogue has them.
func namesIn(text string) (names []string) {
	for _, match := range soundName.FindAllStringSubmatch(text, -1) {
		name := strings.Replace(match[1]+match[2], "*", "player/male/", 1)
		if name[0] != '/' {
			names = append(names, name)
			continue
		}
		for _, c := range creatures() {
			names = append(names, "monsters/"+c.name+name)
		}
	}
	return names
}

func TestNamesAreFound(t *testing.T) {
	got := namesIn(`w.Sound(p, "a/b.wav"); "*jump1.wav"; name += ".wav"; "noise" "c/d"; "monsters/" + kind + "/idle.wav"`)
	if len(got) != 9 || !slices.Equal(got[:4], []string{"a/b", "player/male/jump1", "c/d", "monsters/soldier/idle"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheGameHasEverySoundThatIsNamed(t *testing.T) {
	project, all, count := os.DirFS("../../../.."), catalogue(), 0
	err := fs.WalkDir(project, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file != "." && (entry.Name()[0] == '.' || entry.Name() == "baked") {
			return fs.SkipDir
		}
		if err != nil || !slices.Contains([]string{".go", ".lua", ".map"}, paths.Ext(file)) || strings.HasSuffix(file, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(project, file)
		for _, name := range namesIn(string(text)) {
			const exported = "sound" // what demo_export writes
			if count++; name != exported && !slices.ContainsFunc(all, func(e effect) bool { return e.name == name }) {
				t.Errorf("%s names the sound %s.wav, which the game lacks", file, name)
			}
		}
		for _, match := range musicName.FindAllStringSubmatch(string(text), -1) {
			if !slices.ContainsFunc(tracks(), func(t track) bool { return t.name == match[1] }) {
				t.Errorf("%s names the music %s, which the game lacks", file, match[1])
			}
		}
		return err
	})
	if err != nil || count < 100 {
		t.Errorf("only %d names were found: %v", count, err)
	}
}
