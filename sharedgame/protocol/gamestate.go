package protocol

import (
	"math"

	"glint/sharedgame"
)

// Gamestate is what a client needs before the snapshots of a level.
type Gamestate struct {
	Level         uint32 // changes with every map load, so that messages of the last level can be told apart
	Player        sharedgame.EntityNumber
	Configstrings Configstrings
	Baselines     []sharedgame.EntityState // what an entity is a delta against when it enters; by ascending Number
}

// AppendGamestate appends g and the Version. The message must travel reliably.
func AppendGamestate(buf []byte, g *Gamestate) []byte {
	w := beginMessage(buf, messageGamestate)
	w.bits(Version, 32) // in this place in every version
	w.unsigned(int64(g.Level))
	w.unsigned(int64(g.Player))
	g.Configstrings.write(&w)
	writeEntities(&w, entityTable, nil, nil, g.Baselines)
	return w.finish()
}

func (s *Stream) readGamestate(r *bitReader) (Update, error) {
	if version := r.bits(32); r.err == nil && version != Version && !s.recorded {
		return Update{}, versionError(version, Version)
	}
	var g Gamestate
	g.Level = uint32(r.unsigned("the level", math.MaxUint32))
	g.Player = sharedgame.EntityNumber(r.unsigned("the player's number", sharedgame.MaxClients))
	g.Configstrings.read(r)
	g.Baselines = readEntities(r, s.entityTable, nil, nil, nil)
	if err := r.finish(); err != nil {
		return Update{}, err
	}
	s.Gamestate, s.hasGamestate = g, true
	s.Snapshots.forget()
	return Update{Kind: UpdateGamestate}, nil
}
