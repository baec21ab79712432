package protocol

import (
	"math"

	"glint/sharedgame"
)

const commandsPerTick = int64(sharedgame.Tick / sharedgame.CommandLength)

// Snapshot is what one client knows of the world at one tick.
type Snapshot struct {
	Tick          int64 // the first is 1
	LastCommand   int64 // the newest command run for this player, or 0
	NewestCommand int64 // the newest command received, or 0
	Player        sharedgame.PlayerState
	Entities      []sharedgame.EntityState // by ascending Number
	Effects       []sharedgame.Effect      // of this tick, and of those just before whose snapshots were lost
	Classic       ClassicView
}

// Time returns the moment that the snapshot shows.
func (s *Snapshot) Time() sharedgame.Time { return sharedgame.Time(s.Tick) * sharedgame.Tick }

// Entity returns the entity of a number, or nil. It never returns the world.
func (s *Snapshot) Entity(number sharedgame.EntityNumber) *sharedgame.EntityState {
	if number == sharedgame.WorldEntity {
		return nil
	}
	return s.find(number)
}

func (s *Snapshot) find(number sharedgame.EntityNumber) *entity {
	low, high := 0, min(len(s.Entities), int(number)+1) // no more entities come before it than numbers do
	for low < high {
		switch middle := (low + high) / 2; {
		case s.Entities[middle].Number < number:
			low = middle + 1
		case s.Entities[middle].Number > number:
			high = middle
		default:
			return &s.Entities[middle]
		}
	}
	return nil
}

// CopyFrom makes s a copy of other that shares no memory with it, reusing the capacity of s.
func (s *Snapshot) CopyFrom(other *Snapshot) {
	entities, effects := append(s.Entities[:0], other.Entities...), append(s.Effects[:0], other.Effects...)
	*s = *other
	s.Entities, s.Effects = entities, effects
}

// AppendSnapshot appends s, a snapshot of g's level, as a delta against base, an earlier one that the reader
// holds. With a nil base it needs only g's baselines. This is the form for a demo; a server has a Feed.
func AppendSnapshot(buf []byte, g *Gamestate, base, s *Snapshot) []byte {
	var baseTick int64
	basePlayer, baseEntities := &playerTable.zero, []entity(nil)
	if base != nil && base.Tick > 0 && base.Tick < s.Tick {
		baseTick, basePlayer, baseEntities = base.Tick, &base.Player, base.Entities
	}
	w := beginMessage(buf, messageSnapshot)
	s.writeHead(&w, g.Level, baseTick, basePlayer)
	writeEntities(&w, entityTable, g.Baselines, baseEntities, s.Entities)
	writeEffects(&w, s.Effects)
	return w.finish()
}

// writeHead writes all that comes before the entities. The base is a tick, or 0.
func (s *Snapshot) writeHead(w *bitWriter, level uint32, base int64, basePlayer *player) {
	w.unsigned(int64(level))
	w.unsigned(s.Tick)
	w.unsigned(ageOf(base, s.Tick))
	w.signed(s.LastCommand - s.Tick*commandsPerTick)
	w.signed(s.NewestCommand - s.LastCommand)
	playerTable.write(w, basePlayer, &s.Player)
}

func ageOf(base, tick int64) int64 {
	if base == 0 {
		return 0
	}
	return tick - base
}

func (s *Stream) readSnapshot(r *bitReader, kind messageKind) (Update, error) {
	level := uint32(r.unsigned("the level", math.MaxUint32))
	tick := r.within("the tick", r.golomb(orderNumber), 1, maxTick)
	age := r.unsigned("the age of the base", tick-1)
	if r.err != nil {
		return Update{}, r.err
	}
	if !s.hasGamestate || level != s.Gamestate.Level || tick <= s.Snapshots.newest {
		return Update{}, nil
	}

	next := &s.scratch
	next.Tick, next.Player = tick, player{}
	var baseEntities []entity
	if age > 0 {
		base := s.Snapshots.Get(tick - age)
		if base == nil {
			return Update{}, nil
		}
		next.Player, baseEntities = base.Player, base.Entities
	}
	next.LastCommand = r.within("the last command", tick*commandsPerTick+r.signed(), 0, maxCommand)
	next.NewestCommand = r.within("the newest command", next.LastCommand+r.signed(), 0, maxCommand)
	s.playerTable.read(r, &next.Player)
	based := true
	if kind == messageChanges {
		next.Entities, based = s.readChanges(r, tick, age, next.Entities[:0])
	} else {
		next.Entities = readEntities(r, s.entityTable, s.Gamestate.Baselines, baseEntities, next.Entities[:0])
	}
	if !based {
		return Update{}, r.err
	}
	next.Effects = unheard(readEffects(r, s.effectTable, next.Effects[:0]), tick-s.Snapshots.newest)
	if err := r.finish(); err != nil {
		return Update{}, err
	}

	slot := s.Snapshots.Next(tick)
	*slot, *next = *next, *slot
	return Update{Kind: UpdateSnapshot, Snapshot: slot}, nil
}
