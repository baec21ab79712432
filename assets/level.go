package assets

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"glint/assets/bsp"
	"glint/assets/internal/gamepath"
)

// Level is a map, with the files that it was made from.
type Level struct {
	Name     string // in lower case, without folder "maps" and extension
	Map      *bsp.Map
	Hash     [32]byte // SHA-256 over both files
	BSP, Ent []byte   // Ent is nil where the map keeps its own entities
	Doubts   []error  // values of Ent that are likely mistakes, with file and line
}

// Level loads maps/NAME.bsp, with the entities of maps/NAME@checksum.ent or maps/NAME.ent if one is there.
// A Library that has a Compile takes maps/NAME.map instead, if that is newer, alone or named with its extension.
// It always reads the files, but returns the previous Level again if they have not changed.
func (l *Library) Level(name string) (*Level, error) {
	level, entName, err := l.readLevel(gamepath.Fold(name))
	if err != nil {
		return nil, err
	}
	l.levelMutex.Lock()
	defer l.levelMutex.Unlock()
	if l.level == nil || l.level.Name != level.Name || l.level.Hash != level.Hash {
		if err := level.decode(entName); err != nil {
			return nil, err
		}
		l.level = level
	}
	return l.level, nil
}

// Entities returns those of the Level of a name, without decoding the rest. It fails for one that has to be compiled.
func (l *Library) Entities(name string) (entities []bsp.Entity, err error) {
	if name = gamepath.Fold(name); l.prefersSource(LevelName(name), path.Ext(name)) {
		return nil, fmt.Errorf("the map %s has to be compiled", name)
	}
	level, _, err := l.readLevel(name)
	switch {
	case err != nil:
		return nil, err
	case level.Ent != nil:
		entities, _, err = decodeEntityFile(level.Ent)
	default:
		entities, err = bsp.DecodeEntities(level.BSP)
	}
	foldClasses(entities)
	return entities, err
}

// Offer lets LevelWithID find a level whatever becomes of its files, until the next is offered.
func (l *Library) Offer(level *Level) { l.offered.Store(level) }

// LevelWithID returns the level that has a name and an ID, whether that is its compiled file or its source.
func (l *Library) LevelWithID(name, id string) (*Level, error) {
	if offered := l.offered.Load(); offered != nil && offered.Name == name && offered.ID() == id {
		return offered, nil
	}
	l.levelMutex.Lock()
	last := l.level
	l.levelMutex.Unlock()
	if last != nil && last.Name == name && last.ID() == id {
		return last, nil
	}
	var failure error
	for _, extension := range []string{".bsp", ".map"} {
		level, err := l.Level(name + extension)
		if err == nil && level.ID() == id {
			return level, nil
		}
		if err == nil {
			failure = fmt.Errorf("the map %s here is another version", name)
		}
		failure = cmp.Or(failure, err)
	}
	return nil, failure
}

// ID returns the level's Hash as text.
func (l *Level) ID() string { return hex.EncodeToString(l.Hash[:]) }

func (l *Library) readLevel(file string) (level *Level, entName string, err error) {
	name := LevelName(file)
	if l.prefersSource(name, path.Ext(file)) {
		source, err := l.files.ReadFile("maps/" + name + ".map")
		if err != nil {
			return nil, "", err
		}
		bspData, err := l.Compile("maps/"+name+".map", source)
		return newLevel(name, bspData, nil), "", err
	}
	bspData, err := l.files.ReadFile("maps/" + name + ".bsp")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("no map %q: %w; searched %s", name, err, strings.Join(l.files.Searched(), ", "))
	}
	if err != nil {
		return nil, "", err
	}
	summary, err := bsp.Summarize(bspData)
	if err != nil {
		return nil, "", fmt.Errorf("maps/%s.bsp: %w", name, err)
	}
	entName, entData, err := readFirst(l.files, fmt.Sprintf("maps/%s@%04x.ent", name, summary.EntityChecksum), "maps/"+name+".ent")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", err
	}
	return newLevel(name, bspData, entData), entName, nil
}

func (l *Library) prefersSource(name, extension string) bool {
	written, hasSource := l.files.Changed("maps/" + name + ".map")
	compiled, hasBSP := l.files.Changed("maps/" + name + ".bsp")
	return l.Compile != nil && hasSource && (!hasBSP || extension == ".map" || extension != ".bsp" && written.After(compiled))
}

// DecodeLevel makes a Level from the bytes of its files, which it keeps. An empty entData is no .ent file.
func DecodeLevel(name string, bspData, entData []byte) (*Level, error) {
	level := newLevel(LevelName(name), bspData, entData)
	if err := level.decode("maps/" + level.Name + ".ent"); err != nil {
		return nil, err
	}
	return level, nil
}

// LevelName returns the Name of the level that a name stands for, in any letter case and with or without its extension.
func LevelName(file string) string {
	file = gamepath.Fold(file)
	if extension := path.Ext(file); extension == ".bsp" || extension == ".map" {
		return strings.TrimSuffix(file, extension)
	}
	return file
}

// newLevel returns a Level that lacks only its Map.
func newLevel(name string, bspData, entData []byte) *Level {
	if len(entData) == 0 {
		entData = nil
	}
	hash := sha256.New()
	hash.Write(binary.LittleEndian.AppendUint64(nil, uint64(len(bspData)))) // where one file ends
	hash.Write(bspData)
	hash.Write(entData)
	return &Level{Name: name, Hash: [32]byte(hash.Sum(nil)), BSP: bspData, Ent: entData}
}

func (l *Level) decode(entName string) (err error) {
	if l.Ent == nil {
		l.Map, err = bsp.Decode(l.BSP)
	} else {
		var entities []bsp.Entity
		if entities, l.Doubts, err = decodeEntityFile(l.Ent); err != nil {
			return fmt.Errorf("%s: %w", entName, err)
		}
		for i, doubt := range l.Doubts {
			l.Doubts[i] = fmt.Errorf("%s: %w", entName, doubt)
		}
		l.Map, err = bsp.DecodeWithEntities(l.BSP, entities)
	}
	if err != nil {
		return fmt.Errorf("maps/%s.bsp: %w", l.Name, err)
	}
	foldClasses(l.Map.Entities)
	return nil
}

// foldClasses puts every class's name in lower case, so that no reader has to mind another.
func foldClasses(entities []bsp.Entity) {
	for _, entity := range entities {
		for i, pair := range entity {
			if strings.EqualFold(pair.Key, "classname") {
				entity[i].Value = strings.ToLower(pair.Value)
			}
		}
	}
}

func decodeEntityFile(data []byte) (entities []bsp.Entity, doubts []error, err error) {
	if entities, doubts, err = bsp.ParseEntityFile(data); err == nil && len(entities) == 0 {
		return nil, nil, errors.New("the file holds no entities")
	}
	return entities, doubts, err
}
