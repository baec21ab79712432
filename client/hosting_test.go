package client

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
)

// countedConn counts the packets that it sends.
type countedConn struct {
	netchan.Conn
	packets int
}

func (c *countedConn) Send(datagram []byte) error {
	c.packets++
	return c.Conn.Send(datagram)
}

func TestRatesLimitBothWays(t *testing.T) {
	var horde []bsp.Entity // which would fill any snapshot
	for i := range 60 {
		horde = append(horde, assettest.Entity("monster_berserk", "origin", fmt.Sprint(-1000+60*(i/12), -400+60*(i%12), 25), "angle", "180"))
	}
	m := newMatch(t)
	level, err := assets.DecodeLevel("busy.bsp", yard(t, horde...), nil)
	if err != nil {
		t.Fatal(err)
	}
	m.Load(level, server.Settings{MaxClients: 4, MaxEntities: 256, Gravity: 800, Mode: sharedgame.ModeCoop, Cheats: true})
	p := m.join("wait")
	m.do(p, "god; +attack; wait 50")
	live := p.session.(*connection)
	conn := &countedConn{Conn: live.remote.line.conn}
	live.remote.line.conn = conn
	for _, c := range []struct{ bytes, packets int }{{9000, 25}, {6000, 100}} {
		m.set("sv_maxrate", fmt.Sprint(c.bytes))
		m.do(p, fmt.Sprint("cl_maxpackets ", c.packets, "; wait 50"))
		received, sent := live.channel.Traffic().Received, conn.packets
		m.pass(time.Second)
		if bytes := int(live.channel.Traffic().Received - received); bytes < c.bytes*8/10 || bytes > c.bytes*11/10 || conn.packets-sent != c.packets {
			t.Errorf("with %+v a second has %d bytes and %d packets", c, bytes, conn.packets-sent)
		}
	}
}

func TestDownloadsKeepToTheirRate(t *testing.T) {
	noise := make([]byte, 60_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	m := newMatch(t)
	level, err := assets.DecodeLevel("heavy.bsp", append(yard(t, assettest.Entity("info_null")), noise...), nil)
	if err != nil {
		t.Fatal(err)
	}
	m.Load(level, server.Settings{MaxClients: 4, MaxEntities: 256, Mode: sharedgame.ModeDeathmatch})
	joinAt := func(rate string) *player {
		m.set("sv_downloadrate", rate)
		p := m.invite()
		for p.script.Append("plug_in"); !p.script.Idle(); time.Sleep(time.Millisecond) { // files are read beside the simulated clock
			if err := p.step(sharedgame.Tick.Duration()); err != nil {
				t.Fatal(err)
			}
			m.Step(sharedgame.Tick)
		}
		return p
	}
	if p := joinAt("20"); !p.inWorld() || p.now < 3*time.Second {
		t.Errorf("60 kB take %v at 20 a second:\n%s", p.now, &p.log)
	}
	if p := joinAt("0"); p.inWorld() || !strings.Contains(p.log.String(), "allows no downloads") {
		t.Errorf("with a rate of 0 the log is:\n%s", &p.log)
	}
}

func hostMatch(t *testing.T) *player {
	p := newPlayer(t, withRealHost)
	t.Cleanup(p.close)
	p.do("gamemode deathmatch; map yard")
	return p
}

// A script always gives the same game, so only the bots' skill can make two differ.
func TestNewBotsHaveTheSkillOfTheSetting(t *testing.T) {
	after := func(script string) *sharedgame.ServerReport {
		return hostMatch(t).do(script + "; wait 120").ServerReport
	}
	bySetting := after("bot_skill 4; addbot 2")
	if !cmp.Equal(bySetting, after("addbot 2 4")) || cmp.Equal(bySetting, after("addbot 2")) {
		t.Error("the bots play otherwise than those of skill 4, or as those of the usual skill")
	}
}

func TestBanlistFollowsTheBans(t *testing.T) {
	p := hostMatch(t)
	p.do("ban 192.0.2.77/24; banlist; unban 192.0.2.0/24; banlist")
	if want := "192.0.2.0/24 is banned.\n192.0.2.0/24\nNobody is banned.\n"; p.out.String() != want {
		t.Errorf("it prints %q", &p.out)
	}
}
