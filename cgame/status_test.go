package cgame

import (
	"testing"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// tell brings the next snapshot, and returns the status at its time.
func (g *Game) tell(ticksLater int64, change func(*sharedgame.PlayerState)) Status {
	tick, player := ticksLater, sharedgame.PlayerState{Health: 100}
	if last := g.stream.Snapshots.Newest(); last != nil {
		tick, player = last.Tick+ticksLater, last.Player
	}
	s := g.snapshot(tick)
	s.Player = player
	change(&s.Player)
	g.Take(protocol.Update{Kind: protocol.UpdateSnapshot, Snapshot: s})
	return g.Status(s.Time().Duration(), 0)
}

func taking(pickups ...sharedgame.Pickup) func(*sharedgame.PlayerState) {
	return func(p *sharedgame.PlayerState) {
		for _, pickup := range pickups {
			p.Pickups[int(p.PickupCount)%len(p.Pickups)] = pickup
			p.PickupCount++
		}
	}
}

func TestPickupsOfOneItemAddUpWhileTheyShow(t *testing.T) {
	g := newGame(t, nil)
	shells, shard := sharedgame.Pickup{Item: sharedgame.ItemShells, Amount: 10}, sharedgame.Pickup{Item: sharedgame.ItemArmorShard, Amount: 2}
	s := g.tell(1, func(p *sharedgame.PlayerState) {
		p.PickupCount, p.Hit.Count, p.Hurt.Count, p.Hurt.Health = 253, 9, 9, 50
		taking(shells)(p)
	})
	if s.Pickups != (Status{}).Pickups || s.Gain+s.Hit+s.Pain != 0 {
		t.Errorf("what came before the first snapshot is shown: %+v", s)
	}
	s = g.tell(1, taking(shells, shard, shells))
	if last := s.Pickups[2:]; last[0].Opacity != 0 || last[1].Amount != 2 || last[2].Item != shells.Item || last[2].Amount != 20 || s.Gain == 0 {
		t.Errorf("got %+v", last)
	}
	s = g.tell(160, taking(shells))
	if last := s.Pickups[3:]; last[0].Opacity != 0 || last[1].Amount != 10 {
		t.Errorf("4 s later: %+v", last)
	}
}

func TestHitsAndKillsAreMarked(t *testing.T) {
	g := newGame(t, nil)
	g.tell(1, taking())
	hit := g.tell(1, func(p *sharedgame.PlayerState) { p.Hit.Count++ })
	kill := g.tell(1, func(p *sharedgame.PlayerState) { p.Hit.Count, p.Hit.Kills = p.Hit.Count+1, 1 })
	if later := g.tell(40, taking()); hit.Hit < 0.8 || hit.Kill != 0 || kill.Kill < 0.8 || later.Hit+later.Kill != 0 {
		t.Errorf("a hit gives %v and %v, a kill %v, and a second later there is %v", hit.Hit, hit.Kill, kill.Kill, later.Hit+later.Kill)
	}
}

func TestAirAndPowersRunDown(t *testing.T) {
	g := newGame(t, nil)
	s := g.tell(40, func(p *sharedgame.PlayerState) { p.Breathless, p.Powers[1] = 51, 3500 })
	if s.Air != 0.8 || s.Powers != [4]time.Duration{0, 2500 * ms} {
		t.Errorf("the air is %v, and the powers %v", s.Air, s.Powers)
	}
	rising := g.tell(1, func(p *sharedgame.PlayerState) { p.Breathless = 0 }).Air
	if s = g.tell(120, taking()); rising <= 0.8 || rising > 0.9 || s.Air != 1 || s.Powers[1] != 0 {
		t.Errorf("the air goes by %v to %v, and the powers are %v", rising, s.Air, s.Powers)
	}
}
