package udp

import (
	"encoding/binary"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxInfoText is the length of each of Info's strings, in bytes.
const maxInfoText = 64

// Info is what a server tells those who look for it. On the way, strings are cut to 64 bytes and lose what is not
// printable, and numbers are held to 0 to 65,535.
type Info struct {
	HostName, Map, Mode       string
	Players, Bots, MaxPlayers int
	Password                  bool // one is needed
	Protocol                  int
}

func (i *Info) numbers() []*int  { return []*int{&i.Protocol, &i.Players, &i.Bots, &i.MaxPlayers} }
func (i *Info) texts() []*string { return []*string{&i.HostName, &i.Map, &i.Mode} }

func (i *Info) encode() []byte {
	out := []byte{0}
	if i.Password {
		out[0] = 1
	}
	for _, number := range i.numbers() {
		out = binary.LittleEndian.AppendUint16(out, uint16(min(max(*number, 0), math.MaxUint16)))
	}
	for _, text := range i.texts() {
		clean := cleanText(*text)
		out = append(append(out, byte(len(clean))), clean...)
	}
	return out
}

// parseInfo ignores what a later version may add at the end.
func parseInfo(data []byte) (info Info, ok bool) {
	if len(data) < 1+2*len(info.numbers()) {
		return Info{}, false
	}
	info.Password, data = data[0]&1 != 0, data[1:]
	for _, number := range info.numbers() {
		*number, data = int(binary.LittleEndian.Uint16(data)), data[2:]
	}
	for _, text := range info.texts() {
		if len(data) == 0 || int(data[0]) >= len(data) {
			return Info{}, false
		}
		end := 1 + int(data[0])
		*text, data = cleanText(string(data[1:end])), data[end:]
	}
	return info, true
}

func cleanText(text string) string {
	var clean strings.Builder
	for _, r := range text {
		if r == utf8.RuneError || !unicode.IsGraphic(r) {
			continue
		}
		if clean.Len()+utf8.RuneLen(r) > maxInfoText {
			break
		}
		clean.WriteRune(r)
	}
	return clean.String()
}
