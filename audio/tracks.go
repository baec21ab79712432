package audio

import (
	"fmt"
	"strconv"
	"strings"

	"glint/assets/sound"
)

const (
	standInMusic = "dusk"
	// fightSuffix ends the name of the track that takes another's place in a fight.
	fightSuffix = "_fight"
)

// Piece is a level's music.
type Piece struct {
	calm, fight []byte
}

// HasFight reports whether the piece has a track of its own for fights.
func (p Piece) HasFight() bool { return p.fight != nil }

// Track returns a track to hand to a mixer, or nil for the zero Piece.
func (p Piece) Track(fight bool) *Track {
	data := p.calm
	if fight && p.HasFight() {
		data = p.fight
	}
	stream, err := sound.OpenVorbis(data)
	if err != nil {
		return nil
	}
	return newTrack(stream)
}

// Piece returns the music of a name under music/, or of the number of a track on Quake II's disc. "" and "0" are none.
func (b *Bank) Piece(name string) Piece {
	stems := []string{strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(name), "music/"), ".ogg")}
	switch number, err := strconv.Atoi(name); {
	case name == "" || err == nil && number <= 0:
		return Piece{}
	case err == nil:
		stems = append(stems, fmt.Sprintf("track%02d", number), fmt.Sprintf("%02d", number))
	}
	var broken bool
	for i, stem := range append(stems, standInMusic) {
		calm, err := b.readMusic(stem)
		if err != nil {
			broken = b.complain(err, "other music") || broken
			continue
		}
		if i == len(stems) && !broken {
			b.warn("music %s is missing; %s stands in", name, standInMusic)
		}
		fight, err := b.readMusic(stem + fightSuffix)
		if err != nil {
			b.complain(err, "the calm track")
		}
		return Piece{calm, fight}
	}
	return Piece{}
}

func (b *Bank) readMusic(stem string) ([]byte, error) {
	file := "music/" + stem + ".ogg"
	data, err := b.files.ReadFile(file)
	if err != nil {
		return nil, err
	}
	stream, err := sound.OpenVorbis(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	stream.Close()
	return data, nil
}
