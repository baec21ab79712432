package server

import (
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

type vec = mgl32.Vec3

var entity = assettest.Entity

func settings() Settings { return Settings{MaxClients: 2, MaxEntities: 64, Gravity: 800, Skill: 1} }

// hall has its floor at z = 0, and as model *1 a block from x = 100 to 132.
func hall(entities ...bsp.Entity) *bsp.Map {
	if len(entities) == 0 || entities[0].Get("classname") != "worldspawn" {
		entities = append([]bsp.Entity{entity("worldspawn")}, entities...)
	}
	block := []assettest.Brush{{Mins: vec{100, -64, 0}, Maxs: vec{132, 64, 128}}}
	return assettest.BoxMap(entities, assettest.Room(vec{-1024, -512, 0}, vec{1024, 512, 256}), block)
}

func start() bsp.Entity { return entity("info_player_start", "origin", "0 0 24") }

type table struct {
	*Server
	t     testing.TB
	log   strings.Builder
	peers []*peer
}

func serve(t testing.TB, m *bsp.Map, with Settings, folders ...string) *table {
	tb := &table{t: t}
	tb.Server = New(assettest.Files{}.Library(t, folders...), log.New(&tb.log, "", 0))
	tb.Load(&assets.Level{Name: "test", Map: m}, with)
	return tb
}

// peer is the least that a client must do.
type peer struct {
	*protocol.Stream
	table      *table
	channel    *netchan.Channel
	reply      protocol.Reply
	dropped    string
	prints     []sharedgame.Print
	bytes      int    // of the last snapshot
	offered    uint32 // the level of the last manifest
	manifest   []byte
	downloaded int // bytes
}

func (tb *table) join() *peer {
	near, far := netchan.Pipe()
	tb.must(tb.Connect(far))
	p := &peer{Stream: protocol.NewStream(), table: tb, channel: netchan.New(near)}
	tb.peers = append(tb.peers, p)
	tb.run(1)
	return p
}

func (tb *table) must(err error) {
	if err != nil {
		tb.t.Helper()
		tb.t.Fatal(err)
	}
}

func (tb *table) run(ticks int) {
	for range ticks {
		tb.Step(sharedgame.Tick)
		for _, p := range tb.peers {
			p.receive()
		}
	}
}

func (p *peer) receive() {
	for {
		message, ok, _ := p.channel.Receive(p.table.now)
		if !ok {
			return
		}
		update, err := p.Read(message.Data)
		p.table.must(err)
		switch update.Kind {
		case protocol.UpdateReply:
			p.reply = update.Reply
		case protocol.UpdateDisconnect:
			p.dropped = update.Reason
		case protocol.UpdatePrint:
			p.prints = append(p.prints, update.Print)
		case protocol.UpdateSnapshot:
			p.bytes = len(message.Data)
		case protocol.UpdateDownload:
			p.offered, p.manifest = update.Level, slices.Clone(update.Download)
			p.downloaded += len(update.Download)
		default:
		}
	}
}

func (p *peer) ask(line string) protocol.Reply {
	p.table.must(p.channel.Queue(protocol.AppendRequest(nil, protocol.Request{Args: strings.Fields(line)})))
	p.table.must(p.channel.Send(p.table.now, nil))
	p.table.run(1)
	return p.reply
}

func (p *peer) mustAsk(line string) {
	if reply := p.ask(line); reply.Failed {
		p.table.t.Fatalf("%s: %s", line, reply.Text)
	}
}

// send sends count equal commands for the time after the newest snapshot.
func (p *peer) send(command sharedgame.Command, count int) {
	newest := p.Snapshots.Newest()
	p.table.must(p.channel.Send(p.table.now, protocol.AppendMoves(nil, &protocol.Moves{
		Level: p.Gamestate.Level, AckedTick: newest.Tick, First: 5*newest.Tick + 1, Commands: slices.Repeat([]sharedgame.Command{command}, count),
	})))
}

func (p *peer) play(command sharedgame.Command, ticks int) {
	for range ticks {
		p.send(command, 5)
		p.table.run(1)
	}
}

var forward = sharedgame.Command{Forward: sharedgame.FullMove}

func (p *peer) move() sharedgame.MoveState { return p.Snapshots.Newest().Player.Move }

// sees returns the newest snapshot's entity with a model.
func (p *peer) sees(model string) *sharedgame.EntityState {
	entities := p.Snapshots.Newest().Entities
	for i := range entities {
		if p.Gamestate.Configstrings.Get(protocol.ConfigModel(entities[i].Model)) == model {
			return &entities[i]
		}
	}
	return nil
}
