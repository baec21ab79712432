package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// eventsHeard keeps an event from being played twice.
type eventsHeard struct {
	// entities holds, by slot, the count of the event that is being shown, plus 1; or 0.
	entities [sharedgame.MaxEntities]uint16
	// own holds the player's by number. One that a corrected prediction raises again is known by its kind.
	own     [256]sharedgame.EventKind
	started bool
	divedAt time.Duration
}

// A player who comes up gasps after some time under water, and chokes after more.
const gaspAfter, chokeAfter = 4 * time.Second, 11 * time.Second

// hearOwnEvents plays the movement events as they are predicted. The server's word of them is not heard.
func (g *Game) hearOwnEvents(own *sharedgame.MoveState, now time.Duration) {
	heard, self := &g.sounds.events, g.stream.Gamestate.Player
	for back := uint8(len(own.Events)); back > 0; back-- {
		number := own.EventCount - back
		event := own.Events[int(number)%len(own.Events)]
		if heard.own[number] == event.Kind {
			continue
		}
		heard.own[number], heard.own[number+128] = event.Kind, sharedgame.EventNone
		if !heard.started {
			continue
		}
		g.hearMovement(self, own.Origin, event.Kind)
		switch under := now - heard.divedAt; {
		case event.Kind != sharedgame.EventWaterLeaveHead || own.Mode == sharedgame.MoveDead:
		case under > chokeAfter:
			g.playOn(self, sharedgame.ChannelVoice, "player/gasp1.wav")
		case under > gaspAfter:
			g.playOn(self, sharedgame.ChannelVoice, "player/gasp2.wav")
		}
	}
	if own.WaterLevel < sharedgame.WaterHead || !heard.started {
		heard.divedAt = now
	}
	heard.started = true
}

func (g *Game) hearEntityEvent(e *sharedgame.EntityState, s *protocol.Snapshot) {
	var count uint16
	if e.Event.Kind != sharedgame.EventNone {
		count = uint16(e.EventCount) + 1
	}
	heard := &g.sounds.events.entities[e.Number]
	if *heard == count {
		return
	}
	*heard = count
	own := e.Number == g.stream.Gamestate.Player
	switch kind := e.Event.Kind; {
	case kind == sharedgame.EventTeleport:
		g.playOn(e.Number, sharedgame.ChannelAuto, "misc/tele1.wav")
	case kind == sharedgame.EventItemRespawn:
		g.playOn(e.Number, sharedgame.ChannelAuto, "items/respawn1.wav")
	case kind == sharedgame.EventPain && own:
		g.playOn(e.Number, sharedgame.ChannelVoice, g.cryOfPain(e.Origin, int(s.Player.Health)))
	case kind == sharedgame.EventPain: // only the damage is known
		g.playOn(e.Number, sharedgame.ChannelVoice, g.cryOfPain(e.Origin, usualHealth-2*int(e.Event.Parm)))
	case kind == sharedgame.EventDeath && g.headUnder(e.Origin):
		g.playOn(e.Number, sharedgame.ChannelVoice, "*drown1.wav")
	case kind == sharedgame.EventDeath:
		g.playOn(e.Number, sharedgame.ChannelVoice, "*death1.wav")
	case !own || kind == sharedgame.EventOtherFootstep:
		g.hearMovement(e.Number, e.Origin, kind)
	}
}

// hearBreather lets a diver with a rebreather draw breath.
func (g *Game) hearBreather(s *protocol.Snapshot) {
	const breath = 2500 * sharedgame.Millisecond
	left := max(s.Player.Powers.Left(sharedgame.ItemBreather, s.Time()), s.Player.Powers.Left(sharedgame.ItemEnviro, s.Time()))
	if left == 0 || s.Player.Move.WaterLevel < sharedgame.WaterHead {
		return
	}
	g.sounds.events.divedAt = s.Time().Duration()
	if s.Time()%breath == 0 {
		g.playOn(g.stream.Gamestate.Player, sharedgame.ChannelAuto, "player/u_breath1.wav")
	}
}

// Where a figure's head and shins are, from its origin.
const headAbove, shinsBelow = 22, 22

func (g *Game) headUnder(origin mgl32.Vec3) bool {
	return g.inLiquid(origin.Add(mgl32.Vec3{0, 0, headAbove}))
}

func (g *Game) inLava(origin mgl32.Vec3) bool {
	return g.walls().Contents(g.floorUnder(origin).End.Add(mgl32.Vec3{0, 0, 1}))&bsp.ContentsLava != 0
}

func (g *Game) cryOfPain(origin mgl32.Vec3, health int) string {
	switch {
	case g.walls().Contents(origin.Sub(mgl32.Vec3{0, 0, shinsBelow}))&bsp.ContentsLava != 0:
		return "player/burn1.wav"
	case g.headUnder(origin):
		return "*gurp1.wav"
	}
	return [...]string{"*pain25_1.wav", "*pain50_1.wav", "*pain75_1.wav", "*pain100_1.wav"}[min(max(health/25, 0), 3)]
}

func (g *Game) hearMovement(number sharedgame.EntityNumber, origin mgl32.Vec3, kind sharedgame.EventKind) {
	body := func(name string) {
		cue := g.cueOn(number, sharedgame.ChannelAuto, name)
		cue.Attenuation = sharedgame.AttenuationIdle
		g.play(cue)
	}
	switch kind {
	case sharedgame.EventFootstep, sharedgame.EventOtherFootstep:
		body(g.footstepAt(origin))
	case sharedgame.EventFootstepLadder:
		body("player/steps/ladder.wav")
	case sharedgame.EventJump:
		g.playOn(number, sharedgame.ChannelVoice, "*jump1.wav")
	case sharedgame.EventFallShort, sharedgame.EventFallMedium, sharedgame.EventFallFar:
		body(g.footstepAt(origin))
		g.playOn(number, sharedgame.ChannelBody, [...]string{"player/land1.wav", "*fall2.wav", "*fall1.wav"}[kind-sharedgame.EventFallShort])
	case sharedgame.EventWaterEnterFeet:
		if g.inLava(origin) {
			body("player/lava_in.wav")
		} else {
			body("player/steps/water.wav")
		}
	case sharedgame.EventWaterEnterWaist:
		g.playOn(number, sharedgame.ChannelBody, "player/watr_in.wav")
	case sharedgame.EventWaterEnterHead:
		body("player/watr_un.wav")
	case sharedgame.EventWaterLeaveFeet, sharedgame.EventWaterLeaveWaist, sharedgame.EventWaterLeaveHead:
		g.playOn(number, sharedgame.ChannelBody, "player/watr_out.wav")
	default:
	}
}
