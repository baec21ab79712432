// Package save turns games into files and back. See docs/saves.md.
package save

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"

	"github.com/fxamacker/cbor/v2"

	"glint/assets"
	"glint/server/internal/game"
	"glint/server/internal/script"
)

// Game is all that a save holds. Nothing in it changes once it is made, so threads may share it.
type Game struct {
	Current Level
	Unit    []Level // the other levels that the player may come back to
}

// Level is one level as it was between two ticks.
type Level struct {
	Name, ID string        // of its map
	Map      *assets.Level `cbor:"-"` // kept beside the saves
	World    []byte
	Script   []byte // empty without a script
	Sources  []Source
}

// Source is a file that a level's script has been made of.
type Source struct {
	Path, ID string
	Data     []byte `cbor:"-"` // kept beside the saves
}

func sourceID(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// world is a game.Image that names the class of each entity before its fields.
type world[Fields any] struct {
	State         game.State
	Configstrings []game.Configstring
	Slots         []slot[Fields]
}

type slot[Fields any] struct {
	Generation uint32
	Teleports  uint8
	Class      string `cbor:",omitempty"` // "" in a free slot
	Fields     Fields `cbor:",omitzero"`
}

// maxWorldList is more than the length of any list in a world: the longest is that of the configstrings.
const maxWorldList = 1 << 16

// Every field is written, zeros too, so one that is absent is new and keeps its class's default.
// Texts go as they are, since those of maps and scripts need not be UTF-8, and numbers keep their bits.
// Keys are sorted, so that equal games give equal files.
var (
	encoding = must(cbor.EncOptions{
		Sort: cbor.SortBytewiseLexical, String: cbor.StringToByteString, NaNConvert: cbor.NaNConvertNone, InfConvert: cbor.InfConvertNone,
	}.EncMode())
	worldDecoding  = decoding(maxWorldList)
	scriptDecoding = decoding(script.MaxSnapshotList)
)

func decoding(maxList int) cbor.DecMode {
	return must(cbor.DecOptions{
		MaxArrayElements: maxList, IndefLength: cbor.IndefLengthForbidden, ByteStringToString: cbor.ByteStringToStringAllowed,
		FieldNameMatching: cbor.FieldNameMatchingCaseSensitive, FieldNameByteString: cbor.FieldNameByteStringAllowed,
	}.DecMode())
}

func must[T any](mode T, err error) T {
	if err != nil {
		panic(err)
	}
	return mode
}

// Restore makes a new world of the level.
func (l *Level) Restore(library *assets.Library, logger *log.Logger) (w *game.World, err error) {
	image, err := decodeImage(l.World)
	if err == nil {
		w, err = game.Restore(l.Map, image, library, logger)
	}
	return w, l.blame(err)
}

// RestoreScript continues the level's script in the world that Restore has made.
func (l *Level) RestoreScript(w *game.World, files script.Files, options script.Options) (*script.Host, error) {
	var snapshot *script.Snapshot
	if len(l.Script) > 0 {
		if err := scriptDecoding.Unmarshal(l.Script, &snapshot); err != nil {
			return nil, l.blame(err)
		}
	}
	sources := script.Sources{}
	for _, source := range l.Sources {
		sources[source.Path] = source.Data
	}
	host, err := script.Restore(w, snapshot, sources, files, options)
	return host, l.blame(err)
}

func (l *Level) blame(err error) error {
	if err == nil || errors.Is(err, ErrNewer) {
		return err
	}
	return fmt.Errorf("%w: level %s: %w", ErrDamaged, l.Name, err)
}

func decodeImage(data []byte) (game.Image, error) {
	var saved world[cbor.RawMessage]
	if err := worldDecoding.Unmarshal(data, &saved); err != nil {
		return game.Image{}, err
	}
	image := game.Image{State: saved.State, Configstrings: saved.Configstrings, Slots: make([]game.SlotImage, len(saved.Slots))}
	for i, s := range saved.Slots {
		image.Slots[i] = game.SlotImage{Generation: s.Generation, Teleports: s.Teleports}
		if s.Class == "" {
			continue
		}
		class := game.ClassNamed(s.Class)
		if class == nil {
			return image, fmt.Errorf("%w: this one has no class %.80q", ErrNewer, s.Class)
		}
		actor := class.New()
		if err := worldDecoding.Unmarshal(s.Fields, actor); err != nil {
			return image, fmt.Errorf("entity %d: %w", i, err)
		}
		if name := actor.Core().Classname; name != s.Class {
			return image, fmt.Errorf("entity %d is both a %s and a %.80q", i, s.Class, name)
		}
		if name := actor.Core().UnknownBehaviour(); name != "" {
			return image, fmt.Errorf("%w: this one has no behaviour %.80q", ErrNewer, name)
		}
		image.Slots[i].Actor = actor
	}
	return image, nil
}
