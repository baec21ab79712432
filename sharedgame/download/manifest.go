package download

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/fxamacker/cbor/v2"
)

const (
	maxFiles     = 8192
	maxPath      = 200
	maxFileSize  = 128 << 20
	maxTotalSize = 1 << 30
)

// The first byte of a message.
const (
	messageManifest byte = iota + 1 // then CBOR
	messageRequest                  // then a bit for each file, the lowest first
	messagePiece                    // then more of the requested files' blocks
)

// Only content travels, and only from where content lies: the search path also has the host's own screenshots.
var (
	contentFolders    = [...]string{"env", "maps", "materials", "models", "music", "overrides", "pics", "players", "sound", "sprites", "textures"}
	contentExtensions = [...]string{
		".bsp", ".ent", ".mat", ".wal_json", ".png", ".jpg", ".tga", ".bmp", ".wal", ".pcx", ".hdr",
		".md2", ".md3", ".iqm", ".skc", ".sp2", ".spj", ".wav", ".ogg",
	}
	windowsDevice = regexp.MustCompile(`(^|/)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *[./]`)
)

type digest = [sha256.Size]byte

type entry struct {
	_    struct{} `cbor:",toarray"`
	Path string
	Size int64
	Hash digest
}

// manifest lists what a level needs. The map's file comes first, and then its .ent if it has one.
type manifest struct {
	_         struct{} `cbor:",toarray"`
	Level     string
	LevelHash digest
	Files     []entry
}

func (m *manifest) bspPath() string { return "maps/" + m.Level + ".bsp" }
func (m *manifest) entPath() string { return "maps/" + m.Level + ".ent" }

// mapFiles returns how many of the files are the map itself.
func (m *manifest) mapFiles() int {
	if len(m.Files) > 1 && m.Files[1].Path == m.entPath() {
		return 2
	}
	return 1
}

func (m *manifest) encode() ([]byte, error) {
	data, err := cbor.Marshal(m)
	return append([]byte{messageManifest}, data...), err
}

func parseManifest(message []byte) (*manifest, error) {
	if len(message) == 0 || message[0] != messageManifest {
		return nil, errors.New("it is another kind of message")
	}
	decoder, err := cbor.DecOptions{MaxArrayElements: maxFiles}.DecMode()
	if err != nil {
		return nil, err
	}
	m := new(manifest)
	if err := decoder.Unmarshal(message[1:], m); err != nil {
		return nil, err
	}
	if len(m.Files) == 0 || m.Files[0].Path != m.bspPath() {
		return nil, errors.New("it does not begin with its map")
	}
	var total tally
	for _, file := range m.Files {
		if err := total.add(file.Path, file.Size); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// tally holds the files of a manifest to the rules, which are the same for who writes it and who reads it.
type tally struct {
	paths map[string]bool
	size  int64
}

func (t *tally) add(name string, size int64) error {
	err := checkPath(name)
	switch {
	case err != nil:
	case t.paths[name]:
		err = errors.New("it is listed twice")
	case size < 0 || size > maxFileSize:
		err = fmt.Errorf("it has %d bytes, and the limit is %d MiB a file", size, maxFileSize>>20)
	case len(t.paths) == maxFiles || t.size+size > maxTotalSize:
		err = fmt.Errorf("a level may have %d files, of %d MiB in all", maxFiles, maxTotalSize>>20)
	}
	if err != nil {
		return fmt.Errorf("%.*q: %w", maxPath, name, err)
	}
	if t.paths == nil {
		t.paths = map[string]bool{}
	}
	t.paths[name] = true
	t.size += size
	return nil
}

func checkPath(name string) error {
	folder, _, _ := strings.Cut(name, "/")
	switch {
	case len(name) > maxPath:
		return fmt.Errorf("its name has over %d bytes", maxPath)
	case !fs.ValidPath(name) || !slices.Contains(contentFolders[:], folder):
		return errors.New("it is outside the game's folders of content")
	case !slices.Contains(contentExtensions[:], path.Ext(name)):
		return errors.New("that kind of file is never downloaded")
	case name != strings.ToLower(name) || !isPortable(name):
		return errors.New("its name is not a plain one in lower case that every system allows")
	}
	return nil
}

func isPortable(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`\:*?"<>|`, r) }) &&
		!strings.Contains(name, "./") && !strings.Contains(name, " /") && !windowsDevice.MatchString(name)
}
