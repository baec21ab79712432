package mapc

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"glint/assets/bsp"
	"glint/assets/text"
)

// The names of the bits, by number.
var (
	surfaceNames = [32]string{
		"LIGHT", "SLICK", "SKY", "WARP", "TRANS33", "TRANS66", "FLOWING", "NODRAW", "HINT", "SKIP",
		25: "ALPHATEST", 28: "N64_UV", "N64_SCROLL_X", "N64_SCROLL_Y", "N64_SCROLL_FLIP",
	}
	contentsNames = [32]string{
		"SOLID", "WINDOW", "AUX", "LAVA", "SLIME", "WATER", "MIST",
		13: "NO_WATERJUMP", "PROJECTILECLIP", "AREAPORTAL", "PLAYERCLIP", "MONSTERCLIP",
		"CURRENT_0", "CURRENT_90", "CURRENT_180", "CURRENT_270", "CURRENT_UP", "CURRENT_DOWN",
		"ORIGIN", "MONSTER", "DEADMONSTER", "DETAIL", "TRANSLUCENT", "LADDER", "PLAYER", "PROJECTILE",
	}
)

// BitNames returns the names of the surface flags and of the contents, by bit. An unused bit has none.
func BitNames() (surface, contents [32]string) { return surfaceNames, contentsNames }

// takeJSON lays the keys of a .wal_json file over the texture.
func (t *texture) takeJSON(data []byte) error {
	var file struct {
		Flags, Contents json.RawMessage
		Value           *float64 `json:"value"`
		Animation       *string  `json:"animation"`
	}
	if err := text.DecodeJSON(data, &file); err != nil {
		return err
	}
	flags, err := decodeBits(file.Flags, &surfaceNames, uint32(t.Flags))
	if err != nil {
		return fmt.Errorf("flags: %w", err)
	}
	contents, err := decodeBits(file.Contents, &contentsNames, uint32(t.Contents))
	if err != nil {
		return fmt.Errorf("contents: %w", err)
	}
	t.Flags, t.Contents = bsp.Surface(flags), bsp.Contents(contents)
	if file.Value != nil {
		t.Value = int32(min(max(*file.Value, math.MinInt32), math.MaxInt32))
	}
	if file.Animation != nil {
		t.next = *file.Animation
	}
	return nil
}

// decodeBits reads a number, a bit's name or an array of those. An absent key gives fallback.
func decodeBits(raw json.RawMessage, names *[32]string, fallback uint32) (bits uint32, err error) {
	if raw == nil || string(raw) == "null" {
		return fallback, nil
	}
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) != nil {
		items = []json.RawMessage{raw}
	}
	for _, item := range items {
		var name string
		var number float64
		switch {
		case json.Unmarshal(item, &name) == nil:
			bit := slices.Index(names[:], strings.ToUpper(strings.TrimSpace(name)))
			if bit < 0 || names[bit] == "" {
				known := slices.DeleteFunc(slices.Clone(names[:]), func(name string) bool { return name == "" })
				return 0, fmt.Errorf("%.40q is none of %s", name, strings.Join(known, ", "))
			}
			bits |= 1 << bit
		case json.Unmarshal(item, &number) == nil && number == math.Trunc(number) && math.Abs(number) <= math.MaxUint32:
			bits |= uint32(int64(number))
		default:
			return 0, fmt.Errorf("%.40s is neither a bit's name nor a whole number of 32 bits", item)
		}
	}
	return bits, nil
}
