package assets

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"glint/assets/bsp"
	"glint/assets/internal/gamepath"
	"glint/assets/text"
)

// Level is a map, with the files that it was made from.
type Level struct {
	Name     string // in lower case, without folder "maps" and extension
	Map      *bsp.Map
	Hash     [32]byte // SHA-256 over both files
	BSP, Ent []byte   // Ent is nil where the map keeps its own entities
}

// Level loads maps/NAME.bsp, with the entities of maps/NAME@checksum.ent or maps/NAME.ent if one is there.
// It always reads the files, but returns the previous Level again if they have not changed.
func (l *Library) Level(name string) (*Level, error) {
	name = levelName(name)
	bspData, err := l.files.ReadFile("maps/" + name + ".bsp")
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no map %q: %w; searched %s", name, err, strings.Join(l.files.Searched(), ", "))
	}
	if err != nil {
		return nil, err
	}
	summary, err := bsp.Summarize(bspData)
	if err != nil {
		return nil, fmt.Errorf("maps/%s.bsp: %w", name, err)
	}
	entName, entData, err := l.readFirst(fmt.Sprintf("maps/%s@%04x.ent", name, summary.EntityChecksum), "maps/"+name+".ent")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	level := newLevel(name, bspData, entData)

	l.levelMutex.Lock()
	defer l.levelMutex.Unlock()
	if l.level == nil || l.level.Name != name || l.level.Hash != level.Hash {
		if err := level.decode(entName); err != nil {
			return nil, err
		}
		l.level = level
	}
	return l.level, nil
}

// DecodeLevel makes a Level from the bytes of its files, which it keeps. An empty entData is no .ent file.
func DecodeLevel(name string, bspData, entData []byte) (*Level, error) {
	level := newLevel(levelName(name), bspData, entData)
	if err := level.decode("maps/" + level.Name + ".ent"); err != nil {
		return nil, err
	}
	return level, nil
}

func levelName(name string) string { return strings.TrimSuffix(gamepath.Fold(name), ".bsp") }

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
		if entities, err = decodeEntityFile(l.Ent); err != nil {
			return fmt.Errorf("%s: %w", entName, err)
		}
		l.Map, err = bsp.DecodeWithEntities(l.BSP, entities)
	}
	if err != nil {
		return fmt.Errorf("maps/%s.bsp: %w", l.Name, err)
	}
	return nil
}

func decodeEntityFile(data []byte) ([]bsp.Entity, error) {
	entities, err := bsp.ParseEntities(text.Decode(data))
	if err == nil && len(entities) == 0 {
		return nil, errors.New("the file holds no entities")
	}
	return entities, err
}
