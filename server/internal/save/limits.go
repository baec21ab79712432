package save

import (
	"errors"
	"fmt"

	"glint/assets/vfs"
	"glint/server/internal/script"
)

// What a save may hold. Writing checks them too, so that no save is made that cannot be loaded.
const (
	maxSize        = vfs.MaxFileSize // compressed or not
	maxLevels      = 256
	maxName        = 1024 // bytes of a name, a path or a hash
	maxWorld       = 64 << 20
	maxSources     = 256 // of one level
	maxSourceBytes = 8 << 20

	maxWorldElements  = 1 << 22
	maxScriptElements = 2 * script.MaxSnapshotList
)

func (g *Game) checkLimits() error {
	if len(g.Unit) >= maxLevels {
		return fmt.Errorf("it has %d levels, and may have %d", len(g.Unit)+1, maxLevels)
	}
	for _, level := range g.levels() {
		if err := level.checkLimits(); err != nil {
			return fmt.Errorf("level %.80s: %w", level.Name, err)
		}
	}
	return nil
}

func (l *Level) checkLimits() error {
	longest := max(len(l.Name), len(l.ID))
	for _, source := range l.Sources {
		longest = max(longest, len(source.Path), len(source.ID))
	}
	switch {
	case longest > maxName:
		return fmt.Errorf("a name has %d bytes, and may have %d", longest, maxName)
	case len(l.Sources) > maxSources:
		return fmt.Errorf("it has %d script files, and may have %d", len(l.Sources), maxSources)
	case len(l.World) > maxWorld:
		return fmt.Errorf("its world has %d bytes, and may have %d MiB", len(l.World), maxWorld>>20)
	}
	return errors.Join(checkElements(l.World, maxWorldElements), checkElements(l.Script, maxScriptElements))
}

// checkElements limits the elements of all the lists in some CBOR together. The decoder limits only each list,
// and makes a whole struct of an element of one byte. What is malformed is left for it to refuse.
func checkElements(data []byte, limit uint64) error {
	const byteString, textString, list = 2, 3, 4
	for left := limit; len(data) > 0; {
		kind, count := data[0]>>5, uint64(data[0]&31)
		if data = data[1:]; count >= 24 {
			follow := data[:min(1<<(count-24), len(data))]
			data, count = data[len(follow):], 0
			for _, b := range follow {
				count = count<<8 | uint64(b)
			}
		}
		switch kind {
		case byteString, textString:
			data = data[min(count, uint64(len(data))):]
		case list:
			if count > left {
				return fmt.Errorf("its lists may have %d elements together", limit)
			}
			left -= count
		}
	}
	return nil
}
