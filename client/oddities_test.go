package client

import (
	"image"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/cgame"
	"glint/renderer/scene"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// numbersIn lists all that can be set in a value.
func numbersIn(v reflect.Value) (numbers []reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			numbers = append(numbers, numbersIn(v.Field(i))...)
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			numbers = append(numbers, numbersIn(v.Index(i))...)
		}
	case v.CanInt(), v.CanUint(), v.CanFloat():
		numbers = append(numbers, v)
	}
	return numbers
}

// spoil gives one number of a snapshot an odd value.
func spoil(s *protocol.Snapshot, chance *rand.Rand) {
	var numbers []reflect.Value
	switch chance.IntN(4) {
	case 0:
		numbers = numbersIn(reflect.ValueOf(&s.Player).Elem())
	case 1:
		if len(s.Effects) == 0 || chance.IntN(4) == 0 {
			kind := sharedgame.EffectKind(chance.IntN(int(sharedgame.EffectShield) + 1))
			s.Effects = append(s.Effects, sharedgame.Effect{Kind: kind, Origin: s.Player.Move.Origin})
		}
		numbers = numbersIn(reflect.ValueOf(&s.Effects[chance.IntN(len(s.Effects))]).Elem())
	default:
		numbers = numbersIn(reflect.ValueOf(&s.Entities[chance.IntN(len(s.Entities))]).Elem())[1:] // all but its Number
	}
	whole := [...]uint64{0, 1, chance.Uint64N(8), chance.Uint64N(64), chance.Uint64(), math.MaxUint64, math.MaxInt32}[chance.IntN(7)]
	switch n := numbers[chance.IntN(len(numbers))]; {
	case n.CanInt():
		n.SetInt(int64(whole))
	case n.CanUint():
		n.SetUint(whole)
	default:
		n.SetFloat([...]float64{0, 1e-40, -1, 1e5, -1e9, math.MaxFloat32, 100 * chance.NormFloat64()}[chance.IntN(7)])
	}
}

// A server or a demo may say anything that the protocol can carry. None of it may stop the prediction, the picture, the HUD or the sound.
func FuzzOddSnapshots(f *testing.F) {
	p := start(f, assettest.BuiltIn(f))
	p.host.settings = server.Settings{MaxClients: 3, MaxEntities: 64, Gravity: 800, Mode: sharedgame.ModeCTF, Cheats: true}
	assettest.Files{"maps/fort.bsp": yard(f, assettest.Entity("monster_soldier", "origin", "-1200 0 25"),
		assettest.Entity("item_flag_team1", "origin", "-1400 50 25"), assettest.Entity("target_laser", "origin", "-1400 90 25", "spawnflags", "1"))}.Write(f, p.folder)
	p.do("map fort; addbot 2; god; give all; use weapon_grenadelauncher; +attack; +forward; wait 80")
	live := p.session.(*connection)
	var usual protocol.Snapshot
	usual.CopyFrom(live.stream.Snapshots.Newest())
	level, gamestate := live.game.Level, protocol.AppendGamestate(nil, &live.stream.Gamestate)
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) {
		playOddly(t, p, level, gamestate, &usual, rand.New(rand.NewPCG(seed, 0)))
	})
}

func playOddly(t *testing.T, p *player, level *assets.Level, gamestate []byte, usual *protocol.Snapshot, chance *rand.Rand) {
	const ticks, changes, commands = 100, 12, int64(sharedgame.Tick / sharedgame.CommandLength)
	live := p.session.(*connection)
	// What the probe refuses would end a session.
	probe, probes := protocol.NewStream(), int64(0)
	live.stream = protocol.NewStream()
	for _, stream := range []*protocol.Stream{probe, live.stream} {
		if _, err := stream.Read(gamestate); err != nil {
			t.Fatal(err)
		}
	}
	live.game = cgame.New(level, live.stream, live.library, p.Client.log)
	live.game.LoadLooks(true)
	p.followSound()
	var odd, next protocol.Snapshot
	odd.CopyFrom(usual)
	frame := new(scene.Frame)
	for range ticks {
		odd.Tick += 1 + chance.Int64N(20)/19
		odd.LastCommand = odd.Tick * commands
		odd.NewestCommand, odd.Effects = odd.LastCommand, odd.Effects[max(len(odd.Effects)-4, 0):]
		for range changes {
			next.CopyFrom(&odd)
			spoil(&next, chance)
			probes++
			next.Tick = probes
			if _, err := probe.Read(protocol.AppendSnapshot(nil, &probe.Gamestate, nil, &next)); err == nil {
				next.Tick = odd.Tick
				odd.CopyFrom(&next)
			}
		}
		update, err := live.stream.Read(protocol.AppendSnapshot(nil, &live.stream.Gamestate, nil, &odd))
		if err != nil {
			t.Fatal(err)
		}
		live.game.Reconcile(update.Snapshot)
		live.game.Take(update)
		for n := range 2 * commands {
			live.game.Prediction.Run(odd.LastCommand+1+n, sharedgame.Command{Forward: 127, Buttons: sharedgame.Buttons(chance.Uint32())})
		}
		p.played = odd.Time().Duration() + live.lag.value - sharedgame.Tick.Duration()/2
		p.hud.inventory, p.hud.scores = chance.IntN(4) == 0, chance.IntN(4) == 0
		frame.Reset()
		frame.Size = image.Pt(320, 180)
		p.drawWorld(frame)
		p.drawHUD(frame)
		p.stepSound(sharedgame.Tick.Duration())
		p.report()
	}
}
