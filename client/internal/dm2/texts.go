package dm2

import (
	"strings"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// Quake II's configstrings, and the first of each of its blocks.
const (
	configTitle   = 0
	configMusic   = 1
	configSky     = 2
	configClients = 30
	configModels  = 32
	configMap     = configModels + 1
	configSounds  = 288
	configImages  = 544
	configStyles  = 800
	configItems   = 1056
	configSkins   = 1312
	configCount   = 2080

	configBlock = 256
)

func (r *Reader) readConfigstring() {
	index, text := r.block.index("configstring", configCount), r.block.text()
	if r.block.err != nil {
		return
	}
	r.config[index] = text
	switch own := &r.stream.Gamestate.Configstrings; {
	case index == configTitle:
		own.Set(protocol.ConfigTitle, plain(text))
	case index == configMusic && text != "0":
		own.Set(protocol.ConfigMusic, fileName(text))
	case index == configSky:
		own.Set(protocol.ConfigSky, fileName(text))
	case index == configMap:
		own.Set(protocol.ConfigMap, strings.TrimSuffix(strings.TrimPrefix(fileName(text), "maps/"), ".bsp"))
	case index >= configStyles && index < configStyles+configBlock:
		own.Set(protocol.ConfigLightStyle(sharedgame.LightStyle(index-configStyles)), text)
	}
}

// named returns the name that an index into one of the blocks stands for. That of 0 is empty.
func (r *Reader) named(block, index int) string {
	if index <= 0 || index >= configBlock {
		return ""
	}
	return r.config[block+index]
}

// fileName is fit to be shown in a warning.
func fileName(text string) string {
	const longest = 64
	return strings.ToLower(sharedgame.CleanText(text, longest))
}

// plain takes the colour, which is the high bit, out of a text, and puts signs in place of the font's ornaments.
func plain(text string) string {
	letters := make([]byte, 0, len(text))
	for _, letter := range []byte(text) {
		switch letter &= 0x7f; {
		case letter == '\n' || letter >= ' ' && letter < 0x7f:
			letters = append(letters, letter)
		case letter == 0x10 || letter == 0x11:
			letters = append(letters, "[]"[letter-0x10])
		case letter >= 0x12 && letter <= 0x1b:
			letters = append(letters, '0'+letter-0x12)
		case letter >= 0x1d && letter <= 0x1f:
			letters = append(letters, '-')
		}
	}
	return string(letters)
}

// printOf returns no update for a blank text, unless that clears the centre.
func printOf(kind sharedgame.PrintKind, text string) protocol.Update {
	const longest = 2048
	if text = strings.TrimSpace(plain(text[:min(len(text), longest)])); text == "" && kind != sharedgame.PrintCenter {
		return protocol.Update{}
	}
	return protocol.Update{Kind: protocol.UpdatePrint, Print: sharedgame.Print{Kind: kind, Text: text}}
}
